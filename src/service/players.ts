import { LRUCache } from "lru-cache";
import { orderedId } from "../dealing/ordered-ids.ts";
import { onceEach } from "../engine/once-each.ts";
import { holderOfToken, insertPlayer, insertToken, playerExists } from "../store/players.ts";
import { systemTimeZone } from "./daily.ts";
import { hashSecret, newSecret } from "./ids.ts";
import { type Player, type Service, TERMINAL_PLAYER } from "./service.ts";

export async function createPlayer({ store, now }: Service): Promise<{ id: string; token: string }> {
  const id = orderedId(now());
  const token = newSecret();
  await store.write(async (db) => {
    await insertPlayer(db, id, now());
    await insertToken(db, hashSecret(token), id);
  });
  return { id, token };
}

/** Another server may take this long to learn that a card was replaced, or that a player has gone. */
const TOKEN_MEMORY_MS = 30_000;

const knownTokensOf = onceEach(
  (_service: Service) => new LRUCache<string, Player>({ max: 20_000, ttl: TOKEN_MEMORY_MS }),
);

export async function playerWithToken(service: Service, token: string): Promise<Player | undefined> {
  const known = knownTokensOf(service);
  const remembered = known.get(token);
  if (remembered) return remembered;
  const row = await holderOfToken(service.store.db, hashSecret(token));
  const player = row && { id: row.player_id, ...(row.class_id && { classId: row.class_id }) };
  known.set(token, player);
  return player;
}

/** Whoever can open the data folder. This player has no token, so cannot be reached over HTTP. */
export async function terminalPlayer({ store, now }: Service, language: string): Promise<Player> {
  if (!(await playerExists(store.db, TERMINAL_PLAYER))) {
    await store.write((db) => insertPlayer(db, TERMINAL_PLAYER, now()));
  }
  return {
    id: TERMINAL_PLAYER,
    language,
    // Looked up only when needed, as it loads the time zone data.
    get timeZone(): string {
      return systemTimeZone();
    },
  };
}

/** After a token has been deleted, or given to another player. */
export function forgetTokens(service: Service): void {
  knownTokensOf(service).clear();
}
