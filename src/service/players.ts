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

/** Another server may take this long to learn that a player has gone. Until then the token opens nothing, as nothing is theirs. */
const TOKEN_MEMORY_MS = 30_000;
const MAX_KNOWN_TOKENS = 20_000;

export async function playerWithToken(
  { store, now, knownTokens }: Service,
  token: string,
): Promise<Player | undefined> {
  const known = knownTokens.get(token);
  if (known && now() < known.until) return { id: known.id };
  const id = await playerIdForToken(store.db, hashSecret(token));
  if (!id) return undefined;
  if (knownTokens.size >= MAX_KNOWN_TOKENS) knownTokens.clear();
  knownTokens.set(token, { id, until: now() + TOKEN_MEMORY_MS });
  return { id };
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
