import { Problem } from "../codes.ts";
import { earliestIdAt, orderedId } from "../dealing/ordered-ids.ts";
import { characters, DEFAULT_LANGUAGE } from "../engine/alphabet.ts";
import { tidy } from "../engine/lists.ts";
import type { Packs } from "../engine/packs.ts";
import { shuffled } from "../engine/random.ts";
import { gameNamed } from "../games/rules.ts";
import { findAssignment, giveHomework, takeBackHomework } from "../store/assignments.ts";
import { findPupils } from "../store/classes.ts";
import { findGames } from "../store/games.ts";
import { deletePlayer, insertPlayer } from "../store/players.ts";
import {
  findMembers,
  findPuzzles,
  findSeat,
  findUnfinishedSeat,
  handSeatOver,
  insertMember,
  lockRoom,
  type MemberRow,
  updateSeat,
} from "../store/rooms.ts";
import type { Db } from "../store/store.ts";
import { deleteResults } from "../store/word-results.ts";
import { recordHomework } from "./homework.ts";
import { hostedRoom, type Room, SCHOOL_DAY_MS } from "./rooms.ts";
import type { Player, Service } from "./service.ts";

// Who sits where in a room. A player is a device, which holds one seat at a time and keeps those of earlier pupils.

export const MAX_NAME_LENGTH = 32;
const MAX_MEMBERS = 200;

/** All that a front is given of someone's place in a room. */
export type Member = Pick<MemberRow, "seat" | "name" | "solved" | "failed" | "score"> & { removed: boolean };

function asMember({ seat, name, solved, failed, score, removed }: MemberRow): Member {
  return { seat, name, solved, failed, score, removed: removed === 1 };
}

/** @package */
export function isNameLike(packs: Packs, text: string): boolean {
  return /[\p{L}\p{N}\p{So}]/u.test(text) && characters(text, packs.usual.alphabet).length <= MAX_NAME_LENGTH;
}

/** It will be on the classroom wall, where those who read either of `languages` will see it. */
function checkName(packs: Packs, languages: string[], name: string): void {
  if (!isNameLike(packs, name)) throw new Problem({ code: "invalid-name/length", most: MAX_NAME_LENGTH });
  const known = languages.flatMap((language) => packs.of(language) ?? []);
  const isName = (word: string): boolean => known.some((pack) => pack.isName(word));
  const isRude = (word: string): boolean =>
    word !== "" && known.some((pack) => pack.isOffensive(word)) && !isName(word);
  const words = name.split(/[^\p{L}\p{M}]+/u);
  // A name may be two words, of which the second is rude by itself.
  const apart = words.filter((word, at) => !isName(`${words[at - 1] ?? ""}${word}`));
  if ([words.join(""), ...apart].some(isRude)) throw new Problem({ code: "invalid-name/offensive" });
}

/**
 * Names that differ only in their capitals are one name.
 * @package
 */
export const nameKey = (name: string): string => name.toLowerCase();

/** The seat that a device holds in a room. */
export async function findMember({ store }: Service, player: Player, room: string): Promise<Member | undefined> {
  return (await findMembers(store.db, { room, player_id: player.id })).map(asMember)[0];
}

/**
 * Every seat that a device holds or keeps.
 * @package
 */
export async function seatsOf(db: Db, { id }: Player, room?: string): Promise<MemberRow[]> {
  const where = room === undefined ? {} : { room };
  return [
    ...(await findMembers(db, { ...where, player_id: id })),
    ...(await findMembers(db, { ...where, kept_for: id })),
  ];
}

/** The names that can take up a seat again on this device. */
export async function namesOnDevice({ store }: Service, player: Player, room: string): Promise<string[]> {
  return (await seatsOf(store.db, player, room)).filter(({ removed }) => !removed).map(({ name }) => name);
}

/** A room that the player joined lately, and has not finished. */
export function seatToReturnTo(
  { store, now }: Service,
  player: Player,
): Promise<{ room: string; name: string } | undefined> {
  return findUnfinishedSeat(store.db, player.id, earliestIdAt(now() - SCHOOL_DAY_MS));
}

/**
 * Gives a seat to a stand-in, so that it outlasts its device's use of it.
 * @package
 */
export async function setSeatAside(db: Db, member: MemberRow, keptFor: string | null, now: number): Promise<void> {
  const standIn = orderedId(now);
  await insertPlayer(db, standIn, now);
  await handSeatOver(db, member, { player_id: standIn, kept_for: keptFor });
}

export function closedRoom(state: Room["state"]): Problem | undefined {
  return state === "open" ? undefined : new Problem({ code: state === "locked" ? "room-locked" : "room-ended" });
}

async function checkSpace(db: Db, room: string): Promise<MemberRow[]> {
  const present = (await findMembers(db, { room })).filter(({ removed }) => !removed);
  if (present.length >= MAX_MEMBERS) throw new Problem({ code: "room-full", most: MAX_MEMBERS });
  return present;
}

function newSeat({ now, random }: Service, player: Player, room: Room, name: string): MemberRow {
  return {
    room: room.code,
    player_id: player.id,
    kept_for: null,
    seat: orderedId(now()),
    name,
    name_key: nameKey(name),
    word_order: JSON.stringify(shuffled([...Array(room.rounds).keys()], random)),
    removed: 0,
    moves: 0,
    solved: 0,
    failed: 0,
    score: 0,
  };
}

/** Seats a pupil in their class's room, under their own name. To anyone else, it does not exist. */
function joinClassRoom(service: Service, pupil: Player, room: Room): Promise<{ member: Member; created: boolean }> {
  return service.store.write(async (db, announce) => {
    const [{ name, class_id = "" } = {}] = await findPupils(db, { id: pupil.id });
    const assignment = await findAssignment(db, class_id, room.assignment ?? "");
    const state = await lockRoom(db, room.code);
    if (!name || !assignment || !state) throw new Problem({ code: "not-found", thing: "room" });
    const [held] = await findMembers(db, { room: room.code, player_id: pupil.id });
    if (held?.removed) throw new Problem({ code: "removed-from-room" });
    if (held) return { member: asMember(held), created: false };
    const closed = closedRoom(state);
    if (closed) throw closed;
    // The class keeps its names apart.
    const member = { ...newSeat(service, pupil, room, name), name_key: null };
    await insertMember(db, member);
    await giveHomework(db, [assignment], [pupil.id]);
    announce(room.code, member.seat);
    return { member: asMember(member), created: true };
  });
}

/** A name that this device has joined under gets its seat back, even in a locked room. Another gets a new one. */
export function joinRoom(
  service: Service,
  player: Player,
  room: Room,
  typedName: string,
  spoken = DEFAULT_LANGUAGE,
): Promise<{ member: Member; created: boolean }> {
  if (room.assignment) return joinClassRoom(service, player, room);
  const name = tidy(typedName);
  return service.store.write(async (db, announce) => {
    const state = await lockRoom(db, room.code);
    if (!state) throw new Problem({ code: "not-found", thing: "room" });
    const seats = await seatsOf(db, player, room.code);
    const known = seats.find((seat) => !seat.removed && nameKey(seat.name) === nameKey(name));
    const held = seats.find(({ player_id }) => player_id === player.id);
    if (known && known === held) return { member: asMember(known), created: false };
    if (held) await setSeatAside(db, held, player.id, service.now());
    if (known) {
      await handSeatOver(db, known, { player_id: player.id, kept_for: null });
      await deletePlayer(db, known.player_id);
      return { member: asMember(known), created: false };
    }

    // Otherwise a pupil who was removed would only need another name.
    const barrier = seats.some(({ removed }) => removed)
      ? new Problem({ code: "removed-from-room" })
      : closedRoom(state);
    if (barrier) throw barrier;
    const [first] = await findPuzzles(db, room.code);
    checkName(service.packs, [spoken, first?.language ?? spoken], name);
    await checkSpace(db, room.code);
    const member = newSeat(service, player, room, name);
    if (!(await insertMember(db, member))) throw new Problem({ code: "name-taken" });
    announce(room.code, member.seat);
    return { member: asMember(member), created: true };
  });
}

/** Takes a seat's results out of its class's, or puts them back from its games. */
async function countForClass(
  { now }: Service,
  db: Db,
  member: MemberRow,
  assignment_id: string,
  counts: boolean,
): Promise<void> {
  const key = { assignment_id, pupil_id: member.player_id };
  await deleteResults(db, key);
  await takeBackHomework(db, [assignment_id], member.player_id);
  const [{ class_id = "" } = {}] = await findPupils(db, { id: member.player_id });
  const assignment = counts && (await findAssignment(db, class_id, assignment_id));
  if (!assignment) return;
  await giveHomework(db, [assignment], [member.player_id]);
  for (const { game, state } of await findGames(db, { room: member.room, player_id: member.player_id }))
    if (state.moves.length > 0)
      await recordHomework(db, key, { game: gameNamed(game), state, drills: false, now: now() });
}

/** Takes a pupil off the scoreboard and out of the results, or lets them back as they were. Meanwhile their name is free. */
export async function setRemoved(
  service: Service,
  host: Player,
  code: string,
  seat: string,
  removed: boolean,
): Promise<void> {
  const room = await hostedRoom(service, host, code);
  await service.store.write(async (db, announce) => {
    await lockRoom(db, room.code);
    const member = await findSeat(db, room.code, seat);
    if (!member) throw new Problem({ code: "not-found", thing: "player" });
    if (member.removed === Number(removed)) return;
    const key = nameKey(member.name);
    const hasName =
      !removed && (await checkSpace(db, room.code)).every(({ name_key }) => name_key !== key) && key !== "";
    await updateSeat(db, member, { removed: Number(removed), name_key: hasName ? key : null });
    if (room.assignment) await countForClass(service, db, member, room.assignment, !removed);
    // Someone who comes back takes their old place in the order.
    announce(room.code, removed ? seat : undefined);
  });
}

/**
 * Cuts a device's seats loose from it and from their names. Their results stay, or a pupil could learn every word and
 * leave no trace.
 * @package
 */
export async function leaveSeatsNameless({ store, now }: Service, player: Player): Promise<void> {
  for (const member of await seatsOf(store.db, player)) {
    await store.write(async (db, announce) => {
      await updateSeat(db, member, { name: "", name_key: null, kept_for: null });
      if (member.player_id === player.id) await setSeatAside(db, member, null, now());
      announce(member.room, member.seat);
    });
  }
}
