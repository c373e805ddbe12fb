import { Problem } from "../codes.ts";
import type { Dealt } from "../dealing/records.ts";
import { UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import { USUAL_ROUNDS } from "../engine/match.ts";
import { type AnyGame, type GameName, type GameOptions, gameNamed, type View } from "../games/rules.ts";
import { deleteSomeGames } from "../store/games.ts";
import {
  deleteRoom,
  findMembers,
  findPuzzles,
  findRoom,
  findStanding,
  insertRoom,
  liveRoomsOf,
  type Progress,
  type RoomRow,
  roomsOf,
  type Standing,
  setRoomState,
} from "../store/rooms.ts";
import { ROOM_STATES } from "../store/schema.ts";
import { assignmentRow, storeAssignments } from "./assignments.ts";
import { requireClass, type Teacher } from "./classes.ts";
import { HOUR_MS } from "./daily.ts";
import { dealRounds } from "./deal.ts";
import { randomId, typedCode } from "./ids.ts";
import { withinLimits } from "./limits.ts";
import { checkReader, type Editor, requireList } from "./lists.ts";
import type { Player, Service } from "./service.ts";

export { ROOM_STATES };

const POINTS = { most: 10, least: 3, perHint: 2 };
const CODE_LENGTH = 6;
export const SCHOOL_DAY_MS = 12 * HOUR_MS;

/** Its options are the same for every player. */
export interface RoomRequest extends GameOptions {
  game: GameName;
  list: string;
  rounds?: number;
  picture?: string;
  /** Only its pupils can join, under their own names, and their results join its own. */
  class?: string;
}

/** All that a front is given of a room. */
export interface Room {
  code: string;
  game: GameName;
  /** As it was when the room opened. */
  list: { id: string; title: string };
  rounds: number;
  state: RoomRow["state"];
  picture?: string;
  /** Where its results go, if it was opened for a class. */
  assignment?: string;
}

function asRoom({ code, game, list_id, title, rounds, state, picture, assignment_id }: RoomRow): Room {
  return {
    code,
    game,
    list: { id: list_id, title },
    rounds,
    state,
    picture: picture ?? undefined,
    assignment: assignment_id ?? undefined,
  };
}

/**
 * A host sees the room's words, so needs the right to read the list. They are dealt now, so that later edits to it
 * change nothing. A short list gives fewer rounds.
 */
export async function createRoom(
  service: Service,
  host: Editor & Teacher,
  { game, list: listId, rounds = USUAL_ROUNDS, picture, class: classId, ...options }: RoomRequest,
): Promise<{ code: string; rounds: number }> {
  const schoolClass = classId === undefined ? undefined : await requireClass(service, host, classId);
  await checkReader(service, host, listId);
  const list = await requireList(service, listId);
  const setup = { ...options, intendedOnly: schoolClass !== undefined };
  const { puzzles, findEntries } = await dealRounds(service, gameNamed(game), list, setup, { rounds });
  const created_at = service.now();
  const row =
    schoolClass &&
    assignmentRow(
      { game, options, list, entries: findEntries(), puzzles: puzzles.length },
      {
        id: randomId(12),
        class_id: schoolClass.id,
        kind: "room",
        starts: schoolClass.today,
        due: schoolClass.today,
        created_at,
      },
    );
  const room: Omit<RoomRow, "code"> = {
    player_id: host.id,
    game,
    list_id: list.id,
    title: list.title,
    picture: picture ?? list.picture ?? null,
    rounds: puzzles.length,
    state: "open",
    created_at,
    assignment_id: row?.id ?? null,
  };
  return service.store.write(async (db) => {
    if (row) await storeAssignments(service, db, row.class_id, [{ row }]);
    return withinLimits(db, [host.id], async () => {
      for (;;) {
        const code = randomId(CODE_LENGTH).toUpperCase();
        if (await insertRoom(db, { code, ...room }, puzzles)) return { code, rounds: room.rounds };
      }
    });
  });
}

/** The rooms of a pupil's class that were opened today, and that they have not finished or been removed from. */
export async function classRoomsFor({ store, now }: Service, pupil: Player): Promise<Room[]> {
  const seats = await findMembers(store.db, { player_id: pupil.id });
  const isOver = ({ code, rounds }: RoomRow): boolean =>
    seats.some(({ room, removed, solved, failed }) => room === code && (removed || solved + failed >= rounds));
  const live = await liveRoomsOf(store.db, pupil.classId ?? "", now() - SCHOOL_DAY_MS);
  return live.filter((room) => !isOver(room)).map(asRoom);
}

export async function requireRoom({ store }: Service, code: string): Promise<Room> {
  const room = await findRoom(store.db, typedCode(code));
  if (!room) throw new Problem({ code: "not-found", thing: "room" });
  return asRoom(room);
}

/** To anyone but its host, a room does not exist. */
export async function hostedRoom({ store }: Service, host: Player, code: string): Promise<Room> {
  const room = await findRoom(store.db, typedCode(code));
  if (room?.player_id !== host.id) throw new Problem({ code: "not-found", thing: "room" });
  return asRoom(room);
}

export async function hostedRooms(
  { store }: Service,
  host: Player,
): Promise<(Room & { openedAt: number; players: number })[]> {
  return (await roomsOf(store.db, host.id)).map((row) => ({
    ...asRoom(row),
    openedAt: row.created_at,
    players: row.players,
  }));
}

export async function changeRoom(service: Service, host: Player, code: string, state: RoomRow["state"]): Promise<void> {
  const room = await hostedRoom(service, host, code);
  if (room.state === "ended" && state !== "ended") throw new Problem({ code: "room-ended" });
  await service.store.write(async (db, announce) => {
    await setRoomState(db, room.code, state);
    announce(room.code);
  });
}

/** Its nicknames and games go with it. */
export async function removeRoom(service: Service, host: Player, code: string): Promise<void> {
  const room = await hostedRoom(service, host, code);
  while (await service.store.write((db) => deleteSomeGames(db, { room: room.code })));
  await service.store.write(async (db, announce) => {
    await deleteRoom(db, room.code);
    announce(room.code);
  });
}

/** Why a member may no longer play, if they may not. */
function barrierFor({ removed, state }: Standing): Problem | undefined {
  if (removed) return new Problem({ code: "removed-from-room" });
  return state === "ended" ? new Problem({ code: "room-ended" }) : undefined;
}

/** Refuses a player who may not play in a room. */
export async function standingIn({ store }: Service, player: Player, code: string): Promise<Standing> {
  const standing = await findStanding(store.db, code, player.id);
  if (!standing) throw new Problem({ code: "not-found", thing: "room" });
  const barrier = barrierFor(standing);
  if (barrier) throw barrier;
  return standing;
}

/** The seat in which the player may play, if there is one. */
export async function playableSeat({ store }: Service, player: Player, code: string): Promise<string | undefined> {
  const standing = await findStanding(store.db, code, player.id);
  return standing && !barrierFor(standing) ? standing.seat : undefined;
}

/**
 * The word that the player has reached or, when all are done, the last.
 * @package
 */
export async function dealInRoom(service: Service, player: Player, game: AnyGame, code: string): Promise<Dealt> {
  await standingIn(service, player, code);
  const room = await requireRoom(service, code);
  if (room.game !== game.name) throw new Problem({ code: "invalid-request/room-game", game: room.game });
  const [member] = await findMembers(service.store.db, { room: code, player_id: player.id });
  const { solved = 0, failed = 0, word_order = "[]" } = member ?? {};
  const word: number = JSON.parse(word_order)[Math.min(solved + failed, room.rounds - 1)];
  const puzzle = (await findPuzzles(service.store.db, code))[word];
  if (!puzzle) throw new Problem({ code: "not-found", thing: "room" });
  return {
    state: { puzzle, moves: [] },
    slot: `room ${code} ${word}`,
    tally: { solved, failed, total: room.rounds },
    language: room.assignment ? UNKNOWN_LANGUAGE : service.packs.list(room.list.id)?.language,
  };
}

/** What a game adds to its player's place on the scoreboard, as it stands. `score` is the rules' own, for a win. */
export function progressFrom({ game, status, hintsUsed }: View, score: number): Progress {
  const { bestScore, scorePerHint = 0 } = gameNamed(game);
  const slips = score - bestScore - scorePerHint * hintsUsed;
  const points = Math.max(POINTS.least, POINTS.most - slips - POINTS.perHint * hintsUsed);
  return { solved: Number(status === "won"), failed: Number(status === "lost"), score: status === "won" ? points : 0 };
}
