import { z } from "@hono/zod-openapi";
import type { Catalogue } from "../languages/catalogue.ts";

export type Choice = readonly [value: string | number, label: string];

/** A control on the settings page. `name` is one of the game's options, `length` or `picture`. */
export interface Setting {
  name: string;
  label: string;
  help?: string;
  /** The usual choice has the value "", so that it names the same run as having no settings. */
  choices: Choice[];
  /** There are too many choices to show at once. */
  dropDown?: boolean;
}

/** A game as the server describes it to programs and offers it in forms. */
export interface WebParts {
  /** The name of its view in the API's description. */
  viewName: string;
  /** What its view adds to every game's. */
  view: z.ZodRawShape;
  options?: z.ZodRawShape;
  /** What its review adds to every game's. */
  review?: z.ZodRawShape;
  /** An option that goes with the words rather than the player: it is chosen beside a list, and for a room. */
  ways?(say: Catalogue): Setting;
  settings?(say: Catalogue): Setting[];
}

/** Choices whose usual one is saved as nothing. */
export function choicesOf<T extends string | number>(
  values: readonly T[],
  usual: T,
  label: (value: T) => string,
): Choice[] {
  return values.map((value) => [value === usual ? "" : value, label(value)]);
}

// The fields that several games' schemas have.

export const letters = z.array(z.string());
export const pattern = z.array(z.string().nullable()).describe("A character for each place that is known, else null.");

export const severalWords = {
  answers: z.array(z.string()).optional().describe("Only once the game is over."),
  meanings: z.array(z.string()).optional().describe("The clue of each answer, or an empty string."),
};

export const figureOf = <Value extends z.ZodType>(value: Value) =>
  z.object({ value, exact: z.boolean().describe("Otherwise it is an estimate.") });
export const figure = figureOf(z.number()).openapi("Figure");
export const reviewedTurn = z.object({
  guess: z.string(),
  wordsBefore: figure,
  wordsLeft: figure,
  fitting: z.array(z.string()).describe("Up to 100 of the words left, as far as they may be named."),
});
