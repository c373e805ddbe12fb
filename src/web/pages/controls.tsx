import type { ComponentChildren, JSX } from "preact";
import { GAME_NAMES, type GameName } from "../../engine/games.ts";
import { gameTitle } from "../../messages/play.ts";
import { Share } from "../../ui/share.tsx";
import { Island } from "./layout.tsx";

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
