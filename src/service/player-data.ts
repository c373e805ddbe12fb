import { gameView } from "../dealing/records.ts";
import type { Stats } from "../dealing/stats.ts";
import { newPace } from "../jobs/pace.ts";
import { jsonWithEntries } from "../jobs/packed-list.ts";
import { deleteSomeGames, findGames, gameIdsOf } from "../store/games.ts";
import { deleteList, findListRow } from "../store/lists.ts";
import { deletePlayer } from "../store/players.ts";
import { ownChallenges } from "./challenges.ts";
import { classesOf } from "./classes.ts";
import { ownLists } from "./lists.ts";
import { forgetTokens } from "./players.ts";
import { hostedRooms, removeRoom } from "./rooms.ts";
import { removeClass } from "./roster.ts";
import { leaveSeatsNameless, seatsOf } from "./seats.ts";
import type { Player, Service } from "./service.ts";
import { statsOf } from "./stats.ts";
import { describeList } from "./stored-lists.ts";

// A player's data as a whole. There may be a great deal of it, so it is taken a record at a time.

/** A list is sent in pieces, so that the next is read only when this one has gone. */
const PIECE_BYTES = 65_536;

async function* jsonArray<Key>(
  name: string,
  keys: Key[],
  jsonOf: (key: Key) => Promise<string | undefined>,
): AsyncGenerator<string | Buffer> {
  yield `"${name}": [`;
  let comma = "";
  const pace = newPace();
  for (const key of keys) {
    const json = await jsonOf(key);
    await pace();
    if (!json) continue;
    const bytes = Buffer.from(`${comma}\n${json}`);
    comma = ",";
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
    await pace();
  }
  yield "\n]";
}

async function* piecesAfter(service: Service, player: Player, small: object): AsyncGenerator<string | Buffer> {
  const { db } = service.store;
  yield `${JSON.stringify(small, null, 2).slice(0, -"\n}".length)},\n`;
  yield* jsonArray("games", await gameIdsOf(db, player.id), async (id) => {
    const [game] = await findGames(db, { id });
    return game && JSON.stringify({ ...gameView(game, service.packs), moves: game.state.moves });
  });
  yield ",\n";
  yield* jsonArray("lists", await ownLists(service, player), async ({ id }) => {
    const row = await findListRow(db, id);
    return row && jsonWithEntries({ ...describeList(row), entries: row.entries });
  });
  yield "\n}\n";
}

/** All that is stored about a player, as pieces of JSON. Games are given as views, so an unfinished one keeps its secret. */
export async function exportPlayer(service: Service, player: Player): Promise<AsyncGenerator<string | Buffer>> {
  const { db } = service.store;
  const [usual, ...others] = service.packs.languages;
  const statsIn = (language: string): Promise<Stats> => statsOf(service, { ...player, language });
  const small = {
    stats: await statsIn(usual),
    statsByLanguage: Object.fromEntries(await Promise.all(others.map(async (tag) => [tag, await statsIn(tag)]))),
    challenges: await ownChallenges(service, player),
    roomsHosted: (await hostedRooms(service, player)).map(({ code, list, game, state }) => ({
      code,
      title: list.title,
      game,
      state,
    })),
    classes: (await classesOf(service, player)).map(({ id, name }) => ({ id, name })),
    roomsJoined: (await seatsOf(db, player)).map(({ room, name, score }) => ({ room, name, score })),
  };
  return piecesAfter(service, player, small);
}

/** Their token goes last, so that they can ask again if this is cut short. */
export async function forgetPlayer(service: Service, player: Player): Promise<void> {
  const { store } = service;
  await leaveSeatsNameless(service, player);
  for (const { code } of await hostedRooms(service, player)) await removeRoom(service, player, code);
  for (const made of await classesOf(service, { id: player.id })) await removeClass(service, made);
  for (const { id } of await ownLists(service, player)) await store.write((db) => deleteList(db, id));
  while (await store.write((db) => deleteSomeGames(db, { player_id: player.id })));
  await store.write((db) => deletePlayer(db, player.id));
  forgetTokens(service);
}
