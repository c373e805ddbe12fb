import { z } from "@hono/zod-openapi";
import { statsOf } from "../../service/stats.ts";
import { GameName, TimeZone } from "../input.ts";
import { json, OR_PROBLEM, router } from "../openapi.ts";
import { newPlayer, requireCaller } from "../visitor.ts";

const GameStats = z.object({
  played: z.int(),
  won: z.int(),
  streak: z.int().describe("Daily puzzles won on consecutive dates, each begun on its own date."),
  bestStreak: z.int(),
  distribution: z
    .record(z.string(), z.int())
    .describe("Wins by guesses (Word Guess), lives lost (Hangman) or tries (Anagram)."),
});

export const playersApi = router()
  .openapi(
    {
      method: "post",
      path: "/players",
      summary: "Become a player",
      security: [],
      responses: {
        201: json(z.object({ token: z.string() }), "Keep the token: it cannot be shown again."),
        ...OR_PROBLEM,
      },
    },
    async (c) => c.json({ token: (await newPlayer(c)).token }, 201),
  )
  .openapi(
    {
      method: "get",
      path: "/stats",
      summary: "Your statistics",
      request: { query: z.object({ timeZone: TimeZone }) },
      responses: { 200: json(z.record(GameName, GameStats), "Finished games, by game."), ...OR_PROBLEM },
    },
    async (c) => c.json(await statsOf(c.env.service, { ...(await requireCaller(c)), ...c.req.valid("query") }), 200),
  );
