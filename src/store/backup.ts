import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import Database from "better-sqlite3";
import { causeOf, problem } from "../messages/problem.ts";

/** Copies a SQLite database as it stands at one moment, while others go on writing to it. */
export function backUp(source: string, target: string): void {
  if (existsSync(target)) throw problem("cannot-write", target, "it exists already");
  // Under its own name a backup is always whole.
  const partial = `${target}.${process.pid}.partial`;
  const database = new Database(source, { fileMustExist: true });
  try {
    const file = openSync(partial, "wx", 0o600);
    database.prepare("vacuum into ?").run(partial);
    fsyncSync(file);
    closeSync(file);
    renameSync(partial, target);
  } catch (error) {
    rmSync(partial, { force: true });
    throw problem("cannot-write", target, causeOf(error));
  } finally {
    database.close();
  }
}
