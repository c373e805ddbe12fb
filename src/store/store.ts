import type { DeleteResult, InsertQueryBuilder, InsertResult, Kysely } from "kysely";
import type { Schema } from "./schema.ts";

/** How long a request waits for a database that is locked or silent, before it is told to try again. */
export const PATIENCE_MS = 4000;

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

export async function countDeleted(deletion: { executeTakeFirstOrThrow(): Promise<DeleteResult> }): Promise<number> {
  return Number((await deletion.executeTakeFirstOrThrow()).numDeletedRows);
}

/** Without a detail, anything about the topic may have changed. */
type Listener = (detail?: string) => void;

export type Announcement = [topic: string, detail?: string];

/** Tells this process's listeners what was committed. News says only where to look, so none needs replaying. */
export class News {
  private readonly listeners = new Map<string, Set<Listener>>();

  /** Returns the way to stop. */
  listen(topic: string, listener: Listener): () => void {
    const ofTopic = this.listeners.get(topic) ?? new Set();
    this.listeners.set(topic, ofTopic.add(listener));
    return () => {
      if (ofTopic.delete(listener) && ofTopic.size === 0) this.listeners.delete(topic);
    };
  }

  count(topic: string): number {
    return this.listeners.get(topic)?.size ?? 0;
  }

  tell([topic, detail]: Announcement): void {
    for (const listener of this.listeners.get(topic) ?? []) listener(detail);
  }

  /** For when some news may have been missed. */
  tellEveryone(): void {
    for (const topic of this.listeners.keys()) this.tell([topic]);
  }
}
