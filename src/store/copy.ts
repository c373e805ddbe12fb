import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import Database from "better-sqlite3";
import { CommandError, cannotWrite, causeOf } from "../command-error.ts";
import { cannotOpen } from "./open.ts";
import type { Schema } from "./schema.ts";
import type { Store } from "./store.ts";

function openToCopy(source: string): Database.Database {
  try {
    return new Database(source, { fileMustExist: true });
  } catch (error) {
    throw cannotOpen(source, causeOf(error));
  }
}

/** Copies a SQLite database as it stands at one moment, while others go on writing to it. */
export function backUp(source: string, target: string): void {
  if (existsSync(target)) throw cannotWrite(target, "it exists already");
  // Under its own name a backup is always whole.
  const partial = `${target}.${process.pid}.partial`;
  const database = openToCopy(source);
  try {
    const file = openSync(partial, "wx", 0o600);
    database.prepare("vacuum into ?").run(partial);
    fsyncSync(file);
    closeSync(file);
    renameSync(partial, target);
  } catch (error) {
    rmSync(partial, { force: true });
    const damaged = /^SQLITE_(CORRUPT|NOTADB)/.test((error as { code?: string }).code ?? "");
    throw damaged ? cannotOpen(source, causeOf(error)) : cannotWrite(target, causeOf(error));
  } finally {
    database.close();
  }
}

const BATCH = 500;

/** Every table, each after those that it refers to. */
export const TABLES = Object.keys({
  installation: true,
  players: true,
  tokens: true,
  transfers: true,
  challenges: true,
  lists: true,
  list_facts: true,
  classes: true,
  pupils: true,
  assignments: true,
  homework: true,
  word_results: true,
  rooms: true,
  members: true,
  games: true,
  moves: true,
} satisfies Record<keyof Schema, true>) as (keyof Schema)[];

/** Copies all of a SQLite store into an empty one, whole or not at all, and returns how many rows there were. */
export function copyStore(from: Store, to: Store): Promise<number> {
  return from.db.transaction().execute((source) =>
    to.db.transaction().execute(async (target) => {
      if (await target.selectFrom("players").select("id").limit(1).executeTakeFirst())
        throw new CommandError("database-in-use", "That database holds Wordnook data already. Give an empty one.");
      // Cookies are named after the installation, so its id moves with it.
      await target.deleteFrom("installation").execute();
      let copied = 0;
      for (const table of TABLES) {
        let rows: object[] = [];
        async function flush(): Promise<void> {
          if (rows.length > 0)
            await target
              .insertInto(table)
              .values(rows as never)
              .execute();
          copied += rows.length;
          rows = [];
        }
        for await (const row of source.selectFrom(table).selectAll().stream())
          if (rows.push(row) === BATCH) await flush();
        await flush();
      }
      return copied;
    }),
  );
}
