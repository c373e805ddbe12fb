import { sql } from "kysely";
import { prepared } from "./prepared.ts";
import type { Schema } from "./schema.ts";
import { type Db, unlessTaken } from "./store.ts";

export type AssignmentRow = Schema["assignments"];
/** All that can be known of one without reading its words. */
export type AssignmentHead = Omit<AssignmentRow, "list" | "left_out">;
export type HomeworkRow = Schema["homework"];
export type HomeworkKey = Pick<HomeworkRow, "assignment_id" | "pupil_id">;
type Figures = Omit<HomeworkRow, keyof HomeworkKey>;
export type PupilsHomework = AssignmentHead & Figures;

const HEAD = [
  "id",
  "class_id",
  "kind",
  "group_name",
  "assignments.pupil_id",
  "game",
  "options",
  "list_id",
  "title",
  "language",
  "starts",
  "due",
  "size",
  "puzzles",
  "created_at",
] as const;
const FIGURES = ["solved", "failed", "total", "asked", "known"] as const;

/** Says whether it is new. */
export function insertAssignment(db: Db, row: AssignmentRow): Promise<boolean> {
  return unlessTaken(db.insertInto("assignments").values(row));
}

export function findAssignment(db: Db, classId: string, id: string): Promise<AssignmentRow | undefined> {
  return db
    .selectFrom("assignments")
    .selectAll()
    .where("id", "=", id)
    .where("class_id", "=", classId)
    .executeTakeFirst();
}

/** Pupils' refreshers are no part of what a class was set. */
const setIn = (db: Db, classId: string) =>
  db.selectFrom("assignments").where("class_id", "=", classId).where("assignments.pupil_id", "is", null);

/** The earliest first. */
export function assignmentsOf(db: Db, classId: string): Promise<(AssignmentHead & { leavesOut: number })[]> {
  return setIn(db, classId)
    .select(HEAD)
    .select(sql<number>`case left_out when '[]' then 0 else 1 end`.as("leavesOut"))
    .orderBy("starts")
    .orderBy("created_at")
    .execute();
}

export async function setDates(db: Db, id: string, dates: Pick<AssignmentRow, "starts" | "due">): Promise<void> {
  await db.updateTable("assignments").set(dates).where("id", "=", id).execute();
}

export async function renameGroup(db: Db, classId: string, from: string, to: string): Promise<void> {
  await db
    .updateTable("assignments")
    .set({ group_name: to })
    .where((where) => where.and({ class_id: classId, kind: "group", group_name: from }))
    .execute();
}

/** Its games, its results and its room go with it. */
export async function deleteAssignment(db: Db, id: string): Promise<void> {
  await db.deleteFrom("assignments").where("id", "=", id).execute();
}

/** Gives each assignment to each pupil. One who has it already keeps what they have done. */
export async function giveHomework(
  db: Db,
  assignments: readonly Pick<AssignmentRow, "id" | "puzzles">[],
  pupils: readonly string[],
): Promise<void> {
  const rows = assignments.flatMap(({ id, puzzles }) =>
    pupils.map((pupil_id) => ({
      assignment_id: id,
      pupil_id,
      solved: 0,
      failed: 0,
      total: puzzles,
      asked: 0,
      known: 0,
    })),
  );
  if (rows.length > 0) await unlessTaken(db.insertInto("homework").values(rows));
}

export async function takeBackHomework(db: Db, assignments: readonly string[], pupilId: string): Promise<void> {
  if (assignments.length > 0)
    await db.deleteFrom("homework").where("pupil_id", "=", pupilId).where("assignment_id", "in", assignments).execute();
}

const homeworkWithHeads = (db: Db) =>
  db
    .selectFrom("homework")
    .innerJoin("assignments", "assignments.id", "assignment_id")
    .select([...HEAD, ...FIGURES]);

/** One pupil's, the earliest first. */
export function homeworkOf(db: Db, pupilId: string): Promise<PupilsHomework[]> {
  return homeworkWithHeads(db)
    .where("homework.pupil_id", "=", pupilId)
    .orderBy("starts")
    .orderBy("created_at")
    .execute();
}

const selectHomework = prepared((db, { assignment_id, pupil_id }: HomeworkKey) =>
  homeworkWithHeads(db)
    .select("list")
    .where("assignment_id", "=", assignment_id)
    .where("homework.pupil_id", "=", pupil_id),
);

export async function findHomework(
  db: Db,
  key: HomeworkKey,
): Promise<(PupilsHomework & Pick<AssignmentRow, "list">) | undefined> {
  return (await selectHomework(db, key)).rows[0];
}

/** Every pupil's share of all that a class was set. */
export function homeworkIn(db: Db, classId: string): Promise<(HomeworkKey & Pick<Figures, "asked" | "known">)[]> {
  return setIn(db, classId)
    .innerJoin("homework", "assignment_id", "id")
    .select(["assignment_id", "homework.pupil_id", "asked", "known"])
    .execute();
}

export const addToHomework = prepared(
  (db, { assignment_id, pupil_id, solved, failed, total, asked, known }: HomeworkRow) =>
    db
      .updateTable("homework")
      .set((now) => ({
        solved: now("solved", "+", solved),
        failed: now("failed", "+", failed),
        total: now("total", "+", total),
        asked: now("asked", "+", asked),
        known: now("known", "+", known),
      }))
      .where("assignment_id", "=", assignment_id)
      .where("pupil_id", "=", pupil_id),
);
