import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { cannotWrite, causeOf, wrongCall } from "../command-error.ts";
import { tidy, type WordList } from "../engine/lists.ts";
import { pictureAmong } from "../games/rules.ts";
import { readListFile } from "../import/file.ts";
import type { Reading, ReadOptions } from "../import/reading.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { remarksInWords } from "../languages/wording.ts";
import type { PrintOptions } from "../print/options.ts";
import { localCatalogue } from "../terminal/sitting.ts";
import { readingReport, readWords } from "../terminal/word-file.ts";

const ITEMS_PER_PIECE = 1000;
const WRITE_SIZE = 65_536;

/** In pieces, since a million entries as one string would double the memory needed. */
function* jsonPieces(say: Catalogue, reading: Reading): Generator<string> {
  const { entries, skipped, ...rest } = { ...reading, ...remarksInWords(say, reading) };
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
  const say = await localCatalogue();
  let waiting = "";
  for (const piece of json ? jsonPieces(say, reading) : readingReport(say, reading)) {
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

async function listFrom(say: Catalogue, { words, output, title, ...options }: FileFlags): Promise<WordList> {
  if (resolve(words) === resolve(output)) throw wrongCall("The output would overwrite the word list.");
  const { list, notes } = await readWords(say, words, options);
  for (const note of notes) console.error(note);
  return { ...list, title: tidy(title ?? list.title) };
}

function save(path: string, content: string | Buffer): void {
  try {
    writeFileSync(path, content);
  } catch (error) {
    throw cannotWrite(path, causeOf(error));
  }
}

export async function print(game: PrintOptions["game"], flags: FileFlags & Omit<PrintOptions, "game">): Promise<void> {
  const say = await localCatalogue();
  const { worksheet } = await import("../print/worksheet.ts");
  const { pdf, notes } = await worksheet(say, await listFrom(say, flags), { ...flags, game }, Math.random);
  for (const note of notes) console.error(note);
  save(flags.output, pdf);
  console.log(say.files.wrote(flags.output));
}

export async function exportGames(flags: FileFlags & { showClues?: boolean }): Promise<void> {
  const say = await localCatalogue();
  const { offlineFile } = await import("../print/offline.tsx");
  const list: WordList = {
    ...(await listFrom(say, flags)),
    showClues: flags.showClues,
    picture: pictureAmong(flags),
  };
  save(flags.output, offlineFile(say, list, Math.random));
  console.log(`${say.files.wrote(flags.output)} ${say.offline.wordsInside}`);
}
