import { z } from "@hono/zod-openapi";
import { createChallenge } from "../../service/challenges.ts";
import { makeMove, startGame, viewGame } from "../../service/games.ts";
import { reviewGame } from "../../service/reviews.ts";
import { challengePath } from "../../ui/links.ts";
import { GameNameSchema, TimeZone } from "../input.ts";
import { BY_ID, json, jsonBody, OR_PROBLEM, router } from "../openapi.ts";
import { absoluteUrl } from "../request.ts";
import { requireCaller } from "../visitor.ts";
import { ChallengeSchema, MoveSchema, ReviewSchema, SettingsSchema, ViewSchema } from "./schemas.ts";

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
      const { view, created } = await startGame(c.env.service, { ...(await requireCaller(c)), timeZone }, request);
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
  );

playApi.openapi(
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
