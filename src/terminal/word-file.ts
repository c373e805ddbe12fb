import { resolve } from "node:path";
import type { Notes, Skips } from "../codes.ts";
import { alphabetFor } from "../engine/alphabets.ts";
import { tidy, type WordList } from "../engine/lists.ts";
import { gamesFor, ONE_WORD_GAMES } from "../games/rules.ts";
import { readListFile } from "../import/file.ts";
import { type Note, type Reading, type ReadOptions, titleFromFilename } from "../import/reading.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { PACKS } from "../languages/installed.ts";
import { gameTitle, languageName, worded } from "../languages/wording.ts";
import type { Sitting } from "./sitting.ts";

/** Each note, with the flag that overrides what it assumed. */
function noteLines(say: Catalogue, notes: Note[]): string[] {
  return notes.map((note) => {
    const text = worded<Notes>(say.notes, note);
    const flag = note.option?.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
    return flag ? `${text} ${say.files.toChange(`--${flag}`)}` : text;
  });
}

/** The report on how a list was read, a line at a time. */
export function* readingReport(say: Catalogue, reading: Reading): Generator<string> {
  const { files } = say;
  const { title, language, entries, skipped, notes } = reading;
  if (title) yield `${files.title(title)}\n`;
  yield `${files.language(languageName(say, language), language)}\n\n${files.entries(entries.length)}\n`;
  const games = ONE_WORD_GAMES.map((name) => ({ name, title: gameTitle(say, name), suited: 0 }));
  const [lexicon, alphabet] = [PACKS.lexicon(language), alphabetFor({ language })];
  for (const { word, clue } of entries) {
    const suits = gamesFor(word, alphabet, lexicon);
    const unsuited: string[] = [];
    for (const game of games) {
      if (suits.includes(game.name)) game.suited++;
      else unsuited.push(game.title);
    }
    yield `  ${word}${clue ? ` | ${clue}` : ""}${unsuited.length > 0 ? `  ${files.notFor(unsuited)}` : ""}\n`;
  }
  yield `\n${files.games}\n`;
  for (const game of games) yield `  ${files.suited(game.title, game.suited, entries.length)}\n`;
  if (skipped.length > 0) yield `\n${files.skipped(skipped.length)}\n`;
  for (const skip of skipped) yield `  ${files.skippedLine(skip.line, skip.text, worded<Skips>(say.skips, skip))}\n`;
  if (notes.length > 0) yield `\n${files.notes}\n`;
  for (const line of noteLines(say, notes)) yield `  ${line}\n`;
}

/** A file as a list, with short lines on what was assumed and skipped. */
export async function readWords(
  say: Catalogue,
  path: string,
  options: ReadOptions,
): Promise<{ list: WordList; notes: string[] }> {
  const {
    title = tidy(titleFromFilename(path)),
    language,
    entries,
    skipped,
    notes,
  } = await readListFile(path, options);
  // A run carries on from one sitting to the next, until words are added or taken away.
  const id = ["file", resolve(path), language, entries.length].join(" ");
  const lines = noteLines(say, notes);
  if (skipped.some(({ code }) => code !== "header")) {
    lines.push(say.files.someSkipped(skipped.length, `wordnook words ${JSON.stringify(tidy(path))}`));
  }
  return { list: { id, title, language, entries, kind: "own" }, notes: lines };
}

/** Makes a file playable, and returns its list's id with what its reader should be told. */
export async function useWordFile(
  { say, service }: Sitting,
  path: string,
  options: ReadOptions = {},
): Promise<{ list: string; notes: string[] }> {
  const { list, notes } = await readWords(say, path, options);
  service.fileLists.set(list.id, list);
  return { list: list.id, notes };
}
