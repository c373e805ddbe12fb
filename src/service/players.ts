import { LRUCache } from "lru-cache";
import { Problem } from "../codes.ts";
import { onceEach } from "../engine/once-each.ts";
import { findGames } from "../store/games.ts";
import {
  deletePlayer,
  insertPlayer,
  insertToken,
  mergePlayers,
  playerExists,
  playerIdForToken,
  saveTransfer,
  takeTransfer,
} from "../store/players.ts";
import { findMembers } from "../store/rooms.ts";
import { ownChallenges } from "./challenges.ts";
import { systemTimeZone } from "./daily.ts";
import { gameView } from "./games.ts";
import { hashSecret, newSecret, orderedId, randomId, typedCode } from "./ids.ts";
import { findList, ownLists } from "./lists.ts";
import { hostedRooms } from "./rooms.ts";
import { type Player, type Service, TERMINAL_PLAYER } from "./service.ts";
import { statsOf } from "./stats.ts";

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

const knownTokensOf = onceEach(
  (_service: Service) => new LRUCache<string, string>({ max: 20_000, ttl: TOKEN_MEMORY_MS }),
);

export async function playerWithToken(service: Service, token: string): Promise<Player | undefined> {
  const known = knownTokensOf(service);
  const remembered = known.get(token);
  const id = remembered ?? (await playerIdForToken(service.store.db, hashSecret(token)));
  if (!remembered) known.set(token, id);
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

export const TRANSFER_MINUTES = 15;
const CODE_LENGTH = 10;

export async function createTransferCode({ store, now }: Service, player: Player): Promise<string> {
  const code = randomId(CODE_LENGTH).toUpperCase();
  await store.write((db) => saveTransfer(db, player.id, hashSecret(code), now() + TRANSFER_MINUTES * 60_000));
  return `${code.slice(0, 5)}-${code.slice(5)}`;
}

/** Returns a token for the code's player, who also gains whatever was played on this device. */
export async function redeemTransferCode(service: Service, here: Player, code: string): Promise<string> {
  const { store, now } = service;
  const token = newSecret();
  const redeemed = await store.write(async (db) => {
    const id = await takeTransfer(db, hashSecret(typedCode(code)), now());
    if (!id) return false;
    if (here.id && here.id !== id) {
      await mergePlayers(db, here.id, id);
      await deletePlayer(db, here.id);
    }
    await insertToken(db, hashSecret(token), id);
    return true;
  });
  if (!redeemed) throw new Problem({ code: "wrong-code" });
  knownTokensOf(service).clear();
  return token;
}

/** All that is stored about a player. Games are given as views, so an unfinished one keeps its secret. */
export async function exportPlayer(service: Service, player: Player): Promise<object> {
  const games = await findGames(service.store.db, { player_id: player.id });
  return {
    stats: await statsOf(service, player),
    games: games.map((game) => ({ ...gameView(service, game), moves: game.state.moves })),
    challenges: await ownChallenges(service, player),
    roomsHosted: (await hostedRooms(service, player)).map(({ code, list, game, state }) => ({
      code,
      title: list.title,
      game,
      state,
    })),
    roomsJoined: (await findMembers(service.store.db, { player_id: player.id })).map(({ room, name, score }) => ({
      room,
      name,
      score,
    })),
    lists: await Promise.all((await ownLists(service, player)).map(({ id }) => findList(service, id))),
  };
}

export async function forgetPlayer(service: Service, player: Player): Promise<void> {
  await service.store.write(async (db, announce) => {
    for (const { room } of await findMembers(db, { player_id: player.id })) announce(room);
    await deletePlayer(db, player.id);
  });
  knownTokensOf(service).clear();
}
