import { resolve } from "node:path";
import { tidy } from "../engine/entry.ts";
import type { WordList } from "../engine/lists.ts";
import { GAME_NAMES, gamesFor } from "../games/rules.ts";
import { readListFile, titleFromFilename } from "../import/read.ts";
import type { Note, Reading, ReadOptions } from "../import/reading.ts";
import { languageName } from "../messages/languages.ts";
import { gameTitle, plural } from "../messages/play.ts";
import type { Service } from "../service/service.ts";

export function noteText({ text, option }: Note): string {
  if (!option) return text;
  return `${text} To change that, use --${option.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}.`;
}

/** The report on how a list was read, a line at a time. */
export function* readingReport({ title, language, entries, skipped, notes }: Reading): Generator<string> {
  if (title) yield `Title: ${title}\n`;
  yield `Language: ${languageName(language)} (${language})\n\nEntries (${entries.length}):\n`;
  const games = GAME_NAMES.map((name) => ({ name, title: gameTitle(name), suited: 0 }));
  for (const { word, clue } of entries) {
    const suits = gamesFor(word, language);
    const unsuited: string[] = [];
    for (const game of games) {
      if (suits.includes(game.name)) game.suited++;
      else unsuited.push(game.title);
    }
    yield `  ${word}${clue ? ` | ${clue}` : ""}${unsuited.length > 0 ? `  (not for ${unsuited.join(" or ")})` : ""}\n`;
  }
  yield "\nGames:\n";
  for (const game of games) yield `  ${game.title}: ${game.suited} of ${entries.length}\n`;
  if (skipped.length > 0) yield `\nSkipped (${skipped.length}):\n`;
  for (const { line, text, reason } of skipped) yield `  Line ${line}: “${text}” ${reason}\n`;
  if (notes.length > 0) yield "\nNotes:\n";
  for (const note of notes) yield `  ${noteText(note)}\n`;
}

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
