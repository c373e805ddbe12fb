import { z } from "@hono/zod-openapi";
import { GAME_NAMES } from "../engine/games.ts";
import { MAX_LIVES } from "../engine/hangman.ts";
import { LEVELS, MODES } from "../engine/types.ts";
import { type Problem, problem } from "../messages/problem.ts";
import { isTimeZone } from "../service/dates.ts";
import { MAX_ROUNDS, USUAL_ROUNDS } from "../service/rooms.ts";
import { MAX_WORD_LENGTH } from "../words/entry.ts";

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

const turn = z.int().min(0).max(1_000_000).describe("The `turn` of the view that this move answers.");

export const MoveRequest = z
  .discriminatedUnion("type", [
    z.object({ turn, type: z.literal("guess"), text: z.string().max(400) }),
    z.object({ turn, type: z.literal("hint") }),
    z.object({ turn, type: z.literal("give-up") }),
  ])
  .openapi("Move");

export const ChallengeRequest = z.object({
  game: GameName,
  word: z.string(),
  clue: z.string().optional(),
  language: z.string().optional().describe("A BCP 47 tag. Guessed from the word if absent."),
});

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

const short = z.string().max(255).optional();

export const ReadingOptions = z.object({
  language: short.describe("A BCP 47 tag."),
  encoding: short.describe("Such as windows-1251."),
  separator: short.describe("A character, or tab, comma, semicolon, space or none."),
  column: short.describe("The column of the words: a heading, or a number from 1."),
  sheet: short.describe("A workbook's sheet: a name, or a number from 1."),
});

export const RoomRequest = z.object({
  game: GameName,
  list: z.string().max(64),
  rounds: z.int().min(1).max(MAX_ROUNDS).optional().describe(`${USUAL_ROUNDS} if absent. A short list gives fewer.`),
});
