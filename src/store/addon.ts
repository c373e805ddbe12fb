import { existsSync } from "node:fs";
import { packageFile } from "../paths.ts";

export const DRIVER_FOLDER = packageFile("node_modules/better-sqlite3");

/** Naming the addon saves the SQLite driver a slow search for it. Where it lies elsewhere, the driver still looks. */
export function compiledAddon(): string | undefined {
  const path = `${DRIVER_FOLDER}/build/Release/better_sqlite3.node`;
  return existsSync(path) ? path : undefined;
}
