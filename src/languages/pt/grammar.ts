import { formatsFor } from "../formats.ts";

const PLURALS = /* @__PURE__ */ new Intl.PluralRules("pt-BR");

/** `Intl` makes zero singular, but Brazilians say “0 pontos”. */
export function form(count: number, one: string, other: string): string {
  return count !== 0 && PLURALS.select(count) === "one" ? one : other;
}

export function plural(count: number, one: string, other = `${one}s`): string {
  return `${count} ${form(count, one, other)}`;
}

export function times(count: number): string {
  return ["uma vez", "duas vezes"][count - 1] ?? `${count} vezes`;
}

export function usingHints(hints: number): string {
  return hints > 0 ? `, usando ${plural(hints, "dica")}` : "";
}

export const format = /* @__PURE__ */ formatsFor("pt-BR");

function left(count: number, noun: string): string {
  return `${form(count, "Resta", "Restam")} ${plural(count, noun)}`;
}

export function livesLeft(lives: number): string {
  return left(lives, "vida");
}

export function guesses(count: number): string {
  return plural(count, "tentativa");
}

export function guessesLeft(count: number): string {
  return `${left(count, "tentativa")}.`;
}
