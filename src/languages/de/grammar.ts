import { formatsFor } from "../formats.ts";

const PLURALS = /* @__PURE__ */ new Intl.PluralRules("de");

export function form(count: number, one: string, other: string): string {
  return PLURALS.select(count) === "one" ? one : other;
}

/** `other` is in the case that the sentence needs. Nouns such as “Leben” and “Rätsel” do not change. */
export function plural(count: number, one: string, other: string): string {
  return `${count} ${form(count, one, other)}`;
}

export function times(count: number): string {
  return ["einmal", "zweimal", "dreimal"][count - 1] ?? `${count}-mal`;
}

export function usingHints(hints: number): string {
  return hints > 0 ? `, mit ${plural(hints, "Tipp", "Tipps")}` : "";
}

export const format = /* @__PURE__ */ formatsFor("de");

export function livesLeft(lives: number): string {
  return `${lives} Leben übrig`;
}

export function guessesLeft(count: number): string {
  return `${plural(count, "Versuch", "Versuche")} übrig.`;
}

export function inGuesses(count: number): string {
  return form(count, "im ersten Versuch", `in ${count} Versuchen`);
}

export function wordCount(count: number): string {
  return `${format.number(count)} ${form(count, "Wort", "Wörter")}`;
}
