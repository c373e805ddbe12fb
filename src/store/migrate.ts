import { type Kysely, Migrator, sql } from "kysely";
import { problem } from "../messages/problem.ts";
import { MIGRATIONS } from "./migrations.ts";
import type { Schema } from "./schema.ts";

const TABLE = "kysely_migration";

async function appliedMigrations(db: Kysely<Schema>): Promise<string[]> {
  try {
    const { rows } = await sql<{ name: string }>`select name from ${sql.table(TABLE)}`.execute(db);
    return rows.map(({ name }) => name);
  } catch {
    // A new database has no such table. Any other fault will show again, in the migrator.
    return [];
  }
}

/** Brings a database up to date, and refuses one from a later version before writing anything. */
export async function migrate(db: Kysely<Schema>): Promise<void> {
  const applied = await appliedMigrations(db);
  if (applied.some((name) => !Object.hasOwn(MIGRATIONS, name))) throw problem("newer-database");
  if (applied.length === Object.keys(MIGRATIONS).length) return;

  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db, provider, migrationTableName: TABLE }).migrateToLatest();
  if (error) throw error;
}
