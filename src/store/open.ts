import { join } from "node:path";
import envPaths from "env-paths";
import { Problem } from "../codes.ts";
import { CommandError, causeOf, wrongCall } from "../command-error.ts";
import { openSqlite } from "./sqlite.ts";
import type { Store } from "./store.ts";

export function defaultDatabase(): string {
  return join(process.env.WORDNOOK_HOME || envPaths("wordnook", { suffix: "" }).data, "wordnook.db");
}

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//.test(location);
}

export function cannotOpen(location: string, cause: string): CommandError {
  return new CommandError("cannot-open-database", `Cannot open the database ${location}: ${cause}.`);
}

/** Opens a database, creating or upgrading it as needed. Only a `patient` one lets a transaction take its time. */
export async function openStore(location: string = defaultDatabase(), { patient = false } = {}): Promise<Store> {
  const scheme = location.match(/^(\w{2,}):\/\//)?.[1];
  if (scheme && !isPostgres(location))
    throw wrongCall(`A database is a file or a postgres:// address, not ${scheme}://.`);
  try {
    return await (scheme ? (await import("./postgres.ts")).openPostgres(location, patient) : openSqlite(location));
  } catch (error) {
    const withoutPassword = scheme ? location.replace(/\/\/.*@/, "//").replace(/\?.*/, "") : location;
    throw error instanceof CommandError ? error : cannotOpen(withoutPassword, causeOf(error));
  }
}

const SQLITE_OUTAGE = /^SQLITE_(FULL|IOERR|BUSY|LOCKED|CANTOPEN|READONLY|NOMEM)/;
/** PostgreSQL's classes for connections, rollbacks, resources, shutdowns and I/O, and its codes for a read-only standby and a lock. */
const POSTGRES_OUTAGE = /^((08|40|53|57|58)\w{3}|25006|55P03)$/;
const NETWORK_OUTAGE = /^(ECONN\w+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** The driver gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded|Client was closed|Client has encountered a connection error)/;

/** What to tell the caller of a database's error, unless it shows a fault in Wordnook itself. */
export function databaseProblem(error: unknown): Problem | undefined {
  const { code = "", message = "" } = error as { code?: string; message?: string };
  if (
    [SQLITE_OUTAGE, POSTGRES_OUTAGE, NETWORK_OUTAGE].some((codes) => codes.test(code)) ||
    LOST_CONNECTION.test(message)
  ) {
    return new Problem({ code: "unavailable" });
  }
  // PostgreSQL cannot even look for text with a NUL in it. A missing owner was deleted a moment ago.
  return ["22021", "23503", "SQLITE_CONSTRAINT_FOREIGNKEY"].includes(code)
    ? new Problem({ code: "not-found", thing: "item" })
    : undefined;
}
