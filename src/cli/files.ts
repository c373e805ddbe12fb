import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { tidy } from "../engine/entry.ts";
import type { WordList } from "../engine/lists.ts";
import { readListFile } from "../import/read.ts";
import type { Reading, ReadOptions } from "../import/reading.ts";
import { WORDS_INSIDE } from "../messages/help.ts";
import { gameTitle } from "../messages/play.ts";
import { causeOf, problem } from "../messages/problem.ts";
import type { Paper, PrintGame } from "../print/choices.ts";
import { readingReport, readWords } from "../terminal/word-file.ts";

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

interface FileFlags extends ReadOptions {
  words: string;
  output: string;
  title?: string;
}

async function listFrom({ words, output, title, ...options }: FileFlags): Promise<WordList> {
  if (resolve(words) === resolve(output)) throw problem("invalid-request", "The output would overwrite the word list.");
  const { list, notes } = await readWords(words, options);
  for (const note of notes) console.error(note);
  return { ...list, title: tidy(title ?? list.title) };
}

function save(path: string, content: string | Buffer): void {
  try {
    writeFileSync(path, content);
  } catch (error) {
    throw problem("cannot-write", path, causeOf(error));
  }
}

export async function print(game: PrintGame, flags: FileFlags & { paper: Paper; versions: number }): Promise<void> {
  const { worksheet } = await import("../print/worksheet.ts");
  const { pdf, leftOut } = await worksheet(await listFrom(flags), { ...flags, game }, Math.random);
  if (leftOut.length > 0) console.error(`Left out, as they do not suit ${gameTitle(game)}: ${leftOut.join(", ")}.`);
  save(flags.output, pdf);
  console.log(`Wrote ${flags.output}.`);
}

export async function exportGames(flags: FileFlags & { showClues?: boolean; snowman?: boolean }): Promise<void> {
  const { offlineFile } = await import("../print/offline.tsx");
  const list: WordList = {
    ...(await listFrom(flags)),
    showClues: flags.showClues,
    picture: flags.snowman ? "snowman" : undefined,
  };
  save(flags.output, await offlineFile(list, Math.random));
  console.log(`Wrote ${flags.output}. ${WORDS_INSIDE}`);
}
