import { GAME_NAMES } from "../engine/games.ts";
import { languageName } from "../messages/languages.ts";
import { gameTitle } from "../messages/play.ts";
import { gamesFor } from "../words/list.ts";
import type { Note, Reading } from "../words/read/read.ts";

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
    const suits = gamesFor({ word }, language);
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
