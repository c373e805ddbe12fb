import type { Coded, Skips } from "../codes.ts";
import { BETWEEN_PARTS, faultIn } from "../engine/lists.ts";
import {
  endsSentence,
  excerpt,
  hasLetter,
  isCapitalised,
  isRun,
  isSentence,
  plainCell,
  splitWords,
  tidyCell,
  tidyWord,
} from "./cell.ts";
import type { Layout } from "./columns.ts";
import { isFormField, isRule, namesAList, roleOf } from "./headings.ts";
import { isInstruction, letterFilter } from "./letter.ts";
import { filledCells, glanceAt, isWide, type Row, sampleOf, share, type Table, textOf } from "./table.ts";

/** What is proposed for a row of a table, or for one of its words. */
export interface Item {
  row: Row;
  /** The column that the word is from. */
  column: number;
  word: string;
  clue: string;
  spoken?: string;
  emoji?: string;
  /** The title of the list that it falls under, where the table has headings. */
  list: string;
  /** Why it is left out. */
  skip?: Coded<Skips>;
  /** It is kept, but unlike the others. */
  doubtful?: boolean;
}

/** Why a tidied word cannot be an entry, if it cannot. */
export function reasonAgainst(word: string): Coded<Skips> | undefined {
  return !word ? { code: "no-word" } : word.includes("\ufffd") ? { code: "damaged" } : faultIn(word);
}

const isDressed = (row: Row): boolean => row.kind === "item" || isWide(row);

/** The lines of titles in any words: lone, capitalised, and opening a block of rows that are of another form. */
function titleLines(sample: Row[]): Set<number> {
  const openers = sample.filter((row, index) => {
    const [above, below, text] = [sample[index - 1], sample[index + 1], glanceAt(row)];
    if (!below || isDressed(row) || above?.line === row.line - 1 || !isCapitalised(text) || endsSentence(text))
      return false;
    const isBlock = below.line === row.line + 1 || sample[index + 2]?.line === below.line + 1;
    const differs = isDressed(below) || /^\p{Ll}/u.test(glanceAt(below));
    return isRule(below) || (isBlock && (differs || (!above && below.line > row.line + 1 && text.includes(" "))));
  });
  // One alone may be a name at the top of a plain list.
  const isPlain = ({ line }: Row): boolean => sample.some((row) => row.line === line + 1 && !isRule(row));
  const doubt = openers.length === 1 && openers.every(isPlain) && share(sample, isDressed) < 0.5;
  return new Set(doubt ? [] : openers.map(({ line }) => line));
}

type Frame = "header" | "heading" | "comment" | "blank" | "letter" | "sentence" | "address";

/** Tells the rows that surround a list from those that are in it. */
function frameFilter({ verbatim }: Table, { header }: Layout, sample: Row[]): (row: Row) => Frame | undefined {
  const [isLetter, titles] = [letterFilter(sample), titleLines(sample)];
  const phrases = share(sample, (row) => isSentence(glanceAt(row))) > 0.6;
  return (row) => {
    if (row.kind) return row.kind === "item" ? undefined : row.kind;
    if (row.line === header?.line) return "header";
    if (verbatim) return undefined;
    const text = glanceAt(row);
    if (header && isWide(row) && row.cells[0] === header.cells[0] && text === glanceAt(header)) return "header";
    if (isLetter?.(row)) return "letter";
    if (row.line > (header?.line ?? 0) && /^[a-z]+$/.test(row.cells[0] ?? "")) return undefined;
    if (text.startsWith("```")) return "comment";
    if (isFormField(text)) return "blank";
    if (/\w@\w|:\/\/|\bwww\./.test(filledCells(row)[0] ?? "")) return "address";
    if (!isWide(row) && !phrases && isInstruction(text) && !namesAList(text)) return "sentence";
    const isHeading = !isWide(row) && hasLetter(text) && (/^#|[:：]$/.test(text) || namesAList(text));
    return isHeading || titles.has(row.line) || row.line < (header?.line ?? 0) ? "heading" : undefined;
  };
}

const CLOZE = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/;

/** One of Anki's clozes gives its hidden word, with the rest as the clue. */
function entryIn(word: string, clue: string): { word: string; clue: string } {
  const hidden = word.includes("{{") && CLOZE.exec(word)?.[1];
  if (!hidden) return { word: tidyWord(word), clue: clue && tidyCell(clue) };
  return { word: tidyWord(hidden), clue: tidyCell(word.replace(CLOZE, "…").replace(new RegExp(CLOZE, "g"), "$1")) };
}

export const headingIn = (text: string): string => excerpt(tidyCell(text).replace(/^#+|\s?[:：]$/g, ""));
const titleFrom = (...parts: string[]): string => parts.filter(Boolean).join(BETWEEN_PARTS);

/** Proposes, for every row, a word and its clue or a reason to leave it out. */
export function* itemsOf(table: Table, layout: Layout): Generator<Item> {
  const {
    headings,
    word: chosen,
    clue: clueAt = -1,
    spoken: spokenAt = -1,
    emoji: emojiAt = -1,
    labels,
    ignored = [],
  } = layout;
  const sample = sampleOf(table.rows());
  const frameOf = frameFilter(table, layout, sample);
  const wordAt = chosen === "all" ? 0 : chosen;
  const isTerse = !table.verbatim && share(sample, ({ cells }) => isSentence(cells[wordAt] ?? "")) < 0.3;
  const hasClues = !table.verbatim && share(sample, ({ cells }) => cells[clueAt]) > 0.6;
  const groups = headings.map((heading) => (chosen === "all" && roleOf(heading) !== "word" ? heading : ""));
  const [labelled, run]: [string[], string[]] = [[], []];
  let path: string[] = [];

  for (const row of table.rows()) {
    const { cells } = row;
    const frame = frameOf(row);
    if (frame) {
      if (frame === "heading" && run.length < 3) run.push(headingIn(filledCells(row).join(" ")));
      const [word = "", clue = ""] = frame === "header" ? [cells[wordAt], cells[clueAt]] : [textOf(row)];
      yield { row, column: wordAt, word: excerpt(word), clue: excerpt(clue), list: "", skip: { code: frame } };
      continue;
    }
    // A run of headings replaces as many of the last ones, so “Blue” stays under “Week 1” as “Red” was.
    if (run.length > 0) path = [...path.slice(0, -run.length), ...run.splice(0)];
    labels.forEach((column, at) => {
      // A label holds until the next, as a merged cell's does.
      const label = headingIn(cells[column] ?? "");
      if (label) labelled[at] = hasLetter(label) ? label : `${headings[column]} ${label}`;
    });
    const columns = chosen === "all" ? [...cells.keys()].filter((at) => cells[at] && !ignored.includes(at)) : [chosen];
    for (const column of columns) {
      const [cell = "", hint = ""] = [cells[column], cells[clueAt]];
      const list = titleFrom(...path, ...labelled, groups[column] ?? "");
      for (const text of layout.runs && cell ? splitWords(cell, isRun(cell)) : [cell]) {
        const { word, clue } = table.verbatim ? { word: plainCell(text), clue: plainCell(hint) } : entryIn(text, hint);
        const skip = cell ? reasonAgainst(word) : ({ code: "empty-column", column: column + 1 } as const);
        const isBare = hasClues && !clue && (!layout.header || isCapitalised(word));
        const doubtful = isBare || (isTerse && word.includes(" ") && isSentence(word));
        yield { row, column, word, clue, spoken: cells[spokenAt], emoji: cells[emojiAt], list, skip, doubtful };
      }
    }
  }
}
