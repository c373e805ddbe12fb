import { Hono } from "hono";
import { GAME_NAMES } from "../../engine/games.ts";
import type { Action } from "../../engine/types.ts";
import { MOVED_ELSEWHERE, refusalText } from "../../messages/play.ts";
import { Problem } from "../../messages/problem.ts";
import { gameOfChallenge } from "../../service/challenges.ts";
import { makeMove, refusalFor, viewGame } from "../../service/moves.ts";
import { mayPlayIn } from "../../service/room-play.ts";
import { type GameRequest, resumeGame } from "../../service/start.ts";
import { gamePath, joinPath } from "../../ui/links.ts";
import type { Ctx, Env } from "../context.ts";
import { enrolledVisitor, returningVisitor, visitor } from "../identity.ts";
import { MoveRequest, NUMERIC_OPTIONS, PlayOptions, readFields } from "../input.ts";
import { preferredOptions } from "../preferences.ts";
import { todayOf } from "../today.ts";
import { gamePage } from "./game.tsx";
import { formOf } from "./posts.ts";

async function openGame(c: Ctx, request: GameRequest): Promise<Response> {
  const asked = { ...readFields(PlayOptions, c.req.query(), NUMERIC_OPTIONS), ...request };
  const view = await resumeGame(c.env.service, await enrolledVisitor(c), { ...preferredOptions(c, asked), ...asked });
  return gamePage(c, view);
}

export const play = new Hono<Env>();

for (const game of GAME_NAMES) {
  play.get(`/${game}`, (c) => openGame(c, { game }));
  play.get(`/daily/${game}/:date?`, (c) => openGame(c, { game, daily: c.req.param("date") ?? todayOf(c).date }));
}

play.get("/c/:id", async (c) => {
  const challenge = c.req.param("id");
  return openGame(c, { game: await gameOfChallenge(c.env.service, challenge), challenge });
});

// A refused move travels in the address and is judged again here, so no message is taken on trust.
play.get("/games/:id", async (c) => {
  const player = await visitor(c);
  const view = await viewGame(c.env.service, player, c.req.param("id"));
  const { room } = view.settings;
  // The room's own page says why play has stopped, and gives the score.
  if (room && view.status === "playing" && !(await mayPlayIn(c.env.service, player, room)))
    return c.redirect(joinPath(room), 303);
  const { turn, type, text = "", stale, order } = c.req.query();
  // A single letter was a key, and does not belong in the field.
  const draft = text.length > 1 ? text : "";
  if (stale === String(view.turn)) return gamePage(c, view, { notice: MOVED_ELSEWHERE, draft });
  if (turn !== String(view.turn) || view.status !== "playing")
    return gamePage(c, view, { order: Number.parseInt(order ?? "", 10) || 0 });
  const action: Action = type === "hint" ? { type } : { type: "guess", text };
  const refusal = await refusalFor(c.env.service, player, view.id, action);
  return gamePage(c, view, { notice: refusal && refusalText(refusal, view.language), draft });
});

play.post("/games/:id/moves", async (c) => {
  const id = c.req.param("id");
  const move = readFields(MoveRequest, { type: "guess", ...(await formOf(c)) }, ["turn"]);
  const player = await returningVisitor(c);
  try {
    await makeMove(c.env.service, player, id, move.turn, move);
    return c.redirect(gamePath(id), 303);
  } catch (error) {
    if (!(error instanceof Problem) || ![403, 409, 422].includes(error.status)) throw error;
    const query = new URLSearchParams({ ...move, turn: String(move.turn) });
    if (error.code === "stale-turn") query.set("stale", String((await viewGame(c.env.service, player, id)).turn));
    return c.redirect(`${gamePath(id)}?${query}`, 303);
  }
});
