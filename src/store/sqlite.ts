import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { LRUCache } from "lru-cache";
import { groupCommit, isLocked } from "./group-commit.ts";
import { migrate } from "./migrations.ts";
import type { Schema } from "./schema.ts";
import { News, type Store } from "./store.ts";

const MAX_STATEMENTS = 500;
const WAL_TRIES = 10;
const WAL_PAUSE_MS = 100;

/** Takes the write lock at the start, so that a second process waits its turn instead of failing. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }

  /** On a full disk SQLite has rolled back already, and a complaint about that would hide the cause. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super.rollbackTransaction(connection).catch(() => {});
  }
}

/** SQLite can roll a migration back, which Kysely does not assume. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Kysely prepares each query anew, which takes longer than running it. */
function keepingStatements(database: Database.Database): SqliteDatabase {
  const statements = new LRUCache<string, Database.Statement>({
    max: MAX_STATEMENTS,
    memoMethod: (sql) => database.prepare(sql),
  });
  return { close: () => database.close(), prepare: (sql) => statements.memo(sql) };
}

function dialectFor(database: Database.Database): Dialect {
  return {
    createDriver: () => new ImmediateDriver({ database: keepingStatements(database) }),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

/** Of processes that all switch a new file at once, SQLite refuses some outright instead of making them wait. */
async function switchToWal(database: Database.Database): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      database.exec("pragma journal_mode = wal; pragma wal_autocheckpoint = 4000");
      return;
    } catch (error) {
      if (!isLocked(error) || tries === WAL_TRIES) throw error;
      await sleep(WAL_PAUSE_MS);
    }
  }
}

export async function openSqlite(path: string): Promise<Store> {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // It holds children's nicknames, so a new one is its owner's alone. SQLite gives its other files the same mode.
  if (path !== ":memory:" && !existsSync(path)) closeSync(openSync(path, "a", 0o600));
  const database = new Database(path);
  const db = new Kysely<Schema>({ dialect: dialectFor(database) });
  try {
    // In WAL mode only FULL puts each commit on disk, and on macOS only with fullfsync.
    database.exec("pragma synchronous = full; pragma fullfsync = on");
    database.exec("pragma foreign_keys = on; pragma temp_store = memory");
    // Zeroes what is deleted where that costs no more writing. To do so everywhere would hold up moves for a long list.
    database.exec("pragma secure_delete = fast");
    await migrate(db);
    await switchToWal(database);
    // A first read may have to wait for the log to be set up. After it no reader waits, and writers do so in `groupCommit`.
    database.exec("select 1 from installation; pragma busy_timeout = 0");
  } catch (error) {
    database.close();
    throw error;
  }
  const news = new News();
  return { db, news, write: groupCommit(db, news), close: () => db.destroy() };
}
