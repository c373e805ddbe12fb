import { type Problem, problem } from "../messages/problem.ts";

const SQLITE_OUTAGE = /^SQLITE_(FULL|IOERR|BUSY|LOCKED|CANTOPEN|READONLY|NOMEM)/;
/** PostgreSQL's classes for connections, rollbacks, resources, shutdowns and I/O, and its code for a read-only standby. */
const POSTGRES_OUTAGE = /^((08|40|53|57|58)\w{3}|25006)$/;
const NETWORK_OUTAGE = /^(ECONN\w+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** The driver gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded|Query read timeout|Client has encountered a connection error)/;

/** What to tell the caller of a database's error, unless it shows a fault in Wordnook itself. */
export function databaseProblem(error: unknown): Problem | undefined {
  const { code = "", message = "" } = error as { code?: string; message?: string };
  if (
    [SQLITE_OUTAGE, POSTGRES_OUTAGE, NETWORK_OUTAGE].some((codes) => codes.test(code)) ||
    LOST_CONNECTION.test(message)
  ) {
    return problem("unavailable");
  }
  // PostgreSQL cannot even look for text with a NUL in it. A missing owner was deleted a moment ago.
  return ["22021", "23503", "SQLITE_CONSTRAINT_FOREIGNKEY"].includes(code) ? problem("not-found", "item") : undefined;
}
