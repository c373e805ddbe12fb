import { randomInt } from "node:crypto";
import { Problem } from "../codes.ts";
import { byPrecedence } from "../dealing/records.ts";
import { deleteGame, recordsInCommon } from "../store/games.ts";
import { findTransfer, insertToken, mergePlayers, saveTransfer, takeTransfer } from "../store/players.ts";
import { findMembers } from "../store/rooms.ts";
import type { Db } from "../store/store.ts";
import { MINUTE_MS } from "./daily.ts";
import { hashSecret, idFrom, newSecret, typedCode } from "./ids.ts";
import { withinLimits } from "./limits.ts";
import { forgetTokens } from "./players.ts";
import { setSeatAside } from "./seats.ts";
import type { Player, Service } from "./service.ts";

const CODE_MINUTES = 15;
const CODE_LENGTH = 10;

/**
 * A one-time code that lets another device in. Only its hash is stored, so it is made from the asking device's token:
 * that device is then shown the same code for as long as it lasts.
 */
export async function transferCode(
  { store, now }: Service,
  player: Player,
  token: string,
): Promise<{ code: string; minutes: number }> {
  const codeUntil = (time: number): string => idFrom(`transfer ${token} ${time}`, CODE_LENGTH).toUpperCase();
  const expiresAt = await store.write(async (db) => {
    const { hash, expires_at = 0 } = (await findTransfer(db, player.id)) ?? {};
    if (expires_at > now() + MINUTE_MS && hash === hashSecret(codeUntil(expires_at))) return expires_at;
    // A little uneven, so that a code which has just been used does not come again.
    const time = now() + CODE_MINUTES * MINUTE_MS - randomInt(10_000);
    await saveTransfer(db, player.id, hashSecret(codeUntil(time)), time);
    return time;
  });
  const code = codeUntil(expiresAt);
  return { code: `${code.slice(0, 5)}-${code.slice(5)}`, minutes: Math.round((expiresAt - now()) / MINUTE_MS) };
}

async function joinPlayers({ now }: Service, db: Db, from: string, into: string): Promise<void> {
  // A player holds one seat in a room at a time.
  const rooms = new Set((await findMembers(db, { player_id: into })).map(({ room }) => room));
  for (const member of await findMembers(db, { player_id: from }))
    if (rooms.has(member.room)) await setSeatAside(db, member, into, now());

  const records = await recordsInCommon(db, from, into);
  for (let at = 0; at < records.length; at += 2) {
    const [, outranked] = records.slice(at, at + 2).sort(byPrecedence);
    if (outranked) await deleteGame(db, outranked.id);
  }
  await mergePlayers(db, from, into);
}

/** Returns a token for the code's player, who also gains whatever was played on this device. */
export async function redeemTransferCode(service: Service, here: Player, code: string): Promise<string> {
  const { store, now } = service;
  const token = newSecret();
  const redeemed = await store.write(async (db) => {
    const id = await takeTransfer(db, hashSecret(typedCode(code)), now());
    if (!id) return false;
    if (here.id && here.id !== id) await withinLimits(db, [id, here.id], () => joinPlayers(service, db, here.id, id));
    await insertToken(db, hashSecret(token), id);
    return true;
  });
  if (!redeemed) throw new Problem({ code: "wrong-code" });
  forgetTokens(service);
  return token;
}
