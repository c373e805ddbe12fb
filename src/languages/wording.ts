import type { Coded, Notes, Problem, Skipped, Skips } from "../codes.ts";
import { capitals, UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import type { Level } from "../engine/game.ts";
import { PICTURE_CLUES, partsOfId } from "../engine/list-ids.ts";
import type { Figures } from "../engine/stats.ts";
import type { GameName, PRINT_GAMES, Refusal } from "../games/rules.ts";
import type { Catalogue } from "./catalogue.ts";

// Turns codes into a catalogue's sentences. Only fronts call these.

type PrintName = (typeof PRINT_GAMES)[number] | "wordsearch" | "list" | "pack";

/** A sentence for each of a table's codes. */
export type Wording<Table> = { [Code in keyof Table]: string | ((details: Table[Code]) => string) };

/** Each refusal by its code. */
export type Refusals = { [Each in Refusal as Each["refused"]]: Each };

/** What the shared pages say of every game. The rest of a game's sentences are for its own folder. */
export interface GameText {
  board: { title: string; dailyTitle?: string };
  about: {
    summary: string;
    rules: string[];
    /** Says what the numbers in the statistics' distribution count. */
    winsBy: string;
    /** Says why someone's word cannot be played. */
    needs: string;
    /** What to tick for each picture but the usual one. */
    pictures?: Record<string, { onList: string; inRoom: string }>;
  };
}

export function worded<Table>(wording: Wording<Table>, coded: Coded<Table>): string {
  const sentence = wording[coded.code];
  return typeof sentence === "string" ? sentence : sentence(coded);
}

export function refusalText(refusals: Wording<Refusals>, refusal: Refusal, language: string): string {
  const shown = {
    ...refusal,
    ...("text" in refusal && { text: capitals(refusal.text, language) }),
    ...("letter" in refusal && { letter: capitals(refusal.letter, language) }),
  };
  return worded(refusals, { ...shown, code: refusal.refused } as Coded<Refusals>);
}

export function problemText(say: Catalogue, { fault, list }: Problem): string {
  const text =
    fault.code === "refused" ? refusalText(say.refusals, fault.refusal, fault.language) : worded(say.problems, fault);
  return list ? `${text} (${list})` : text;
}

/** A list's skipped lines and notes, as a page, the API and `wordnook words --json` give them. */
export function remarksInWords<Option>(
  say: Catalogue,
  { skipped, notes }: { skipped: Skipped[]; notes: (Coded<Notes> & { option?: Option })[] },
): { skipped: { line: number; text: string; reason: string }[]; notes: { text: string; option?: Option }[] } {
  return {
    skipped: skipped.map((each) => ({ line: each.line, text: each.text, reason: worded<Skips>(say.skips, each) })),
    notes: notes.map((note) => ({ text: worded<Notes>(say.notes, note), option: note.option })),
  };
}

export function aboutGame(say: Pick<Catalogue, "games">, game: GameName): GameText["about"] {
  return say.games[game].about;
}

/** Not every game has a daily. */
export function titleIn({ title, dailyTitle = title }: GameText["board"], daily?: unknown): string {
  return daily ? dailyTitle : title;
}

export function gameTitle(say: Pick<Catalogue, "games">, game: GameName, daily?: unknown): string {
  return titleIn(say.games[game].board, daily);
}

/** What a printed sheet is called, and what it tells a pupil to do. `level` is a word search's. */
export function sheetText(
  say: Catalogue,
  name: PrintName,
  level: Level = "easy",
): { kind: string; instruction: string } {
  const { worksheet: text } = say;
  if (name === "wordsearch") return { kind: text.wordSearch, instruction: text.directions[level] };
  if (name === "list" || name === "pack") return { kind: text[name], instruction: text.learn };
  const { kind, instruction } = say.games[name].worksheet;
  return { kind, instruction };
}

/** A built-in list is named in the reader's language, and anyone's own as they named it. */
export function listTitle(
  { listTitles }: Pick<Catalogue, "listTitles">,
  { id, title }: { id: string; title: string },
): string {
  const { name } = partsOfId(id);
  return Object.keys(listTitles).includes(name) ? listTitles[name as keyof typeof listTitles] : title;
}

export function languageName(say: Catalogue, tag: string): string {
  return tag === UNKNOWN_LANGUAGE ? say.forms.anotherLanguage : say.format.language(tag);
}

/** A language as its own speakers name it, so that they can find it on a page in any other. */
export function ownName({ tag, format }: Catalogue): string {
  return format.language(tag).replace(/^./, (first) => first.toUpperCase());
}

/** Where a topic's clues can come from, for someone who reads `say` and plays words of `language`. */
export function clueChoices(
  say: Pick<Catalogue, "tag" | "format" | "languages">,
  language = say.tag,
): [value: string, label: string][] {
  const { cluesIn, pictures } = say.languages;
  const translated: [string, string][] = language === say.tag ? [] : [[say.tag, cluesIn(say.format.language(say.tag))]];
  return [["", cluesIn(say.format.language(language))], ...translated, [PICTURE_CLUES, pictures]];
}

export function statFigures(
  { stats, format }: Pick<Catalogue, "stats" | "format">,
  { played, won }: Figures,
): [name: string, figure: string][] {
  return [
    [stats.played, `${played}`],
    [stats.winRate, format.percent(played && Math.round((100 * won) / played))],
  ];
}
