import { z } from "@hono/zod-openapi";
import { MAX_WORD_LENGTH } from "../engine/entry.ts";
import { LEVELS } from "../engine/game.ts";
import { MAX_LIVES } from "../games/hangman/rules.ts";
import { GAME_NAMES } from "../games/rules.ts";
import { MODES } from "../games/wordguess/rules.ts";
import { Problem, problem } from "../messages/problem.ts";
import { isTimeZone } from "../service/dates.ts";
import type { Ctx } from "./request.ts";

export const GameName = z.enum(GAME_NAMES);

export const TimeZone = z
  .string()
  .max(64)
  .refine(isTimeZone, "Use an IANA time zone, such as Europe/London")
  .optional()
  .describe("Decides which date is the player's own, for streaks. Without it, any date that it is on Earth counts.");

export const PlayOptions = z.object({
  level: z.enum(LEVELS).optional(),
  length: z.int().min(1).max(MAX_WORD_LENGTH).optional(),
  lives: z.int().min(1).max(MAX_LIVES).optional().describe("Hangman only."),
  reveal: z
    .union(
      [z.int().min(0).max(MAX_WORD_LENGTH), z.literal(true)],
      `Use true, or a whole number from 0 to ${MAX_WORD_LENGTH}`,
    )
    .optional()
    .describe("Hangman only: letters filled in at the start. `true` picks up to a third of them."),
  mode: z.enum(MODES).optional().describe("Word Guess only."),
  list: z.string().max(64).optional().describe("A list's id."),
});

export const NUMERIC_OPTIONS = ["length", "lives", "reveal"];

export function invalidInput({ issues: [issue] }: z.ZodError): Problem {
  const field = issue?.path.join(".");
  return problem("invalid-request", `${field ? `${field}: ` : ""}${issue?.message.replace(/^Invalid \w+: /, "")}.`);
}

/** Checks a form's or an address's fields. Empty ones count as absent, and `typed` ones are read as numbers or flags. */
export function readFields<Schema extends z.ZodType>(
  schema: Schema,
  fields: Record<string, unknown>,
  typed: readonly string[] = [],
): z.output<Schema> {
  const read = (text: unknown): unknown => (text === "true" ? true : /^\d+$/.test(String(text)) ? Number(text) : text);
  const given = Object.entries(fields).filter(([name, value]) => value !== "" || name === "text" || name === "word");
  const result = schema.safeParse(
    Object.fromEntries(given.map(([name, value]) => [name, typed.includes(name) ? read(value) : value])),
  );
  if (!result.success) throw invalidInput(result.error);
  return result.data;
}

/** Carries out a form. If what was entered is at fault, `again` shows the form once more with the reason. */
export async function orAgain(
  c: Ctx,
  carryOut: () => Promise<Response>,
  again: (reason: string) => Response | Promise<Response>,
): Promise<Response> {
  try {
    return await carryOut();
  } catch (error) {
    if (!(error instanceof Problem) || error.status >= 500) throw error;
    c.status(error.status as 400);
    return again(error.message);
  }
}

export function bodyOf(c: Ctx): Promise<Record<string, unknown>> {
  return c.req.parseBody().catch(() => {
    throw problem("invalid-request", "The form arrived damaged. Send it again.");
  });
}

/** A form's text fields. */
export async function formOf(c: Ctx): Promise<Record<string, string>> {
  const fields = Object.entries(await bodyOf(c));
  return Object.fromEntries(fields.filter((field): field is [string, string] => typeof field[1] === "string"));
}

/** For a form that deletes something, and has a box to tick first. */
export async function requireConfirmation(c: Ctx): Promise<void> {
  if (!(await formOf(c)).sure) throw problem("invalid-request", "Nothing was deleted: tick the box first.");
}
