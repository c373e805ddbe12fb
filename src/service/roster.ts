import { Problem } from "../codes.ts";
import { orderedId } from "../dealing/ordered-ids.ts";
import { tidy } from "../engine/lists.ts";
import type { Enrolment } from "../import/roster.ts";
import { assignmentsOf, giveHomework, renameGroup, takeBackHomework } from "../store/assignments.ts";
import { deleteClass, findPupils, insertClass, insertPupil, type PupilRow, updatePupil } from "../store/classes.ts";
import { deleteSomeGames } from "../store/games.ts";
import { deletePlayer, insertPlayer } from "../store/players.ts";
import { updateSeat } from "../store/rooms.ts";
import type { Db } from "../store/store.ts";
import { findResults } from "../store/word-results.ts";
import { changeClass, className, type SchoolClass } from "./classes.ts";
import { localDate } from "./daily.ts";
import { hashSecret, idFrom, newSecret } from "./ids.ts";
import { withinLimits } from "./limits.ts";
import { forgetTokens } from "./players.ts";
import { isNameLike, MAX_NAME_LENGTH, nameKey, seatsOf } from "./seats.ts";
import type { Player, Service } from "./service.ts";
import { newCode, printedCode } from "./sign-in.ts";

// Who is in a class, and in which group.

const MOST = { pupils: 100, groups: 12 };

/** All that a teacher is given of a pupil. */
export interface Pupil {
  id: string;
  name: string;
  /** Empty for none. */
  group: string;
  /** As it is printed on their card. */
  code: string;
}

function asPupil({ id, name, group_name, code }: PupilRow): Pupil {
  return { id, name, group: group_name, code: printedCode(code) };
}

/** In the order that they were added. */
export async function pupilsIn({ store }: Service, { id }: Pick<SchoolClass, "id">): Promise<Pupil[]> {
  return (await findPupils(store.db, { class_id: id })).map(asPupil);
}

export async function requirePupil({ store }: Service, { id: class_id }: SchoolClass, id: string): Promise<Pupil> {
  const [row] = await findPupils(store.db, { id, class_id });
  if (!row) throw new Problem({ code: "not-found", thing: "pupil" });
  return asPupil(row);
}

export function groupsOf(pupils: readonly Pupil[]): string[] {
  return [...new Set(pupils.map(({ group }) => group))].filter(Boolean);
}

const isSame = (one: string, other: string): boolean => nameKey(one) === nameKey(other);

function checkedName({ packs }: Service, text: string): string {
  const name = tidy(text);
  if (isNameLike(packs, name)) return name;
  throw new Problem({ code: "invalid-name/in-class", name: name.slice(0, 2 * MAX_NAME_LENGTH), most: MAX_NAME_LENGTH });
}

/** A name and a group that are fit to stand beside the others'. Two pupils of one name could not tell which is theirs. */
function placeAmong(
  service: Service,
  others: readonly PupilRow[],
  given: Enrolment,
): Pick<PupilRow, "name" | "group_name"> {
  const name = checkedName(service, given.name);
  if (others.some((other) => isSame(other.name, name))) throw new Problem({ code: "name-taken/in-class", name });
  const group = tidy(given.group ?? "") && checkedName(service, given.group ?? "");
  const groups = groupsOf(others.map(asPupil));
  const known = groups.find((each) => isSame(each, group));
  if (group && !known && groups.length >= MOST.groups)
    throw new Problem({ code: "too-many/in-class", things: "groups", most: MOST.groups });
  return { name, group_name: known ?? group };
}

/**
 * Gives a pupil what their class and group have still to do, and takes back another group's. One who has begun that
 * group's work for this week finishes it instead.
 */
async function followGroup(db: Db, pupil: PupilRow, today: string): Promise<void> {
  const open = (await assignmentsOf(db, pupil.class_id)).filter(({ due }) => due >= today);
  const begun = new Set((await findResults(db, { pupil_id: pupil.id })).map(({ assignment_id }) => assignment_id));
  const ofGroups = open.filter(({ kind }) => kind === "group");
  const others = ofGroups.filter(({ group_name }) => group_name !== pupil.group_name);
  const isBusy = others.some(({ id }) => begun.has(id));
  const own = ofGroups.filter(
    ({ group_name, starts }) => group_name === pupil.group_name && !(isBusy && starts <= today),
  );
  await takeBackHomework(
    db,
    others.flatMap(({ id }) => (begun.has(id) ? [] : id)),
    pupil.id,
  );
  await giveHomework(db, [...own, ...open.filter(({ kind }) => kind === "class")], [pupil.id]);
}

async function enrol(
  service: Service,
  db: Db,
  { id: class_id, today }: Pick<SchoolClass, "id" | "today">,
  newcomers: readonly Enrolment[],
): Promise<void> {
  const pupils = await findPupils(db, { class_id });
  if (newcomers.length === 0) throw new Problem({ code: "invalid-request/no-pupils" });
  if (pupils.length + newcomers.length > MOST.pupils)
    throw new Problem({ code: "too-many/in-class", things: "pupils", most: MOST.pupils });
  for (const given of newcomers) {
    const pupil = { ...placeAmong(service, pupils, given), id: orderedId(service.now()), class_id, code: newCode() };
    await insertPlayer(db, pupil.id, service.now());
    await insertPupil(db, pupil);
    await followGroup(db, pupil, today);
    pupils.push(pupil);
  }
}

export interface ClassRequest {
  name: string;
  pupils: readonly Enrolment[];
  /** Where its days begin and end. */
  timeZone: string;
}

/** The key is stored only as a hash. The same request with the same secret `ticket` is the same class. */
export async function createClass(
  service: Service,
  teacher: Player,
  { name, pupils, timeZone }: ClassRequest,
  ticket = newSecret(),
): Promise<{ id: string; key: string }> {
  const key = hashSecret(JSON.stringify([ticket, name, pupils]));
  const [id, now] = [idFrom(key, 12), service.now()];
  const row = {
    id,
    player_id: teacher.id,
    key_hash: hashSecret(key),
    link_kept: 0,
    name: className(name),
    time_zone: timeZone,
    device_key: newSecret(),
    device_code: null,
    device_code_until: 0,
    active_at: now,
    created_at: now,
  };
  await service.store.write((db) =>
    withinLimits(db, [teacher.id], async () => {
      if (await insertClass(db, row)) await enrol(service, db, { id, today: localDate(now, timeZone) }, pupils);
    }),
  );
  return { id, key };
}

/** All or none. */
export function addPupils(service: Service, schoolClass: SchoolClass, pupils: readonly Enrolment[]): Promise<void> {
  return changeClass(service, schoolClass.id, (db) => enrol(service, db, schoolClass, pupils));
}

/** Renames pupils, or moves them to a group. A whole group that moves to a new name takes its assignments along. */
export function changePupils(
  service: Service,
  { id: class_id, today }: SchoolClass,
  ids: readonly string[],
  { name, group }: { name?: string; group: string },
): Promise<void> {
  return changeClass(service, class_id, async (db, announce) => {
    const all = await findPupils(db, { class_id });
    const [chosen, others] = [all.filter(({ id }) => ids.includes(id)), all.filter(({ id }) => !ids.includes(id))];
    if (chosen.length === 0) throw new Problem({ code: "invalid-request/no-pupils" });
    const [from, second] = new Set(chosen.map(({ group_name }) => group_name));
    const keepsApart = others.every(({ group_name }) => group_name !== from && !isSame(group_name, tidy(group)));
    const wasSet = (await assignmentsOf(db, class_id)).some(({ group_name }) => group_name === tidy(group));
    if (from && second === undefined && keepsApart && tidy(group) && !wasSet)
      await renameGroup(db, class_id, from, tidy(group));

    for (const pupil of chosen) {
      const place = placeAmong(service, others, { name: name ?? pupil.name, group });
      await updatePupil(db, pupil.id, place);
      if (place.group_name !== pupil.group_name) await followGroup(db, { ...pupil, ...place }, today);
      for (const seat of (await seatsOf(db, pupil)).filter((seat) => seat.name === pupil.name)) {
        await updateSeat(db, seat, { name: place.name });
        announce(seat.room, seat.seat);
      }
    }
  });
}

/** Everything about them goes: their name, card, games, results and seats. */
export async function removePupil(service: Service, { id }: Pick<Pupil, "id">): Promise<void> {
  const { store } = service;
  while (await store.write((db) => deleteSomeGames(db, { player_id: id })));
  await store.write(async (db, announce) => {
    for (const { room, player_id } of await seatsOf(db, { id })) {
      // It may be a stand-in's.
      await deletePlayer(db, player_id);
      announce(room);
    }
    await deletePlayer(db, id);
  });
  forgetTokens(service);
}

/** The class goes last, so that it can be deleted again if this is cut short. */
export async function removeClass(service: Service, { id }: Pick<SchoolClass, "id">): Promise<void> {
  for (const pupil of await pupilsIn(service, { id })) await removePupil(service, pupil);
  await service.store.write((db) => deleteClass(db, id));
}
