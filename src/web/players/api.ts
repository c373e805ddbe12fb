import { z } from "@hono/zod-openapi";
import { GAME_NAMES } from "../../games/rules.ts";
import { USUAL_CATALOGUE } from "../../languages/catalogue.ts";
import { aboutGame } from "../../languages/wording.ts";
import { statsOf } from "../../service/stats.ts";
import { GameNameSchema, Language, TimeZone } from "../input.ts";
import { json, OR_PROBLEM, router } from "../openapi.ts";
import { newPlayer, requireCaller } from "../visitor.ts";

const SCORES = GAME_NAMES.map((game) => `${game}: ${aboutGame(USUAL_CATALOGUE, game).winsBy}.`);

const FiguresSchema = z.object({
  played: z.int(),
  won: z.int(),
  distribution: z.record(z.string(), z.int()).describe(`How many wins had each score. ${SCORES.join(" ")}`),
});

const StatsSchema = FiguresSchema.extend({
  streak: z.int().describe("Daily puzzles won on consecutive dates, each begun no later than its own date."),
  bestStreak: z.int(),
  daily: FiguresSchema.describe("The daily puzzles among them."),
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
      request: { query: z.object({ timeZone: TimeZone, language: Language }) },
      responses: { 200: json(z.record(GameNameSchema, StatsSchema), "Finished games, by game."), ...OR_PROBLEM },
    },
    async (c) => c.json(await statsOf(c.env.service, { ...(await requireCaller(c)), ...c.req.valid("query") }), 200),
  );
