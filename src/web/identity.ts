import { problem } from "../messages/problem.ts";
import type { Editor } from "../service/own-lists.ts";
import { createPlayer, playerWithToken } from "../service/players.ts";
import type { Player } from "../service/service.ts";
import type { Ctx } from "./context.ts";
import { cookieOf, keepCookie } from "./cookies.ts";
import { timeZoneOf } from "./today.ts";

function bearerOf(c: Ctx): string | undefined {
  return c.req.header("authorization")?.match(/^bearer +(\S+)$/i)?.[1];
}

export function tokenOf(c: Ctx): string | undefined {
  return bearerOf(c) ?? cookieOf(c, "token");
}

/** The caller, by bearer token or cookie. A bearer token that is not known is an error; an old cookie is not. */
async function findCaller(c: Ctx): Promise<Player | undefined> {
  const token = tokenOf(c);
  const player = token ? await playerWithToken(c.env.service, token) : undefined;
  if (!player && bearerOf(c)) throw problem("unauthorized");
  return player;
}

export function newPlayer(c: Ctx): Promise<{ id: string; token: string }> {
  c.env.site.limits.newPlayers?.check(c)();
  return createPlayer(c.env.service);
}

export async function requireCaller(c: Ctx): Promise<Player> {
  const player = await findCaller(c);
  if (!player) throw problem("unauthorized");
  return player;
}

/** A newcomer is a player who owns nothing, and for whom nothing is stored. */
export async function callerOrNobody(c: Ctx): Promise<Player> {
  return (await findCaller(c)) ?? { id: "" };
}

/** Whoever is looking at a page. */
export async function visitor(c: Ctx): Promise<Player> {
  return { ...(await callerOrNobody(c)), timeZone: timeZoneOf(c) };
}

/** The visitor, made a player if they are not one yet. */
export async function enrolledVisitor(c: Ctx): Promise<Player> {
  const known = await visitor(c);
  const { id, token } = known.id ? { id: known.id, token: cookieOf(c, "token") } : await newPlayer(c);
  if (token) keepCookie(c, "token", token);
  return { ...known, id };
}

/** For a form that only a player can have been shown. */
export async function returningVisitor(c: Ctx): Promise<Player> {
  const player = await visitor(c);
  if (!player.id) throw problem("cookies-needed");
  return player;
}

/** The visitor, with the key of the edit link that they came by. */
export async function listEditorOf(c: Ctx): Promise<Editor> {
  return { ...(await visitor(c)), key: c.req.query("key") };
}
