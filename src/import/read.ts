import { readTable } from "./entries.ts";
import { tableIn } from "./formats/choose.ts";
import type { Limits, Reading, ReadOptions } from "./reading.ts";

/** Reads a list in any format that is known: file → table → columns → rows → entries. */
export async function readList(bytes: Uint8Array, options: ReadOptions, limits: Limits): Promise<Reading> {
  return readTable(await tableIn(bytes, options, limits), options, limits);
}
