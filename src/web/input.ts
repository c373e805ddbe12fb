import { z } from "@hono/zod-openapi";
import { type Coded, type Faults, Problem } from "../codes.ts";
import { LEVELS } from "../engine/game.ts";
import { MAX_WORD_LENGTH } from "../engine/lists.ts";
import { CHOICES } from "../games/choices.ts";
import { GAME_NAMES, type GameOptions, OPTION_NAMES } from "../games/rules.ts";
import { WEB_PARTS } from "../games/web.ts";
import { PACKS } from "../languages/installed.ts";
import { problemText } from "../languages/wording.ts";
import { isTimeZone } from "../service/daily.ts";
import { type Ctx, sayOf } from "./request.ts";
import { isCallersFault, statusOf } from "./statuses.ts";

export const GameNameSchema = z.enum(GAME_NAMES);

export const TimeZone = z
  .string()
  .max(64)
  .refine(isTimeZone, { params: { timeZone: true } })
  .optional()
  .describe("Decides which date is the player's own, for streaks. Without it, any date that it is on Earth counts.");

export const Language = z.enum(PACKS.languages).optional().describe("Of the built-in words. English if absent.");

const gameOptions: { [Name in keyof GameOptions]-?: z.ZodOptional<z.ZodType<NonNullable<GameOptions[Name]>>> } =
  Object.assign({}, ...GAME_NAMES.map((game) => WEB_PARTS[game].options));

/** The options that are chosen with the words, as for a room. */
export const Ways = z.object(
  Object.assign({}, ...GAME_NAMES.map((game) => CHOICES[game].ways && WEB_PARTS[game].options)) as typeof gameOptions,
);

export const PlayOptions = z.object({
  level: z.enum(LEVELS).optional(),
  length: z.int().min(1).max(MAX_WORD_LENGTH).optional(),
  ...gameOptions,
  language: Language,
  list: z.string().max(64).optional().describe("A list's id."),
  retry: z.string().max(64).optional().describe("A game of that list. Deals only the words missed in its run."),
});

/** The fields that may be a number or a flag. */
export const TYPED_OPTIONS = ["length", ...OPTION_NAMES];

function wrongType(field: string, { expected }: z.core.$ZodIssueInvalidType, orElse?: string): Coded<Faults> {
  if (!["string", "number", "int"].includes(expected)) return { code: "invalid-request/field", field };
  return { code: "invalid-request/type", field, expected: expected === "string" ? "string" : "number", orElse };
}

function faultOf(issue: z.core.$ZodIssue): Coded<Faults> {
  const field = issue.path.join(".");
  if (!field) return { code: "invalid-request/body" };
  switch (issue.code) {
    case "too_big":
      return {
        code: issue.origin === "string" ? "invalid-request/too-long" : "invalid-request/too-big",
        field,
        most: Number(issue.maximum),
      };
    case "too_small":
      return { code: "invalid-request/too-small", field, least: Number(issue.minimum) };
    case "invalid_value":
      return { code: "invalid-request/choice", field, choices: issue.values.map(String) };
    case "invalid_type":
      return wrongType(field, issue);
    case "invalid_union": {
      if ("options" in issue && issue.options)
        return { code: "invalid-request/choice", field, choices: issue.options.map(String) };
      const [first, second] = issue.errors.flat();
      return first?.code === "invalid_type" && second?.code === "invalid_value"
        ? wrongType(field, first, String(second.values))
        : { code: "invalid-request/field", field };
    }
    default:
      return {
        code: "params" in issue && issue.params?.timeZone ? "invalid-request/time-zone" : "invalid-request/field",
        field,
      };
  }
}

/** The first thing that a schema found wrong. */
export function invalidInput({ issues: [issue] }: z.ZodError): Problem {
  return new Problem(issue ? faultOf(issue) : { code: "invalid-request/body" });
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
    if (!isCallersFault(error)) throw error;
    c.status(statusOf(error) as 400);
    return again(problemText(sayOf(c), error));
  }
}

/** A form's text fields. */
export async function formOf(c: Ctx): Promise<Record<string, string>> {
  const body = await c.req.parseBody().catch(() => {
    throw new Problem({ code: "invalid-request/damaged-form" });
  });
  return Object.fromEntries(
    Object.entries(body).filter((field): field is [string, string] => typeof field[1] === "string"),
  );
}

/** Refuses a `DeleteForm` whose box was not ticked. */
export async function requireConfirmation(c: Ctx): Promise<void> {
  if (!(await formOf(c)).sure) throw new Problem({ code: "invalid-request/unconfirmed" });
}
