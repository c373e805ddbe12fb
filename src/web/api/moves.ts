import { problem } from "../../messages/problem.ts";
import { makeMove } from "../../service/moves.ts";
import { type Ctx, headerOf } from "../context.ts";
import { requireCaller } from "../identity.ts";
import { invalidInput, MoveRequest } from "../input.ts";
import { BY_ID, json, jsonBody, OR_PROBLEM, router } from "./describe.ts";
import { View } from "./views.ts";

const utf8 = new TextDecoder();

export const moves = router();

moves.openAPIRegistry.registerPath({
  method: "post",
  path: "/games/{id}/moves",
  summary: "Make a move",
  description: "A refused move is 422 and changes nothing. A stale `turn` is 409, unless it repeats that turn's move.",
  request: { params: BY_ID, body: jsonBody(MoveRequest) },
  responses: { 200: json(View, "The game after the move, which is on disk."), ...OR_PROBLEM },
});

/** A body that has all come, and that no one has opened as a stream, is simply taken. */
async function bodyOf({ env: { incoming }, req }: Ctx): Promise<unknown> {
  try {
    return incoming.complete && !incoming.readableDidRead
      ? JSON.parse(utf8.decode(incoming.read()))
      : await req.raw.json();
  } catch {
    throw problem("invalid-json");
  }
}

// Nine requests in ten come here, so it checks its own body: the usual chain of validators costs more than the move.
moves.post("/games/:id/moves", async (c) => {
  if (!/^application\/json\b/i.test(headerOf(c, "content-type") ?? "")) throw problem("unsupported-media-type");
  const { data: move, error } = MoveRequest.safeParse(await bodyOf(c));
  if (error) throw invalidInput(error);
  return c.json(await makeMove(c.env.service, await requireCaller(c), c.req.param("id"), move.turn, move));
});
