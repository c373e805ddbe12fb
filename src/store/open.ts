import { join } from "node:path";
import envPaths from "env-paths";
import { causeOf, Problem, problem } from "../messages/problem.ts";
import { openSqlite } from "./sqlite.ts";
import type { Store } from "./store.ts";

export function defaultDatabase(): string {
  return join(process.env.WORDNOOK_HOME || envPaths("wordnook", { suffix: "" }).data, "wordnook.db");
}

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//.test(location);
}

/** Opens a database, creating or upgrading it as needed. */
export async function openStore(location: string = defaultDatabase()): Promise<Store> {
  const scheme = location.match(/^(\w{2,}):\/\//)?.[1];
  if (scheme && !isPostgres(location))
    throw problem("invalid-request", `A database is a file or a postgres:// address, not ${scheme}://.`);
  try {
    return await (scheme ? (await import("./postgres.ts")).openPostgres(location) : openSqlite(location));
  } catch (error) {
    const withoutPassword = scheme ? location.replace(/\/\/.*@/, "//").replace(/\?.*/, "") : location;
    throw error instanceof Problem ? error : problem("cannot-open-database", withoutPassword, causeOf(error));
  }
}
