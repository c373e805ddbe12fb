import { z } from "@hono/zod-openapi";
import { WORD_SOURCES } from "../../coach/review.ts";
import type { GameView } from "../../dealing/records.ts";
import { STATUSES } from "../../engine/game.ts";
import { hasReview, type Review } from "../../games/reviews.ts";
import { GAME_NAMES, ONE_WORD_GAMES } from "../../games/rules.ts";
import { WEB_PARTS } from "../../games/web.ts";
import { createChallenge, removeChallenge } from "../../service/challenges.ts";
import { makeMove, startGame, viewGame } from "../../service/games.ts";
import { reviewGame } from "../../service/reviews.ts";
import { challengePath } from "../../ui/links.ts";
import { letters } from "../game-parts.ts";
import { GameNameSchema, PlayOptions, TimeZone } from "../input.ts";
import { BY_ID, json, jsonBody, OR_PROBLEM, router } from "../openapi.ts";
import { absoluteUrl } from "../request.ts";
import { requireCaller } from "../visitor.ts";

const SettingsSchema = PlayOptions.extend({
  daily: z.string().max(10).optional().describe("A date, as YYYY-MM-DD."),
  room: z.string().max(64).optional().describe("The code of a room that you have joined."),
  challenge: z.string().max(64).optional().describe("A challenge's id."),
  assignment: z.string().max(64).optional().describe("The id of a pupil's assignment."),
});

const CommonViewSchema = z.object({
  id: z.string(),
  game: GameNameSchema,
  status: z.enum(STATUSES),
  turn: z.int().describe("Moves accepted so far."),
  language: z.string(),
  alphabet: z.string().describe("Which letters are the same, for Wordnook's own pages. Its form may change."),
  direction: z.literal("rtl").optional().describe("The word runs from right to left."),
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
  emoji: z.string().optional().describe("The pictures of the words in play, where their list has any."),
  answer: z.string().optional().describe("Only once the game is over."),
  written: z
    .array(z.string())
    .optional()
    .describe("Once it is over, its words with their own capitals, if any has one."),
  settings: SettingsSchema.extend({ match: z.string().optional().describe("On a whiteboard.") }).describe(
    "What the game was started with.",
  ),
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

const guess = { type: z.literal("guess"), text: z.string().max(400) };
const hint = { type: z.literal("hint") };
const giveUp = { type: z.literal("give-up") };

export const ActionSchema = z.union([z.object(guess), z.object(hint), z.object(giveUp)]);

export const MoveSchema = z
  .discriminatedUnion("type", [
    z.object({ turn, ...guess }),
    z.object({ turn, ...hint }),
    z.object({ turn, ...giveUp }),
  ])
  .openapi("Move");

export const ChallengeSchema = z.object({
  game: z.enum(ONE_WORD_GAMES),
  word: z.string(),
  clue: z.string().optional(),
  language: z.string().optional().describe("A BCP 47 tag. Guessed from the word if absent."),
});

const GameSchema = SettingsSchema.extend({ game: GameNameSchema, timeZone: TimeZone });

export const playApi = router()
  .openapi(
    {
      method: "post",
      path: "/games",
      summary: "Start a game",
      request: { body: jsonBody(GameSchema) },
      responses: {
        200: json(ViewSchema, "A puzzle that is played only once, and that this player has already begun."),
        201: json(ViewSchema, "The new game."),
        ...OR_PROBLEM,
      },
    },
    async (c) => {
      const { timeZone, ...request } = c.req.valid("json");
      const player = { ...(await requireCaller(c)), timeZone, language: request.language };
      const { view, created } = await startGame(c.env.service, player, request);
      return created ? c.json(view, 201) : c.json(view, 200);
    },
  )
  .openapi(
    {
      method: "post",
      path: "/games/{id}/moves",
      summary: "Make a move",
      description:
        "A refused move is 422 and changes nothing. A stale `turn` is 409, unless it repeats that turn's move.",
      request: { params: BY_ID, body: jsonBody(MoveSchema) },
      responses: { 200: json(ViewSchema, "The game after the move, which is on disk."), ...OR_PROBLEM },
    },
    async (c) => {
      const move = c.req.valid("json");
      return c.json(
        await makeMove(c.env.service, await requireCaller(c), c.req.valid("param").id, move.turn, move),
        200,
      );
    },
  )
  .openapi(
    {
      method: "get",
      path: "/games/{id}",
      summary: "Look at one of your games",
      request: { params: BY_ID },
      responses: { 200: json(ViewSchema, "The game."), ...OR_PROBLEM },
    },
    async (c) => c.json(await viewGame(c.env.service, await requireCaller(c), c.req.valid("param").id), 200),
  )
  .openapi(
    {
      method: "post",
      path: "/challenges",
      summary: "Choose a word for someone else",
      request: { body: jsonBody(ChallengeSchema) },
      responses: {
        201: json(z.object({ id: z.string(), url: z.string() }), "The challenge, and its page."),
        ...OR_PROBLEM,
      },
    },
    async (c) => {
      const id = await createChallenge(c.env.service, await requireCaller(c), c.req.valid("json"));
      return c.json({ id, url: absoluteUrl(c, challengePath(id)) }, 201);
    },
  )
  .openapi(
    {
      method: "delete",
      path: "/challenges/{id}",
      summary: "Delete a challenge of your own",
      request: { params: BY_ID },
      responses: { 204: { description: "Deleted. Games under way carry on." }, ...OR_PROBLEM },
    },
    async (c) => {
      await removeChallenge(c.env.service, await requireCaller(c), c.req.valid("param").id);
      return c.body(null, 204);
    },
  )
  .openapi(
    {
      method: "get",
      path: "/games/{id}/review",
      summary: "The coach's review of a finished game",
      description: "409 `game-not-over` until then, and 503 `coach-busy` when too many are waiting.",
      request: { params: BY_ID },
      responses: { 200: json(ReviewSchema, "The review."), ...OR_PROBLEM },
    },
    async (c) => c.json(await reviewGame(c.env.service, await requireCaller(c), c.req.valid("param").id), 200),
  );
