import { formatsFor } from "../formats.ts";

// French counts 0 as singular.
const PLURALS = /* @__PURE__ */ new Intl.PluralRules("fr");

export function form(count: number, one: string, other: string): string {
  return PLURALS.select(count) === "one" ? one : other;
}

export function plural(count: number, one: string, other = `${one}s`): string {
  return `${count} ${form(count, one, other)}`;
}

export function times(count: number): string {
  return `${count === 1 ? "une" : count} fois`;
}

export function usingHints(hints: number): string {
  return hints > 0 ? `, avec ${plural(hints, "indice")}` : "";
}

export const format = /* @__PURE__ */ formatsFor("fr");

export function livesLeft(lives: number): string {
  return plural(lives, "vie restante", "vies restantes");
}

export function guesses(count: number): string {
  return plural(count, "essai");
}
