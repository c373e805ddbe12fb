import type { ComponentChildren, JSX } from "preact";
import { encode } from "uqr";
import { UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import { knownLanguages } from "../engine/alphabets.ts";
import { GAME_NAMES, type GameName, OTHER_PICTURES } from "../games/rules.ts";
import { WEB_PARTS } from "../games/web.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { aboutGame, gameTitle } from "../languages/wording.ts";
import { Island } from "../ui/island.tsx";
import { Share } from "../ui/share.tsx";
import type { Choice } from "./game-parts.ts";
import { isLoopback } from "./request.ts";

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
  say,
  label = say.forms.game,
  games = GAME_NAMES,
  chosen = games[0],
}: {
  say: Catalogue;
  label?: string;
  chosen?: string;
  games?: readonly GameName[];
}): JSX.Element {
  return (
    <Chips label={label} name="game" chosen={chosen} choices={games.map((game) => [game, gameTitle(say, game)])} />
  );
}

/** For a form that also asks which game, and so cannot know which of these will count. */
export function WayChips({ say, chosen = {} }: { say: Catalogue; chosen?: Record<string, string> }): JSX.Element[] {
  return GAME_NAMES.flatMap((game) => WEB_PARTS[game].ways?.(say) ?? []).map((way) => (
    <Chips {...way} chosen={chosen[way.name]} />
  ));
}

export function Select({
  label,
  name,
  choices,
  chosen = "",
  help,
  required,
}: ChoiceProps & { help?: string; required?: boolean }): JSX.Element {
  return (
    <Field label={label} help={help}>
      <select name={name} required={required}>
        {choices.map(([value, text]) => (
          <option value={value} selected={String(value) === String(chosen)}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** The languages that have letters or a keyboard of their own, by name, with `also` among them. */
export function languageChoices(say: Catalogue, also = say.tag): Choice[] {
  const tags = [...new Set([...knownLanguages(), also])].filter((tag) => tag !== UNKNOWN_LANGUAGE);
  const named = tags.map((tag) => [tag, say.format.language(tag)] as const);
  return [...named.sort(([, a], [, b]) => a.localeCompare(b, say.tag)), [UNKNOWN_LANGUAGE, say.forms.anotherLanguage]];
}

/** A box for each picture that can stand in for a game's usual one. */
export function PictureChecks({
  say,
  chosen,
  label,
}: {
  say: Catalogue;
  chosen?: string;
  label: "onList" | "inRoom";
}): JSX.Element[] {
  return OTHER_PICTURES.map(({ game, picture }) => (
    <Check name={picture} checked={picture === chosen}>
      {aboutGame(say, game).pictures?.[picture]?.[label] ?? picture}
    </Check>
  ));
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

/** Has a box to tick first, which `requireConfirmation` checks. `children` head it. */
export function DeleteForm({
  action,
  sure,
  submit,
  children,
}: {
  action: string;
  sure: string;
  submit: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form class="card stack" method="post" action={action}>
      {children}
      <Check name="sure" required>
        {sure}
      </Check>
      <Submit plain>{submit}</Submit>
    </form>
  );
}

export function Alert({ children }: { children?: string }): JSX.Element | null {
  return children ? (
    <p class="alert" role="alert">
      {children}
    </p>
  ) : null;
}

export function LinkToSend({
  say,
  label,
  url,
  help,
  primary,
}: {
  say: Catalogue;
  label: string;
  url: string;
  help?: string;
  primary?: boolean;
}): JSX.Element {
  const link = { text: url, label: say.forms.shareOrCopy, primary };
  return (
    <div class="stack">
      <Field label={label} help={help}>
        <input type="text" readOnly value={url} />
      </Field>
      <Island name="share" data={link}>
        <Share say={say.play} {...link} />
      </Island>
    </div>
  );
}

export function Hidden({ fields }: { fields: Record<string, string | number | undefined> }): JSX.Element[] {
  return Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : <input type="hidden" name={name} value={value} />,
  );
}

export function TableHead({ headings }: { headings: ComponentChildren[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {headings.map((heading) => (
          <th scope="col">{heading}</th>
        ))}
      </tr>
    </thead>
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
        <TableHead headings={headings} />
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

export function QrCode({ say, url }: { say: Catalogue; url: string }): JSX.Element {
  const { data, size } = encode(url, { ecc: "M", border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say.forms.qrCode}>
      <path d={path} />
    </svg>
  );
}

/** An address as someone would type it. */
export function TypedAddress({ url }: { url: string }): JSX.Element {
  const { host, pathname } = new URL(url);
  return <b>{[host, <wbr />, pathname]}</b>;
}

/** Warns of an address that no other device can reach. */
export function OnlyHere({ say, url }: { say: Catalogue; url: string }): JSX.Element | null {
  return isLoopback(new URL(url)) ? <p class="alert">{say.rooms.onlyThisComputer}</p> : null;
}
