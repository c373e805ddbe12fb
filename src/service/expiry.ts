import { DAY_MS } from "../engine/daily.ts";
import { findIdleClass } from "../store/classes.ts";
import {
  deleteAbandonedGames,
  deleteExpiredTransfers,
  deleteIdlePlayers,
  deleteOldRooms,
  playersAfter,
} from "../store/expiry.ts";
import type { Db } from "../store/store.ts";
import { CLASS_DAYS } from "./classes.ts";
import { removeClass } from "./roster.ts";
import { type Service, TERMINAL_PLAYER } from "./service.ts";

export const ROOM_DAYS = 30;
const UNFINISHED_DAYS = 30;
/** By then the player's cookie has run out. */
const IDLE_DAYS = 400;
const EMPTY_DAYS = 30;

/** Deletes what has been kept long enough, and says how much. Several servers may do so at once. */
export async function expireOldData(service: Service, signal?: AbortSignal): Promise<Record<string, number>> {
  const { store, now } = service;
  const daysAgo = (days: number): number => now() - days * DAY_MS;
  async function inBatches(remove: (db: Db, time: number) => Promise<number>, time: number): Promise<number> {
    let total = 0;
    for (let count = 1; count > 0 && !signal?.aborted; total += count)
      count = await store.write((db) => remove(db, time));
    return total;
  }

  const gone = {
    rooms: await inBatches(deleteOldRooms, daysAgo(ROOM_DAYS)),
    games: await inBatches(deleteAbandonedGames, daysAgo(UNFINISHED_DAYS)),
    codes: await inBatches(deleteExpiredTransfers, now()),
    classes: 0,
    players: 0,
  };
  while (!signal?.aborted) {
    const idle = await findIdleClass(store.db, daysAgo(CLASS_DAYS));
    if (!idle) break;
    await removeClass(service, idle);
    gone.classes++;
  }
  let last: string | undefined = "";
  while (last !== undefined && !signal?.aborted) {
    const page: string[] = await playersAfter(store.db, last, daysAgo(EMPTY_DAYS));
    const ids = page.filter((id) => id !== TERMINAL_PLAYER);
    if (ids.length > 0) gone.players += await store.write((db) => deleteIdlePlayers(db, ids, daysAgo(IDLE_DAYS)));
    last = page.at(-1);
  }
  return gone;
}
