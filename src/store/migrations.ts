import { randomBytes } from "node:crypto";
import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator, sql } from "kysely";
import { CommandError } from "../command-error.ts";
import type { Schema } from "./schema.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();
const ownedBy =
  (target: string) =>
  (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
    column.notNull().references(target).onDelete("cascade");

async function createGames({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("players")
    .addColumn("id", "text", key)
    .addColumn("created_at", "bigint", required)
    .execute();
  await schema
    .createTable("tokens")
    .addColumn("hash", "text", key)
    .addColumn("player_id", "text", ownedBy("players.id"))
    .execute();
  await schema.createIndex("tokens_by_player").on("tokens").column("player_id").execute();

  await schema
    .createTable("games")
    .addColumn("id", "text", key)
    .addColumn("player_id", "text", ownedBy("players.id"))
    .addColumn("game", "text", required)
    .addColumn("puzzle", "text", required)
    .addColumn("settings", "text", required)
    .addColumn("slot", "text")
    .addColumn("run", "text")
    .addColumn("lap", "integer", required)
    .addColumn("word", "text", required)
    .addColumn("tally", "text")
    .addColumn("daily", "text")
    .addColumn("on_time", "integer", required)
    .addColumn("status", "text", required)
    .addColumn("score", "integer")
    .addColumn("created_at", "bigint", required)
    .execute();
  await schema.createIndex("games_by_run").unique().on("games").columns(["player_id", "run", "lap", "word"]).execute();
  await schema
    .createIndex("games_by_slot")
    .unique()
    .on("games")
    .columns(["slot", "player_id"])
    .where("slot", "is not", null)
    .execute();

  await schema
    .createTable("moves")
    .addColumn("game_id", "text", ownedBy("games.id"))
    .addColumn("turn", "integer", required)
    .addColumn("move", "text", required)
    .addPrimaryKeyConstraint("moves_key", ["game_id", "turn"])
    .execute();

  await schema
    .createTable("challenges")
    .addColumn("id", "text", key)
    .addColumn("player_id", "text", ownedBy("players.id"))
    .addColumn("game", "text", required)
    .addColumn("word", "text", required)
    .addColumn("clue", "text")
    .addColumn("language", "text", required)
    .addColumn("created_at", "bigint", required)
    .execute();
  await schema.createIndex("challenges_by_player").on("challenges").column("player_id").execute();
}

async function createTransfers({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("transfers")
    .addColumn("player_id", "text", (column) => ownedBy("players.id")(column).primaryKey())
    .addColumn("hash", "text", (column) => column.notNull().unique())
    .addColumn("expires_at", "bigint", required)
    .execute();
}

async function createLists({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("lists")
    .addColumn("id", "text", key)
    .addColumn("player_id", "text", ownedBy("players.id"))
    .addColumn("key_hash", "text", required)
    .addColumn("title", "text", required)
    .addColumn("language", "text", required)
    .addColumn("show_clues", "integer", required)
    .addColumn("picture", "text")
    .addColumn("size", "integer", required)
    .addColumn("revision", "integer", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("entries", "text", required)
    .execute();
  await schema.createIndex("lists_by_player").on("lists").column("player_id").execute();
}

async function createRooms({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("rooms")
    .addColumn("code", "text", key)
    .addColumn("player_id", "text", ownedBy("players.id"))
    .addColumn("game", "text", required)
    .addColumn("list_id", "text", required)
    .addColumn("title", "text", required)
    .addColumn("picture", "text")
    .addColumn("rounds", "integer", required)
    .addColumn("state", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("puzzles", "text", required)
    .execute();
  await schema.createIndex("rooms_by_player").on("rooms").column("player_id").execute();

  await schema
    .createTable("members")
    .addColumn("room", "text", ownedBy("rooms.code"))
    .addColumn("player_id", "text", ownedBy("players.id"))
    .addColumn("seat", "text", required)
    .addColumn("name", "text", required)
    .addColumn("name_key", "text")
    .addColumn("word_order", "text", required)
    .addColumn("removed", "integer", required)
    .addColumn("moves", "integer", required)
    .addColumn("solved", "integer", required)
    .addColumn("failed", "integer", required)
    .addColumn("score", "integer", required)
    .addPrimaryKeyConstraint("members_key", ["player_id", "room"])
    .addUniqueConstraint("members_by_seat", ["room", "seat"])
    .addUniqueConstraint("members_by_name", ["room", "name_key"])
    .execute();

  await schema
    .alterTable("games")
    .addColumn("room", "text", (column) => column.references("rooms.code").onDelete("cascade"))
    .execute();
  await schema
    .createIndex("games_by_room")
    .on("games")
    .columns(["room", "player_id"])
    .where("room", "is not", null)
    .execute();
  await schema
    .createIndex("games_unfinished")
    .on("games")
    .column("created_at")
    .where(sql.ref("status"), "=", "playing")
    .execute();
}

async function createInstallation(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("installation")
    .addColumn("id", "text", key)
    .addColumn("checks", "bigint", required)
    .execute();
  await sql`insert into installation values (${randomBytes(4).toString("hex")}, 0)`.execute(db);
}

async function createListFacts({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("list_facts")
    .addColumn("list_id", "text", (column) => ownedBy("lists.id")(column).primaryKey())
    .addColumn("rules", "text", required)
    .addColumn("suits", "text", required)
    .addColumn("words", "text", required)
    .execute();
}

async function countPlayBytes({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable("players")
    .addColumn("play_bytes", "bigint", (column) => column.notNull().defaultTo(0))
    .execute();
}

async function shareDevices({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable("members")
    .addColumn("kept_for", "text", (column) => column.references("players.id").onDelete("set null"))
    .execute();
  await schema.createIndex("members_kept").on("members").column("kept_for").where("kept_for", "is not", null).execute();
}

/** Dailies that were begun before their date were stored as late. No date is over anywhere before 10:00 UTC. */
async function countEarlyDailies(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ id: string; daily: string; created_at: number }>`
    select id, daily, created_at from games where daily is not null and on_time = 0`.execute(db);
  for (const { id } of rows.filter(({ daily, created_at }) => created_at < Date.parse(`${daily}T10:00Z`)))
    await sql`update games set on_time = 1 where id = ${id}`.execute(db);
}

/** Every game so far counted in the one set of statistics, which is now English's. */
async function addLanguages(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable("games")
    .addColumn("language", "text", (column) => column.notNull().defaultTo("en"))
    .execute();
  await db.schema.alterTable("lists").addColumn("accents", "text").execute();
  // They were worked out by sorting order.
  await sql`delete from list_facts`.execute(db);
}

/** A word may come back in its lap, and a list may choose how its letters look. */
async function teachSpelling({ schema }: Kysely<unknown>): Promise<void> {
  const zero = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0);
  await schema.alterTable("games").addColumn("place", "integer", zero).execute();
  await schema.dropIndex("games_by_run").execute();
  await schema
    .createIndex("games_by_run")
    .unique()
    .on("games")
    .columns(["player_id", "run", "lap", "word", "place"])
    .execute();
  for (const name of ["lower_case", "alphabetical"])
    await schema.alterTable("lists").addColumn(name, "integer", zero).execute();
}

async function createClasses({ schema }: Kysely<unknown>): Promise<void> {
  const unique = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().unique();
  await schema
    .createTable("classes")
    .addColumn("id", "text", key)
    .addColumn("player_id", "text", ownedBy("players.id"))
    .addColumn("key_hash", "text", unique)
    .addColumn("link_kept", "integer", required)
    .addColumn("name", "text", required)
    .addColumn("time_zone", "text", required)
    .addColumn("device_key", "text", unique)
    .addColumn("device_code", "text", (column) => column.unique())
    .addColumn("device_code_until", "bigint", required)
    .addColumn("active_at", "bigint", required)
    .addColumn("created_at", "bigint", required)
    .execute();
  await schema.createIndex("classes_by_player").on("classes").column("player_id").execute();

  await schema
    .createTable("pupils")
    .addColumn("id", "text", (column) => ownedBy("players.id")(column).primaryKey())
    .addColumn("class_id", "text", ownedBy("classes.id"))
    .addColumn("name", "text", required)
    .addColumn("group_name", "text", required)
    .addColumn("code", "text", unique)
    .execute();
  await schema.createIndex("pupils_by_class").on("pupils").column("class_id").execute();
}

async function createAssignments({ schema }: Kysely<unknown>): Promise<void> {
  const goesWith =
    (target: string) =>
    (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
      column.references(target).onDelete("cascade");
  await schema
    .createTable("assignments")
    .addColumn("id", "text", key)
    .addColumn("class_id", "text", ownedBy("classes.id"))
    .addColumn("kind", "text", required)
    .addColumn("group_name", "text", required)
    .addColumn("pupil_id", "text", goesWith("pupils.id"))
    .addColumn("game", "text", required)
    .addColumn("options", "text", required)
    .addColumn("list_id", "text", required)
    .addColumn("title", "text", required)
    .addColumn("language", "text", required)
    .addColumn("starts", "text", required)
    .addColumn("due", "text", required)
    .addColumn("size", "integer", required)
    .addColumn("puzzles", "integer", required)
    .addColumn("left_out", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("list", "text", required)
    .execute();
  await schema.createIndex("assignments_by_class").on("assignments").columns(["class_id", "pupil_id"]).execute();
  await schema
    .createIndex("assignments_by_pupil")
    .on("assignments")
    .column("pupil_id")
    .where("pupil_id", "is not", null)
    .execute();

  await schema
    .createTable("homework")
    .addColumn("assignment_id", "text", ownedBy("assignments.id"))
    .addColumn("pupil_id", "text", ownedBy("pupils.id"))
    .addColumn("solved", "integer", required)
    .addColumn("failed", "integer", required)
    .addColumn("total", "integer", required)
    .addColumn("asked", "integer", required)
    .addColumn("known", "integer", required)
    .addPrimaryKeyConstraint("homework_key", ["assignment_id", "pupil_id"])
    .execute();
  await schema.createIndex("homework_by_pupil").on("homework").column("pupil_id").execute();

  await schema
    .createTable("word_results")
    .addColumn("pupil_id", "text", ownedBy("pupils.id"))
    .addColumn("assignment_id", "text", ownedBy("assignments.id"))
    .addColumn("word", "text", required)
    .addColumn("outcome", "text", required)
    .addColumn("hints", "integer", required)
    .addColumn("played_at", "bigint", required)
    .addColumn("typed", "text", required)
    .addColumn("goes", "integer", required)
    .addColumn("comes_back", "integer", required)
    .addPrimaryKeyConstraint("word_results_key", ["pupil_id", "assignment_id", "word"])
    .execute();
  await schema.createIndex("word_results_by_assignment").on("word_results").column("assignment_id").execute();

  for (const table of ["games", "rooms"]) {
    await schema.alterTable(table).addColumn("assignment_id", "text", goesWith("assignments.id")).execute();
    await schema
      .createIndex(`${table}_by_assignment`)
      .on(table)
      .column("assignment_id")
      .where("assignment_id", "is not", null)
      .execute();
  }
  await schema.alterTable("lists").addColumn("batch", "text").execute();
}

/** Run in the order of their names. A released migration is never edited: add the next one. */
const MIGRATIONS: Record<string, Migration> = {
  "001-games": { up: createGames },
  "002-transfers": { up: createTransfers },
  "003-lists": { up: createLists },
  "004-rooms": { up: createRooms },
  "005-installation": { up: createInstallation },
  "006-list-facts": { up: createListFacts },
  "007-play-bytes": { up: countPlayBytes },
  "008-shared-devices": { up: shareDevices },
  "009-early-dailies": { up: countEarlyDailies },
  "010-languages": { up: addLanguages },
  "011-spelling": { up: teachSpelling },
  "012-classes": { up: createClasses },
  "013-assignments": { up: createAssignments },
};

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
  if (applied.some((name) => !Object.hasOwn(MIGRATIONS, name)))
    throw new CommandError("newer-database", "The database was written by a newer Wordnook. Upgrade to open it.");
  if (applied.length === Object.keys(MIGRATIONS).length) return;

  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db, provider, migrationTableName: TABLE }).migrateToLatest();
  if (error) throw error;
}
