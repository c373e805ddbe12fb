import type { Schema } from "./schema.ts";
import { type Db, unlessTaken } from "./store.ts";

export type ClassRow = Schema["classes"];
export type PupilRow = Schema["pupils"];

/** Says whether it is new. */
export function insertClass(db: Db, row: ClassRow): Promise<boolean> {
  return unlessTaken(db.insertInto("classes").values(row));
}

type Lookup = "id" | "player_id" | "key_hash" | "device_key" | "device_code";

/** Those that have any of these values in a column, newest first. */
export async function findClasses(db: Db, column: Lookup, values: readonly string[]): Promise<ClassRow[]> {
  if (values.length === 0) return [];
  return db.selectFrom("classes").selectAll().where(column, "in", values).orderBy("created_at", "desc").execute();
}

export function findIdleClass(db: Db, since: number): Promise<Pick<ClassRow, "id"> | undefined> {
  return db.selectFrom("classes").select("id").where("active_at", "<", since).limit(1).executeTakeFirst();
}

/** Marks a class as in use, and keeps every other transaction that does so waiting. Returns it as it then stands. */
export function touchClass(
  db: Db,
  id: string,
  now: number,
  change: Partial<ClassRow> = {},
): Promise<ClassRow | undefined> {
  return db
    .updateTable("classes")
    .set({ ...change, active_at: now })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
}

/** Its pupils' players must go first, as they do not go with it. */
export async function deleteClass(db: Db, id: string): Promise<void> {
  await db.deleteFrom("classes").where("id", "=", id).execute();
}

export async function insertPupil(db: Db, pupil: PupilRow): Promise<void> {
  await db.insertInto("pupils").values(pupil).execute();
}

/** Those that match in every given column, in the order that they were added. */
export function findPupils(db: Db, match: Partial<Pick<PupilRow, "id" | "class_id" | "code">>): Promise<PupilRow[]> {
  return db
    .selectFrom("pupils")
    .selectAll()
    .where((where) => where.and(match))
    .orderBy("id")
    .execute();
}

export async function updatePupil(db: Db, id: string, change: Partial<PupilRow>): Promise<void> {
  await db.updateTable("pupils").set(change).where("id", "=", id).execute();
}
