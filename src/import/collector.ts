import { stripVTControlCharacters } from "node:util";
import { type Coded, Problem, type Skipped, type Skips } from "../codes.ts";
import { hasDotlessI } from "../engine/alphabet.ts";
import type { Entry } from "../engine/game.ts";
import { faultIn, MAX_CLUE_LENGTH, tidy } from "../engine/lists.ts";
import { PACKS } from "../languages/installed.ts";
import { flagDuplicates } from "./duplicates.ts";
import { guessLanguage } from "./language.ts";
import { isCapitalised } from "./lines.ts";
import { type Limits, type Note, type ReadOptions, tooLarge } from "./reading.ts";

const DICTIONARY_SIZE = 5000;
/** Longer than any word or clue. Cutting first keeps the work on one cell small. */
const LONGEST_INPUT = 2000;
const LONGEST_QUOTE = 120;

function tidyStart(text: string): string {
  const start = text.trim().slice(0, LONGEST_INPUT);
  return tidy(start.includes("\x1b") ? stripVTControlCharacters(start) : start);
}

function shorten(text: string, most: number): string {
  return text.length > most ? `${tidy(text.slice(0, most - 1))}…` : text;
}

function reasonAgainst(word: string): Coded<Skips> | undefined {
  if (!word) return { code: "no-word" };
  if (word.includes("\ufffd")) return { code: "damaged" };
  return word.startsWith("```") ? { code: "markdown" } : faultIn(word);
}

export const excerpt = (text: string): string => shorten(tidyStart(text), LONGEST_QUOTE);

/** Every format hands its finds to this, so that all get the same tidying, checks and limits. */
export class Collector {
  title?: string;
  /** The language that the file declares. */
  language?: string;
  readonly entries: Entry[] = [];
  readonly skipped: Skipped[] = [];
  readonly notes: Note[] = [];
  private readonly lines: number[] = [];

  constructor(readonly limits: Limits) {}

  add(line: number, rawWord: string, rawClue = ""): void {
    const word = tidyStart(rawWord);
    const clue = tidyStart(rawClue);
    const fault = reasonAgainst(word);
    if (fault) {
      this.skip(line, word || clue, fault);
      return;
    }
    this.checkRoom(this.entries.length + 1);
    if (clue.length > MAX_CLUE_LENGTH) this.note({ code: "long-clues", most: MAX_CLUE_LENGTH });
    this.entries.push(clue ? { word, clue: shorten(clue, MAX_CLUE_LENGTH) } : { word });
    this.lines.push(line);
  }

  skip(line: number, text: string, reason: Coded<Skips>): void {
    this.checkRoom(this.skipped.length + 1);
    this.skipped.push({ line, text: excerpt(text), ...reason });
  }

  /** A heading before the first word is the list's title. */
  heading(line: number, text: string): void {
    if (this.entries.length === 0) this.title ??= excerpt(text).replace(/ ?:$/, "") || undefined;
    this.skip(line, text, { code: "heading" });
  }

  note(note: Note): void {
    if (!this.notes.some(({ code }) => code === note.code)) this.notes.push(note);
  }

  checkRoom(count: number): void {
    if (count > this.limits.entries) throw tooLarge("entries", this.limits);
  }

  /** Comes before duplicates are dropped, or the name Bill would push out the word bill. */
  thinDictionary({ keepNames, keepOffensive, language }: ReadOptions): void {
    const { entries } = this;
    const before = entries.length;
    if (before <= DICTIONARY_SIZE || entries.some(({ clue }) => clue)) return;
    if (entries.reduce((names, { word }) => names + Number(isCapitalised(word)), 0) >= before / 2) return;
    const { isOffensive } = PACKS.lexicon(language ?? guessLanguage(entries.map(({ word }) => word)));
    this.drop((word) => {
      if (!keepOffensive && !word.includes(" ") && isOffensive(word.replace(/['’]s$/, "")))
        return { code: "offensive" };
      if (keepNames) return undefined;
      if (isCapitalised(word)) return { code: "name" };
      return /['’]s$/.test(word) ? { code: "possessive" } : undefined;
    });
    if (entries.length === before) return;
    const count = before - entries.length;
    this.note({
      code: "dictionary",
      count,
      keptNames: keepNames === true,
      option: keepNames ? undefined : "keepNames",
    });
  }

  /** Drops duplicates, and refuses a list that is left empty. */
  finish(language: string): void {
    const dotless = hasDotlessI(language);
    const repeats = flagDuplicates(this.entries, ({ word }) =>
      dotless ? word.toLocaleLowerCase("tr") : word.toLowerCase(),
    );
    this.drop((_word, index) => (repeats[index] ? { code: "duplicate" } : undefined));
    this.skipped.sort((a, b) => a.line - b.line);
    if (this.entries.length === 0) throw new Problem({ code: "unreadable-list/empty", first: this.skipped[0] });
  }

  private drop(reasonFor: (word: string, index: number) => Coded<Skips> | undefined): void {
    const { entries, lines } = this;
    let kept = 0;
    entries.forEach((entry, index) => {
      const line = lines[index] ?? 0;
      const reason = reasonFor(entry.word, index);
      if (reason) this.skipped.push({ line, text: entry.word, ...reason });
      else {
        entries[kept] = entry;
        lines[kept++] = line;
      }
    });
    entries.length = kept;
    lines.length = kept;
  }
}
