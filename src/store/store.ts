import type { InsertQueryBuilder, InsertResult, Kysely } from "kysely";
import type { News } from "./news.ts";
import type { Schema } from "./schema.ts";

export type Db = Kysely<Schema>;

/** What it announces is heard, by every server on the database, once the work is committed. */
export type Work<T> = (db: Db, announce: (topic: string, detail?: string) => void) => Promise<T>;

export interface Store {
  /** For reading. */
  db: Db;
  /** Runs `work` as a whole or not at all, and resolves once it is on disk. It may be run again, so must touch nothing but the database. */
  write<T>(work: Work<T>): Promise<T>;
  news: News;
  close(): Promise<void>;
}

/** Says whether the row was stored, which it is not if one of its keys is taken. */
export async function unlessTaken<Table extends keyof Schema>(
  insert: InsertQueryBuilder<Schema, Table, InsertResult>,
): Promise<boolean> {
  const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirstOrThrow();
  return result.numInsertedOrUpdatedRows === 1n;
}
