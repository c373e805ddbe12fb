import { type GameName, gameNamed } from "../engine/games.ts";
import { shuffled } from "../engine/random.ts";
import { isRefusal, type Puzzle } from "../engine/types.ts";
import { problem, refusalProblem } from "../messages/problem.ts";
import { deleteRoom, findRoom, insertRoom, markRemoved, type RoomRow, roomsOf, setRoomState } from "../store/rooms.ts";
import { dealFromList, levelOfList, type WordList } from "../words/list.ts";
import { poolFor } from "../words/pool.ts";
import { randomId, typedCode } from "./ids.ts";
import { type Editor, readableList } from "./own-lists.ts";
import type { Player, Service } from "./service.ts";

export const MAX_ROUNDS = 50;
export const USUAL_ROUNDS = 10;
const MAX_ROOMS = 200;
const CODE_LENGTH = 6;

export interface RoomRequest {
  game: GameName;
  list: string;
  rounds?: number;
  picture?: WordList["picture"];
}

/** Dealt once for the whole room, so that later edits to the list change nothing. */
function dealRounds(service: Service, name: GameName, list: WordList, rounds: number): Puzzle[] {
  const game = gameNamed(name);
  const options = { level: levelOfList(list.id) };
  const puzzles: Puzzle[] = [];
  for (const entry of shuffled(poolFor(game, list, options), service.random)) {
    const state = dealFromList(game, list, entry, options, service.random);
    if (!isRefusal(state) && puzzles.push(state.puzzle) === rounds) break;
  }
  if (puzzles.length === 0) throw refusalProblem({ refused: "no-playable-word" }, list.language);
  return puzzles;
}

/** A host sees the room's words, so needs the right to read the list. A short list gives fewer rounds. */
export async function createRoom(
  service: Service,
  host: Editor,
  request: RoomRequest,
): Promise<{ code: string; rounds: number }> {
  const list = await readableList(service, host, request.list);
  const puzzles = dealRounds(service, request.game, list, request.rounds ?? USUAL_ROUNDS);
  const room: Omit<RoomRow, "code"> = {
    player_id: host.id,
    game: request.game,
    list_id: list.id,
    title: list.title,
    picture: request.picture ?? list.picture ?? null,
    rounds: puzzles.length,
    state: "open",
    created_at: service.now(),
    puzzles: JSON.stringify(puzzles),
  };
  return service.store.write(async (db) => {
    if ((await roomsOf(db, host.id)).length >= MAX_ROOMS) throw problem("too-many", "rooms", MAX_ROOMS);
    for (;;) {
      const code = randomId(CODE_LENGTH).toUpperCase();
      if (await insertRoom(db, { code, ...room })) return { code, rounds: room.rounds };
    }
  });
}

export async function requireRoom({ store }: Service, code: string): Promise<RoomRow> {
  const room = await findRoom(store.db, typedCode(code));
  if (!room) throw problem("not-found", "room");
  return room;
}

/** To anyone but its host, a room does not exist. */
export async function hostedRoom(service: Service, host: Player, code: string): Promise<RoomRow> {
  const room = await requireRoom(service, code);
  if (room.player_id !== host.id) throw problem("not-found", "room");
  return room;
}

export function hostedRooms({ store }: Service, host: Player): ReturnType<typeof roomsOf> {
  return roomsOf(store.db, host.id);
}

export async function changeRoom(service: Service, host: Player, code: string, state: RoomRow["state"]): Promise<void> {
  const room = await hostedRoom(service, host, code);
  if (room.state === "ended" && state !== "ended") throw problem("room-ended");
  await service.store.write(async (db, announce) => {
    await setRoomState(db, room.code, state);
    announce(room.code);
  });
}

export async function removePlayer(service: Service, host: Player, code: string, seat: string): Promise<void> {
  const room = await hostedRoom(service, host, code);
  await service.store.write(async (db, announce) => {
    if (!(await markRemoved(db, room.code, seat))) throw problem("not-found", "player");
    announce(room.code, seat);
  });
}

/** Its nicknames and games go with it. */
export async function removeRoom(service: Service, host: Player, code: string): Promise<void> {
  const room = await hostedRoom(service, host, code);
  await service.store.write(async (db, announce) => {
    await deleteRoom(db, room.code);
    announce(room.code);
  });
}
