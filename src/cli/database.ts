import { existsSync } from "node:fs";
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

export async function migrate(url: string, { db }: { db?: string }): Promise<void> {
  if (!isPostgres(url)) throw wrongCall("Give the new database as postgres://USER@HOST/NAME.");
  const from = await openStore(sqliteFile(db));
  try {
    const to = await openStore(url, { patient: true });
    const rows = await copyStore(from, to).finally(() => to.close());
    console.log(`Copied ${rows} rows. The SQLite file is kept. Now serve with --db and the new address.`);
  } finally {
    await from.close();
  }
}
