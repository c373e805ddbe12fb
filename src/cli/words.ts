import { once } from "node:events";
import { readingReport } from "../terminal/reading.ts";
import { readListFile } from "../words/read/file.ts";
import type { Reading, ReadOptions } from "../words/read/read.ts";

const ITEMS_PER_PIECE = 1000;
const WRITE_SIZE = 65_536;

/** In pieces, since a million entries as one string would double the memory needed. */
function* jsonPieces({ entries, skipped, ...rest }: Reading): Generator<string> {
  yield JSON.stringify(rest).slice(0, -1);
  for (const [name, items] of Object.entries({ entries, skipped })) {
    yield `,"${name}":[`;
    for (let at = 0; at < items.length; at += ITEMS_PER_PIECE) {
      yield (at > 0 ? "," : "") + JSON.stringify(items.slice(at, at + ITEMS_PER_PIECE)).slice(1, -1);
    }
    yield "]";
  }
  yield "}\n";
}

export async function words(path: string, { json, ...options }: ReadOptions & { json?: boolean }): Promise<void> {
  const reading = await readListFile(path, options);
  let waiting = "";
  for (const piece of json ? jsonPieces(reading) : readingReport(reading)) {
    waiting += piece;
    if (waiting.length < WRITE_SIZE) continue;
    if (!process.stdout.write(waiting)) await once(process.stdout, "drain");
    waiting = "";
  }
  process.stdout.write(waiting);
}
