import { z } from "@hono/zod-openapi";
import { WORD_SOURCES } from "../../coach/review.ts";
import { STATUSES } from "../../engine/game.ts";
import type { Review } from "../../games/reviews.ts";
import { hasReview } from "../../games/reviews.ts";
import { GAME_NAMES } from "../../games/rules.ts";
import { WEB_PARTS } from "../../games/web.ts";
import type { GameView } from "../../service/games.ts";
import { letters } from "../game-parts.ts";
import { GameNameSchema, PlayOptions } from "../input.ts";

export const SettingsSchema = PlayOptions.extend({
  daily: z.string().max(10).optional().describe("A date, as YYYY-MM-DD."),
  room: z.string().max(64).optional().describe("The code of a room that you have joined."),
  challenge: z.string().max(64).optional().describe("A challenge's id."),
});

const CommonViewSchema = z.object({
  id: z.string(),
  game: GameNameSchema,
  status: z.enum(STATUSES),
  turn: z.int().describe("Moves accepted so far."),
  language: z.string(),
  keys: z.array(letters).describe("The rows of an on-screen keyboard."),
  hintsUsed: z.int(),
  last: z
    .object({
      type: z.enum(["guess", "hint", "give-up"]),
      text: z.string().optional(),
      letter: z.string().optional(),
      place: z.int().optional(),
    })
    .optional(),
  clue: z.string().optional().describe("After the first hint, or once the game is over."),
  answer: z.string().optional().describe("Only once the game is over."),
  settings: SettingsSchema.describe("What the game was started with."),
  tally: z
    .object({ solved: z.int(), failed: z.int(), total: z.int() })
    .optional()
    .describe("The run so far, in free play."),
});

/** One of several games' objects, told apart by `game`. The tests hold each against what is really sent. */
function byGame<T>(name: string, each: z.ZodObject[]): z.ZodType<T> {
  return z.discriminatedUnion("game", each as [z.ZodObject]).openapi(name) as z.ZodType as z.ZodType<T>;
}

export const ViewSchema = byGame<GameView>(
  "View",
  GAME_NAMES.map((game) =>
    CommonViewSchema.extend({ game: z.literal(game), ...WEB_PARTS[game].view }).openapi(WEB_PARTS[game].viewName),
  ),
);

const source = z.enum(WORD_SOURCES).describe("The words that the answer was taken to be among.");

export const ReviewSchema = byGame<Review>(
  "Review",
  GAME_NAMES.filter(hasReview).map((game) => z.object({ game: z.literal(game), source, ...WEB_PARTS[game].review })),
);

const turn = z.int().min(0).max(1_000_000).describe("The `turn` of the view that this move answers.");

export const MoveSchema = z
  .discriminatedUnion("type", [
    z.object({ turn, type: z.literal("guess"), text: z.string().max(400) }),
    z.object({ turn, type: z.literal("hint") }),
    z.object({ turn, type: z.literal("give-up") }),
  ])
  .openapi("Move");

export const ChallengeSchema = z.object({
  game: GameNameSchema,
  word: z.string(),
  clue: z.string().optional(),
  language: z.string().optional().describe("A BCP 47 tag. Guessed from the word if absent."),
});
