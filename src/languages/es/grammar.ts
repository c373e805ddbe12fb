import { formatsFor } from "../formats.ts";

const PLURALS = /* @__PURE__ */ new Intl.PluralRules("es");

export function form(count: number, one: string, other: string): string {
  return PLURALS.select(count) === "one" ? one : other;
}

export function plural(count: number, one: string, other = `${one}s`): string {
  return `${count} ${form(count, one, other)}`;
}

export function times(count: number): string {
  return form(count, "una vez", `${count} veces`);
}

export function usingHints(hints: number): string {
  return hints > 0 ? `, usando ${plural(hints, "ayuda")}` : "";
}

export const format = /* @__PURE__ */ formatsFor("es");

function left(count: number, noun: string): string {
  return `${form(count, "Queda", "Quedan")} ${plural(count, noun)}`;
}

export function livesLeft(lives: number): string {
  return left(lives, "vida");
}

export function guesses(count: number): string {
  return plural(count, "intento");
}

export function guessesLeft(count: number): string {
  return `${left(count, "intento")}.`;
}
