import { resolve } from "node:path";
import { plural } from "../messages/play.ts";
import type { Service } from "../service/service.ts";
import { tidy } from "../words/entry.ts";
import { titleFromFilename, type WordList } from "../words/list.ts";
import { readListFile } from "../words/read/file.ts";
import type { ReadOptions } from "../words/read/read.ts";
import { noteText } from "./reading.ts";

/** A file as a list, with short lines on what was assumed and skipped. */
export async function readWords(path: string, options: ReadOptions): Promise<{ list: WordList; notes: string[] }> {
  const {
    title = tidy(titleFromFilename(path)),
    language,
    entries,
    skipped,
    notes,
  } = await readListFile(path, options);
  // A run carries on from one sitting to the next, until words are added or taken away.
  const id = ["file", resolve(path), language, entries.length].join(" ");
  const lines = notes.map(noteText);
  if (skipped.some(({ reason }) => reason !== "is the header")) {
    const count = plural(skipped.length, "line");
    lines.push(`Skipped ${count}. To see why: wordnook words ${JSON.stringify(tidy(path))}`);
  }
  return { list: { id, title, language, entries, kind: "own" }, notes: lines };
}

/** Makes a file playable, and returns its list's id with what its reader should be told. */
export async function useWordFile(
  service: Service,
  path: string,
  options: ReadOptions = {},
): Promise<{ list: string; notes: string[] }> {
  const { list, notes } = await readWords(path, options);
  service.fileLists.set(list.id, list);
  return { list: list.id, notes };
}
