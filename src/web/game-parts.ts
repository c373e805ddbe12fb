import { z } from "@hono/zod-openapi";

/** A game as the server describes it to programs. */
export interface WebParts {
  /** The name of its view in the API's description. */
  viewName: string;
  /** What its view adds to every game's. */
  view: z.ZodRawShape;
  options?: z.ZodRawShape;
  /** What its review adds to every game's. */
  review?: z.ZodRawShape;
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
