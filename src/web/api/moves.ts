import { problem } from "../../messages/problem.ts";
import { makeMove } from "../../service/moves.ts";
import { headerOf } from "../context.ts";
import { requireCaller } from "../identity.ts";
import { invalidInput, MoveRequest } from "../input.ts";
import { BY_ID, json, jsonBody, OR_PROBLEM, router } from "./describe.ts";
import { View } from "./views.ts";

export const moves = router();

moves.openAPIRegistry.registerPath({
  method: "post",
  path: "/games/{id}/moves",
  summary: "Make a move",
  description: "A refused move is 422 and changes nothing. A stale `turn` is 409, unless it repeats that turn's move.",
  request: { params: BY_ID, body: jsonBody(MoveRequest) },
  responses: { 200: json(View, "The game after the move, which is on disk."), ...OR_PROBLEM },
});

// Nine requests in ten come here, so it checks its own body: the usual chain of validators costs more than the move.
moves.post("/games/:id/moves", async (c) => {
  if (!/^application\/json\b/i.test(headerOf(c, "content-type") ?? "")) throw problem("unsupported-media-type");
  const body = await c.req.raw.json().catch(() => Promise.reject(problem("invalid-json")));
  const { data: move, error } = MoveRequest.safeParse(body);
  if (error) throw invalidInput(error);
  return c.json(await makeMove(c.env.service, await requireCaller(c), c.req.param("id"), move.turn, move));
});
