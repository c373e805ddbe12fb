import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import { Problem } from "../../codes.ts";
import { ORDERED_ID } from "../../dealing/ordered-ids.ts";
import { MAX_MOVES } from "../../service/games.ts";
import { dailiesToTakeAlong, takeOfflineGame } from "../../service/offline.ts";
import type { Briefing } from "../../standalone/courier.ts";
import { OFFLINE_PATH } from "../../standalone/release.ts";
import { GameNameSchema, PlayOptions, readFields } from "../input.ts";
import { ActionSchema } from "../play/api.ts";
import { cookieOf, type Env } from "../request.ts";
import { enrolledVisitor, preferencesOf, refusePupils, todayOf, visitor } from "../visitor.ts";

// The server's side of `standalone/courier.ts`. A device may run an older version of that for months.

const Played = z.object({
  id: z.string().regex(ORDERED_ID),
  game: GameNameSchema,
  settings: PlayOptions.omit({ retry: true }).extend({ daily: z.string().max(10).optional() }),
  words: z.array(z.string()),
  moves: z.array(ActionSchema).max(MAX_MOVES + 1),
});

export const offlineGames = new Hono<Env>()
  .basePath(OFFLINE_PATH)
  .get("/briefing", async (c) => {
    await refusePupils(c);
    const briefing: Briefing = {
      preferences: { ...preferencesOf(c), interface: cookieOf(c, "interface") },
      dailies: await dailiesToTakeAlong(c.env.service, await visitor(c), todayOf(c).date),
    };
    return c.json(briefing);
  })
  .post("/games", async (c) => {
    await refusePupils(c);
    const body = await c.req.json().catch(() => Promise.reject(new Problem({ code: "invalid-json" })));
    const played = readFields(Played, { ...body });
    return c.body(null, (await takeOfflineGame(c.env.service, await enrolledVisitor(c), played)) ? 201 : 204);
  });
