import { z } from "@hono/zod-openapi";
import { createChallenge } from "../../service/challenges.ts";
import { viewGame } from "../../service/moves.ts";
import { challengePath } from "../../ui/links.ts";
import { absoluteUrl } from "../addresses.ts";
import { requireCaller } from "../identity.ts";
import { ChallengeRequest } from "../input.ts";
import { BY_ID, json, jsonBody, OR_PROBLEM, router } from "./describe.ts";
import { View } from "./views.ts";

export const games = router()
  .openapi(
    {
      method: "get",
      path: "/games/{id}",
      summary: "Look at one of your games",
      request: { params: BY_ID },
      responses: { 200: json(View, "The game."), ...OR_PROBLEM },
    },
    async (c) => c.json(await viewGame(c.env.service, await requireCaller(c), c.req.valid("param").id), 200),
  )
  .openapi(
    {
      method: "post",
      path: "/challenges",
      summary: "Choose a word for someone else",
      request: { body: jsonBody(ChallengeRequest) },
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
