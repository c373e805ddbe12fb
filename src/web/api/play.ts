import { makeMove } from "../../service/moves.ts";
import { startGame } from "../../service/start.ts";
import { requireCaller } from "../identity.ts";
import { GameName, MoveRequest, TimeZone } from "../input.ts";
import { checkedBody } from "./body.ts";
import { BY_ID, json, jsonBody, OR_PROBLEM, router } from "./describe.ts";
import { Settings, View } from "./views.ts";

const GameRequest = Settings.extend({ game: GameName, timeZone: TimeZone });

/** Dealing and moving. Nearly every request comes here, so these routes check their own bodies. */
export const play = router();

play.openAPIRegistry.registerPath({
  method: "post",
  path: "/games",
  summary: "Start a game",
  request: { body: jsonBody(GameRequest) },
  responses: {
    200: json(View, "A puzzle that is played only once, and that this player has already begun."),
    201: json(View, "The new game."),
    ...OR_PROBLEM,
  },
});

play.post("/games", async (c) => {
  const { timeZone, ...request } = await checkedBody(c, GameRequest);
  const { view, created } = await startGame(c.env.service, { ...(await requireCaller(c)), timeZone }, request);
  return c.json(view, created ? 201 : 200);
});

play.openAPIRegistry.registerPath({
  method: "post",
  path: "/games/{id}/moves",
  summary: "Make a move",
  description: "A refused move is 422 and changes nothing. A stale `turn` is 409, unless it repeats that turn's move.",
  request: { params: BY_ID, body: jsonBody(MoveRequest) },
  responses: { 200: json(View, "The game after the move, which is on disk."), ...OR_PROBLEM },
});

play.post("/games/:id/moves", async (c) => {
  const move = await checkedBody(c, MoveRequest);
  return c.json(await makeMove(c.env.service, await requireCaller(c), c.req.param("id"), move.turn, move));
});
