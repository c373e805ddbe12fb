import { formatsFor } from "../formats.ts";

// What English builds its sentences from.
const PLURALS = /* @__PURE__ */ new Intl.PluralRules("en");

export function form(count: number, one: string, other: string): string {
  return PLURALS.select(count) === "one" ? one : other;
}

export function plural(count: number, one: string, other = `${one}s`): string {
  return `${count} ${form(count, one, other)}`;
}

export function times(count: number): string {
  return ["once", "twice"][count - 1] ?? `${count} times`;
}

export function usingHints(hints: number): string {
  return hints > 0 ? `, using ${plural(hints, "hint")}` : "";
}

export const format = /* @__PURE__ */ formatsFor("en-GB");

export function livesLeft(lives: number): string {
  return `${plural(lives, "life", "lives")} left`;
}

export function guesses(count: number): string {
  return plural(count, "guess", "guesses");
}
