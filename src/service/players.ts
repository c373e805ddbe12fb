import { insertPlayer, insertToken, playerExists, playerIdForToken } from "../store/players.ts";
import { hashSecret, newSecret, orderedId } from "./ids.ts";
import type { Player, Service } from "./service.ts";

export const TERMINAL_PLAYER = "terminal";

export async function createPlayer({ store, now }: Service): Promise<{ id: string; token: string }> {
  const id = orderedId(now());
  const token = newSecret();
  await store.write(async (db) => {
    await insertPlayer(db, id, now());
    await insertToken(db, hashSecret(token), id);
  });
  return { id, token };
}

export async function playerWithToken({ store }: Service, token: string): Promise<Player | undefined> {
  const id = await playerIdForToken(store.db, hashSecret(token));
  return id ? { id } : undefined;
}

/** Whoever can open the data folder. This player has no token, so cannot be reached over HTTP. */
export async function terminalPlayer({ store, now }: Service): Promise<Player> {
  if (!(await playerExists(store.db, TERMINAL_PLAYER))) {
    await store.write((db) => insertPlayer(db, TERMINAL_PLAYER, now()));
  }
  return {
    id: TERMINAL_PLAYER,
    // Looked up only when needed, as it loads the time zone data.
    get timeZone(): string {
      return systemTimeZone();
    },
  };
}

export function systemTimeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}
