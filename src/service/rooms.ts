import { Problem } from "../codes.ts";
import { characters, fold } from "../engine/alphabet.ts";
import type { Puzzle } from "../engine/game.ts";
import { levelOfList, tidy, type WordList } from "../engine/lists.ts";
import type { Packs } from "../engine/pack.ts";
import { shuffled } from "../engine/random.ts";
import { dealLap } from "../engine/run.ts";
import { type AnyGame, type GameName, gameNamed, type View } from "../games/rules.ts";
import {
  deleteRoom,
  findMembers,
  findPuzzles,
  findRoom,
  findStanding,
  insertMember,
  insertRoom,
  type MemberRow,
  markRemoved,
  type Progress,
  type RoomRow,
  roomsOf,
  type Standing,
  setRoomState,
} from "../store/rooms.ts";
import { ROOM_STATES } from "../store/schema.ts";
import { type Dealt, requireDeck } from "./deal.ts";
import { orderedId, randomId, typedCode } from "./ids.ts";
import { type Editor, readableList } from "./lists.ts";
import type { Player, Service } from "./service.ts";

export { ROOM_STATES };

export const MAX_ROUNDS = 50;
export const USUAL_ROUNDS = 10;
export const MAX_NAME_LENGTH = 32;
const MAX_MEMBERS = 200;
const POINTS = { most: 10, least: 3, perHint: 2 };
const MAX_ROOMS = 200;
const CODE_LENGTH = 6;

export interface RoomRequest {
  game: GameName;
  list: string;
  rounds?: number;
  picture?: string;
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
}

/** All that a front is given of someone's place in a room. */
export type Member = Pick<MemberRow, "seat" | "name" | "solved" | "failed" | "score"> & { removed: boolean };

function asRoom({ code, game, list_id, title, rounds, state, picture }: RoomRow): Room {
  return { code, game, list: { id: list_id, title }, rounds, state, picture: picture ?? undefined };
}

function asMember({ seat, name, solved, failed, score, removed }: MemberRow): Member {
  return { seat, name, solved, failed, score, removed: removed === 1 };
}

/** Dealt once for the whole room, so that later edits to the list change nothing. */
function dealRounds(service: Service, name: GameName, list: WordList, rounds: number): Puzzle[] {
  const deck = requireDeck(service, gameNamed(name), list, { level: levelOfList(list.id) });
  const puzzles: Puzzle[] = [];
  for (const { puzzle } of dealLap(deck, [], service.random)) if (puzzles.push(puzzle) === rounds) break;
  if (puzzles.length === 0)
    throw new Problem({ code: "refused", refusal: { refused: "no-playable-word" }, language: list.language });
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
  };
  return service.store.write(async (db) => {
    if ((await roomsOf(db, host.id)).length >= MAX_ROOMS)
      throw new Problem({ code: "too-many", things: "rooms", most: MAX_ROOMS });
    for (;;) {
      const code = randomId(CODE_LENGTH).toUpperCase();
      if (await insertRoom(db, { code, ...room }, puzzles)) return { code, rounds: room.rounds };
    }
  });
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

export async function hostedRooms({ store }: Service, host: Player): Promise<Room[]> {
  return (await roomsOf(store.db, host.id)).map(asRoom);
}

export async function changeRoom(service: Service, host: Player, code: string, state: RoomRow["state"]): Promise<void> {
  const room = await hostedRoom(service, host, code);
  if (room.state === "ended" && state !== "ended") throw new Problem({ code: "room-ended" });
  await service.store.write(async (db, announce) => {
    await setRoomState(db, room.code, state);
    announce(room.code);
  });
}

export async function removePlayer(service: Service, host: Player, code: string, seat: string): Promise<void> {
  const room = await hostedRoom(service, host, code);
  await service.store.write(async (db, announce) => {
    if (!(await markRemoved(db, room.code, seat))) throw new Problem({ code: "not-found", thing: "player" });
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

/** It will be on the classroom wall. */
function checkedName({ usual }: Packs, typed: string): string {
  const name = tidy(typed);
  if (!/[\p{L}\p{N}\p{So}]/u.test(name) || characters(name, usual.language).length > MAX_NAME_LENGTH) {
    throw new Problem({ code: "invalid-name/length", most: MAX_NAME_LENGTH });
  }
  if ([name, ...name.split(/\P{L}+/u)].some((word) => usual.isOffensive(fold(word, usual.language))))
    throw new Problem({ code: "invalid-name/offensive" });
  return name;
}

export async function findMember({ store }: Service, player: Player, room: string): Promise<Member | undefined> {
  return (await findMembers(store.db, { room, player_id: player.id })).map(asMember)[0];
}

/** Someone who is in the room already keeps their place and their name, even if it is locked. */
export async function joinRoom(
  service: Service,
  player: Player,
  room: Room,
  typedName: string,
): Promise<{ member: Member; created: boolean }> {
  const { store, now, random } = service;
  const known = await findMember(service, player, room.code);
  if (known?.removed) throw new Problem({ code: "removed-from-room" });
  if (known) return { member: known, created: false };
  if (room.state !== "open") throw new Problem({ code: room.state === "locked" ? "room-locked" : "room-ended" });

  const name = checkedName(service.packs, typedName);
  const member: MemberRow = {
    room: room.code,
    player_id: player.id,
    kept_for: null,
    seat: orderedId(now()),
    name,
    name_key: name.toLowerCase(),
    word_order: JSON.stringify(shuffled([...Array(room.rounds).keys()], random)),
    removed: 0,
    moves: 0,
    solved: 0,
    failed: 0,
    score: 0,
  };
  const created = await store.write(async (db, announce) => {
    const present = (await findMembers(db, { room: room.code })).filter(({ removed }) => !removed);
    if (present.length >= MAX_MEMBERS) throw new Problem({ code: "room-full", most: MAX_MEMBERS });
    announce(room.code, member.seat);
    return insertMember(db, member);
  });
  // It was either a double click or another player's name.
  const joined = created ? asMember(member) : await findMember(service, player, room.code);
  if (!joined) throw new Problem({ code: "name-taken" });
  return { member: joined, created };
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

export async function mayPlayIn({ store }: Service, player: Player, code: string): Promise<boolean> {
  const standing = await findStanding(store.db, code, player.id);
  return standing !== undefined && !barrierFor(standing);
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
  return { state: { puzzle, moves: [] }, slot: `room ${code} ${word}`, tally: { solved, failed, total: room.rounds } };
}

/** What a game adds to its player's place on the scoreboard, as it stands. `score` is the rules' own, for a win. */
export function progressFrom({ game, status, hintsUsed }: View, score: number): Progress {
  const points = Math.max(POINTS.least, POINTS.most - (score - gameNamed(game).bestScore) - POINTS.perHint * hintsUsed);
  return { solved: Number(status === "won"), failed: Number(status === "lost"), score: status === "won" ? points : 0 };
}
