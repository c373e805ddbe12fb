import { formatsFor } from "../formats.ts";

const PLURALS = /* @__PURE__ */ new Intl.PluralRules("it");

export function form(count: number, one: string, other: string): string {
  return PLURALS.select(count) === "one" ? one : other;
}

export function plural(count: number, one: string, other: string): string {
  return `${count} ${form(count, one, other)}`;
}

export function times(count: number): string {
  return form(count, "una volta", `${count} volte`);
}

export function hintCount(count: number): string {
  return plural(count, "aiuto", "aiuti");
}

export function usingHints(hints: number): string {
  return hints > 0 ? `, usando ${hintCount(hints)}` : "";
}

export const format = /* @__PURE__ */ formatsFor("it");

export function livesLeft(lives: number): string {
  return plural(lives, "vita rimasta", "vite rimaste");
}

export function guesses(count: number): string {
  return plural(count, "tentativo", "tentativi");
}

export function guessesLeft(count: number): string {
  return `${form(count, "Resta", "Restano")} ${guesses(count)}.`;
}

export function wordCount(count: number): string {
  return plural(count, "parola", "parole");
}

export function letterCount(count: number): string {
  return plural(count, "lettera", "lettere");
}
