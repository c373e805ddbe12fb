import type { ComponentChildren, JSX } from "preact";
import { UNKNOWN_LANGUAGE } from "../../engine/alphabet.ts";
import { knownLanguages } from "../../engine/alphabets.ts";
import { OTHER_PICTURES } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { aboutGame } from "../../languages/wording.ts";
import type { Choice } from "../choices.ts";
import type { ChoiceProps } from "./chips.tsx";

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

/** Says that a form was carried out. */
export function Done({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="alert good" role="status">
      {children}
    </p>
  );
}
