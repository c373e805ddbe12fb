import type { ComponentChildren, JSX } from "preact";
import { encode } from "uqr";
import { GAME_NAMES, type GameName } from "../games/rules.ts";
import { gameTitle } from "../messages/play.ts";
import { Share } from "../ui/ending.tsx";
import { Island } from "./page.tsx";

export type Choice = readonly [value: string | number, label: string];

export function Field({
  label,
  help,
  children,
}: {
  label: string;
  help?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children.
    <label class="field">
      {label}
      {children}
      {help && <small>{help}</small>}
    </label>
  );
}

interface ChoiceProps {
  label: string;
  name: string;
  choices: readonly Choice[];
  chosen?: string | number | boolean;
  help?: ComponentChildren;
}

export function Chips({ label, name, choices, chosen = "", help }: ChoiceProps): JSX.Element {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="chips">
        {choices.map(([value, text]) => (
          <label>
            <input type="radio" name={name} value={value} checked={String(value) === String(chosen)} />
            {text}
          </label>
        ))}
      </div>
      {help && <small>{help}</small>}
    </fieldset>
  );
}

export function GameChips({
  chosen = GAME_NAMES[0],
  games = GAME_NAMES,
}: {
  chosen?: string;
  games?: readonly GameName[];
}): JSX.Element {
  return <Chips label="Game" name="game" chosen={chosen} choices={games.map((game) => [game, gameTitle(game)])} />;
}

export function Select({ label, name, choices, chosen = "", help }: ChoiceProps & { help?: string }): JSX.Element {
  return (
    <Field label={label} help={help}>
      <select name={name}>
        {choices.map(([value, text]) => (
          <option value={value} selected={String(value) === String(chosen)}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Check({
  name,
  checked,
  required,
  children,
}: {
  name: string;
  checked?: boolean;
  required?: boolean;
  children: string;
}): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" name={name} checked={checked} required={required} />
      {children}
    </label>
  );
}

export function Submit({ children, plain }: { children: string; plain?: boolean }): JSX.Element {
  return (
    <div>
      <button type="submit" class={plain ? "button" : "button primary"}>
        {children}
      </button>
    </div>
  );
}

export function Alert({ children }: { children?: string }): JSX.Element | null {
  return children ? (
    <p class="alert" role="alert">
      {children}
    </p>
  ) : null;
}

export function LinkToSend({ label, url, help }: { label: string; url: string; help?: string }): JSX.Element {
  return (
    <div class="stack">
      <Field label={label} help={help}>
        <input type="text" readOnly value={url} />
      </Field>
      <Island name="share" of={Share} props={{ text: url, label: "Share or copy" }} />
    </div>
  );
}

interface TableProps {
  label: string;
  headings: string[];
  /** The first cell of each row is its heading. */
  rows: ComponentChildren[][];
}

export function DataTable({ label, headings, rows }: TableProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
    <section class="scrolls" aria-label={label} tabIndex={0}>
      <table class="data">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest]) => (
            <tr>
              <th scope="row">{first}</th>
              {rest.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** A row of a table with the class `chart`. It is drawn in SVG, as the content security policy allows no inline style. */
export function Bar({ name, percent, text }: { name: string; percent: number; text: string | number }): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <svg aria-hidden="true">
          <rect width={`${percent}%`} height="100%" rx="4" />
        </svg>
        {text}
      </td>
    </tr>
  );
}

export function QrCode({ url }: { url: string }): JSX.Element {
  const { data, size } = encode(url, { ecc: "M", border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The same link as a QR code">
      <path d={path} />
    </svg>
  );
}
