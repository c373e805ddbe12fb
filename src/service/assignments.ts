import { Problem } from "../codes.ts";
import { requireDate } from "../dealing/dailies.ts";
import { addDays } from "../engine/daily.ts";
import type { Entry } from "../engine/game.ts";
import { extraKeysIn, type WordList } from "../engine/lists.ts";
import { type GameName, type GameOptions, gameNamed } from "../games/rules.ts";
import {
  type AssignmentHead,
  type AssignmentRow,
  assignmentsOf,
  deleteAssignment,
  findAssignment,
  giveHomework,
  homeworkIn,
  insertAssignment,
  setDates,
} from "../store/assignments.ts";
import { findClasses, findPupils, type PupilRow } from "../store/classes.ts";
import type { Db } from "../store/store.ts";
import { changeClass, holdClass, type SchoolClass } from "./classes.ts";
import { dealRounds } from "./deal.ts";
import { hashSecret, idFrom, newSecret } from "./ids.ts";
import { withinLimits } from "./limits.ts";
import { checkReader, type Editor, requireList } from "./lists.ts";
import type { Service } from "./service.ts";

const MAX_ASSIGNMENTS = 1000;
const MAX_WORDS = 200;
/** A built-in list is too long to be set whole. */
export const BUILT_IN_WORDS = 20;

/** What is played: some of a list's words, in a game. */
export interface Lesson {
  game: GameName;
  options: GameOptions;
  list: WordList;
  entries: Entry[];
  puzzles: number;
}

/** All that a front is given of an assignment, but for its words. */
export interface Assignment {
  id: string;
  kind: AssignmentRow["kind"];
  group: string;
  game: GameName;
  options: GameOptions;
  list: { id: string; title: string };
  language: string;
  from: string;
  due: string;
  size: number;
}

/** @package */
export function asAssignment(head: AssignmentHead): Assignment {
  const { id, kind, group_name, game, list_id, title, language, starts, due, size } = head;
  const options = JSON.parse(head.options);
  return {
    id,
    kind,
    group: group_name,
    game,
    options,
    list: { id: list_id, title },
    language,
    from: starts,
    due,
    size,
  };
}

/**
 * The words that an assignment was set with.
 * @package
 */
export function keptList({ list }: Pick<AssignmentRow, "list">): WordList {
  return JSON.parse(list);
}

type Placing = Pick<AssignmentRow, "id" | "class_id" | "kind" | "starts" | "due" | "created_at"> &
  Partial<AssignmentRow>;

/** @package */
export function assignmentRow({ game, options, list, entries, puzzles }: Lesson, placing: Placing): AssignmentRow {
  const { facts: _facts, ...rest } = list;
  const kept: WordList = { ...rest, kind: "own", entries, extraKeys: extraKeysIn(gameNamed(game), list) };
  const own = gameNamed(game).options;
  return {
    group_name: "",
    pupil_id: null,
    game,
    options: JSON.stringify(Object.fromEntries(Object.entries(options).filter(([name]) => own.includes(name)))),
    list_id: list.id,
    title: list.title,
    language: list.language,
    size: entries.length,
    puzzles,
    left_out: "[]",
    list: JSON.stringify(kept),
    ...placing,
  };
}

/**
 * Inside a write. Their words count against the limits of whoever made the class.
 * @package
 */
export async function storeAssignments(
  service: Service,
  db: Db,
  classId: string,
  rows: { row: AssignmentRow; pupils?: readonly string[] }[],
  replaced: readonly Assignment[] = [],
): Promise<void> {
  const [{ player_id: owner = "" } = {}] = await findClasses(db, "id", [classId]);
  await withinLimits(db, [owner], async () => {
    await holdClass(service, db, classId);
    for (const { id } of replaced) await deleteAssignment(db, id);
    const all = await findPupils(db, { class_id: classId });
    for (const { row, pupils } of rows)
      if (await insertAssignment(db, row)) await giveHomework(db, [row], audienceOf(row, all, pupils));
  });
  if ((await assignmentsOf(db, classId)).length > MAX_ASSIGNMENTS)
    throw new Problem({ code: "too-many/in-class", things: "assignments", most: MAX_ASSIGNMENTS });
}

function audienceOf({ kind, group_name }: AssignmentRow, all: PupilRow[], chosen: readonly string[] = []): string[] {
  // Pupils get a room's as they join it.
  if (kind === "room") return [];
  const ids = all.filter((pupil) => kind !== "group" || pupil.group_name === group_name).map(({ id }) => id);
  if (chosen.some((id) => !ids.includes(id))) throw new Problem({ code: "not-found", thing: "pupil" });
  const audience = kind === "pupils" ? [...new Set(chosen)] : ids;
  if (audience.length === 0) throw new Problem({ code: "invalid-request/no-pupils" });
  return audience;
}

/** For the whole class, unless it names a group or pupils. It runs for a week from today, unless it has dates. */
export interface AssignmentRequest extends GameOptions {
  game: GameName;
  list: string;
  group?: string;
  pupils?: string[];
  from?: string;
  due?: string;
}

function datesOf(given: Pick<AssignmentRequest, "from" | "due">, today: string): Pick<AssignmentRow, "starts" | "due"> {
  const from = requireDate(given.from ?? today);
  const due = requireDate(given.due ?? addDays(from, 6));
  if (due >= from) return { starts: from, due };
  if (given.from === undefined) return { starts: due, due };
  throw new Problem({ code: "invalid-request/due", from, due });
}

async function lessonOn(service: Service, list: WordList, game: GameName, options: GameOptions): Promise<Lesson> {
  const isOwn = list.kind === "own";
  if (isOwn && list.entries.length > MAX_WORDS)
    throw new Problem({ code: "list-too-large/assignment", title: list.title, most: MAX_WORDS });
  const words = isOwn ? MAX_WORDS : BUILT_IN_WORDS;
  const { puzzles, findEntries } = await dealRounds(service, gameNamed(game), list, options, { words }).catch(
    (error) => {
      throw error instanceof Problem && isOwn && !("list" in error.fault)
        ? new Problem(error.fault, list.title)
        : error;
    },
  );
  return { game, options, list, entries: findEntries(), puzzles: puzzles.length };
}

/**
 * Sets all or none, and returns their ids. The same request with the same `ticket` is the same assignment, however
 * often it is sent. Those that are `replaced` go in the same step.
 */
export async function setAssignments(
  service: Service,
  teacher: Editor,
  { id: class_id, today }: SchoolClass,
  requests: readonly AssignmentRequest[],
  { ticket = newSecret(), replaced }: { ticket?: string; replaced?: readonly Assignment[] } = {},
): Promise<string[]> {
  const rows: { row: AssignmentRow; pupils?: string[] }[] = [];
  for (const request of requests) {
    const { game, list: listId, group = "", pupils, from, due, ...options } = request;
    const dates = datesOf({ from, due }, today);
    await checkReader(service, teacher, listId);
    const list = await requireList(service, listId);
    const lesson = await lessonOn(service, list, game, options);
    const own = list.kind === "own" ? list.entries : [];
    const row = assignmentRow(lesson, {
      id: idFrom(hashSecret(JSON.stringify([ticket, class_id, request, dates, own])), 12),
      class_id,
      kind: pupils ? "pupils" : group ? "group" : "class",
      group_name: pupils ? "" : group,
      ...dates,
      left_out: JSON.stringify(own.filter((entry) => !lesson.entries.includes(entry)).map(({ word }) => word)),
      created_at: service.now() + rows.length,
    });
    rows.push({ row, pupils });
  }
  await service.store.write((db) => storeAssignments(service, db, class_id, rows, replaced));
  return rows.map(({ row }) => row.id);
}

/** Of words: how many were set, how many of those have been asked, and how many were known at the first go. */
export interface Counts {
  size: number;
  asked: number;
  known: number;
}

export interface ListedAssignment extends Assignment {
  leavesOut: boolean;
  /** By the id of each pupil who has it. */
  shares: Map<string, Counts>;
}

/** All that a class was set, the earliest first. It reads one row for each pupil and assignment, and no word. */
export async function assignmentsIn({ store }: Service, { id }: SchoolClass): Promise<ListedAssignment[]> {
  const found = new Map<string, ListedAssignment>();
  for (const head of await assignmentsOf(store.db, id))
    found.set(head.id, { ...asAssignment(head), leavesOut: head.leavesOut === 1, shares: new Map() });
  for (const { assignment_id, pupil_id, asked, known } of await homeworkIn(store.db, id)) {
    const assignment = found.get(assignment_id);
    assignment?.shares.set(pupil_id, { size: assignment.size, asked, known });
  }
  return [...found.values()];
}

/** The groups that have none of the homework which other groups have still to come. */
export async function groupsLeftOut(
  { store }: Service,
  { id, today }: SchoolClass,
  groups: readonly string[],
): Promise<string[]> {
  const coming = (await assignmentsOf(store.db, id)).filter(({ kind, starts }) => kind === "group" && starts > today);
  return groups.filter((group) => coming.length > 0 && !coming.some(({ group_name }) => group_name === group));
}

export async function requireAssignment(
  { store }: Service,
  schoolClass: SchoolClass,
  id: string,
): Promise<Assignment & { words: string[]; leftOut: string[] }> {
  const row = await findAssignment(store.db, schoolClass.id, id);
  if (!row) throw new Problem({ code: "not-found", thing: "assignment" });
  return {
    ...asAssignment(row),
    words: keptList(row).entries.map(({ word }) => word),
    leftOut: JSON.parse(row.left_out),
  };
}

export async function reschedule(
  service: Service,
  { id: classId, today }: SchoolClass,
  { id }: Assignment,
  dates: Pick<AssignmentRequest, "from" | "due">,
): Promise<void> {
  await changeClass(service, classId, (db) => setDates(db, id, datesOf(dates, today)));
}

/** Their results go too. */
export async function removeAssignments(
  service: Service,
  schoolClass: SchoolClass,
  assignments: readonly Assignment[],
): Promise<void> {
  for (const { id } of assignments) await changeClass(service, schoolClass.id, (db) => deleteAssignment(db, id));
}
