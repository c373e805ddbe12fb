import { sql } from "kysely";
import type { HomeworkKey } from "./assignments.ts";
import type { Schema } from "./schema.ts";
import type { Db } from "./store.ts";

export type ResultRow = Schema["word_results"];

/** A pupil's results, or those of one piece of their homework, in the order that they were played. */
export function findResults(db: Db, match: Pick<HomeworkKey, "pupil_id"> & Partial<HomeworkKey>): Promise<ResultRow[]> {
  return db
    .selectFrom("word_results")
    .selectAll()
    .where((where) => where.and(match))
    .orderBy("played_at")
    .orderBy("word")
    .execute();
}

export async function saveResult(db: Db, row: ResultRow): Promise<void> {
  await db
    .insertInto("word_results")
    .values(row)
    .onConflict((conflict) => conflict.columns(["pupil_id", "assignment_id", "word"]).doUpdateSet(row))
    .execute();
}

export async function deleteResults(db: Db, key: HomeworkKey): Promise<void> {
  await db
    .deleteFrom("word_results")
    .where((where) => where.and(key))
    .execute();
}

/** Only those that are settled. */
const resultsIn = (db: Db, assignments: readonly string[]) =>
  db.selectFrom("word_results").where("assignment_id", "in", assignments).where("outcome", "!=", "unfinished");

/** The words that were most often not known, with how often each was asked. There must be an assignment. */
export function mostMissed(
  db: Db,
  assignments: readonly string[],
  most: number,
): Promise<{ word: string; asked: number; missed: number }[]> {
  const missed = sql<number>`count(*) filter (where outcome != 'known')`;
  return resultsIn(db, assignments)
    .select(["word", sql<number>`count(*)`.as("asked"), missed.as("missed")])
    .groupBy("word")
    .having(missed, ">", 0)
    .orderBy("missed", "desc")
    .orderBy("asked")
    .orderBy("word")
    .limit(most)
    .execute();
}

/** Each time that one of these words was not known. There must be an assignment and a word. */
export function missesOf(db: Db, assignments: readonly string[], words: readonly string[]): Promise<ResultRow[]> {
  return resultsIn(db, assignments)
    .selectAll()
    .where("word", "in", words)
    .where("outcome", "!=", "known")
    .orderBy("pupil_id")
    .execute();
}
