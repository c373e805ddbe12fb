import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { wrongCall } from "../command-error.ts";
import { backUp, copyStore } from "../store/copy.ts";
import { cannotOpen, defaultDatabase, isPostgres, openStore } from "../store/open.ts";

function sqliteFile(db = defaultDatabase()): string {
  if (isPostgres(db))
    throw wrongCall("--db (or WORDNOOK_DB) must name a SQLite file here. To back up PostgreSQL, use pg_dump.");
  if (!existsSync(db)) throw cannotOpen(db, "no such file");
  return db;
}

export function backup(file: string, { db }: { db?: string }): void {
  backUp(sqliteFile(db), file);
  console.log(`Wrote ${file}.`);
}

async function copyOver(file: string, url: string): Promise<number> {
  const from = await openStore(file);
  try {
    const to = await openStore(url, { patient: true });
    return await copyStore(from, to).finally(() => to.close());
  } finally {
    await from.close();
  }
}

export async function migrate(url: string, { db }: { db?: string }): Promise<void> {
  if (!isPostgres(url)) throw wrongCall("Give the new database as postgres://USER@HOST/NAME.");
  const source = sqliteFile(db);
  const folder = mkdtempSync(join(tmpdir(), "wordnook-"));
  try {
    // Opening a database upgrades it, and the file that is kept must still serve the version that wrote it.
    backUp(source, join(folder, "copy.db"));
    const rows = await copyOver(join(folder, "copy.db"), url);
    console.log(`Copied ${rows} rows. The SQLite file is kept. Now serve with --db and the new address.`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
