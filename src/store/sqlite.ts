import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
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
import { groupCommit } from "./group-commit.ts";
import { migrate } from "./migrate.ts";
import { News } from "./news.ts";
import type { Schema } from "./schema.ts";
import type { Store } from "./store.ts";

const MAX_STATEMENTS = 500;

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
  const statements = new Map<string, Database.Statement>();
  return {
    close: () => database.close(),
    prepare(sql) {
      const statement = statements.get(sql) ?? database.prepare(sql);
      if (statements.size < MAX_STATEMENTS) statements.set(sql, statement);
      return statement;
    },
  };
}

function dialectFor(database: Database.Database): Dialect {
  return {
    createDriver: () => new ImmediateDriver({ database: keepingStatements(database) }),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

export async function openSqlite(path: string): Promise<Store> {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // It holds children's nicknames, so a new one is its owner's alone. SQLite gives its other files the same mode.
  if (path !== ":memory:" && !existsSync(path)) closeSync(openSync(path, "a", 0o600));
  const database = new Database(path);
  const db = new Kysely<Schema>({ dialect: dialectFor(database) });
  try {
    // In WAL mode only FULL puts each commit on disk.
    database.exec("pragma synchronous = full; pragma foreign_keys = on; pragma temp_store = memory");
    await migrate(db);
    database.exec("pragma journal_mode = wal; pragma wal_autocheckpoint = 4000");
  } catch (error) {
    database.close();
    throw error;
  }
  const news = new News();
  return { db, news, write: groupCommit(db, news), close: () => db.destroy() };
}
