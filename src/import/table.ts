import { Problem } from "../codes.ts";
import { type Collector, excerpt } from "./collector.ts";
import { findHeader, roleOf } from "./headers.ts";
import {
  hasLetter,
  isCapitalised,
  isFormField,
  isGreeting,
  isHeading,
  isSentence,
  sampleOf,
  share,
  withoutMarker,
  withoutWordClass,
  wordCount,
} from "./lines.ts";
import { readPasted } from "./pasted.ts";
import type { Line, Row, Source } from "./reading.ts";

const MOST_COLUMNS = 200;

interface Columns {
  header?: Row;
  word: number;
  clue?: number;
  /** The choice rests on the cells, since no header or option settled it. */
  guessed: boolean;
}

interface Profile {
  index: number;
  words: number;
  /** Its values repeat, as a topic's or a level's do. */
  repeats: boolean;
}

export const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean);
const widthOf = (rows: Row[]): number => Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)));

/** The columns that hold text, as opposed to numbers, dates and codes. */
function textColumns(rows: Row[]): Profile[] {
  return Array.from({ length: widthOf(rows) }, (_, index) => index).flatMap((index) => {
    const cells = rows.map((row) => row.cells[index] ?? "").filter(Boolean);
    if (share(cells, (cell) => hasLetter(cell) && !/^\S{0,8}\d\S{0,30}$/.test(cell)) <= 0.5) return [];
    const words = cells.reduce((sum, cell) => sum + wordCount(cell), 0) / cells.length;
    return [{ index, words, repeats: cells.length > 2 && new Set(cells).size <= cells.length * 0.6 }];
  });
}

/** A header in unknown words shows by its capitals, above words that have none. */
function unknownHeader(rows: Row[]): Row | undefined {
  const [first, ...rest] = rows.filter((row) => filledCells(row).length > 1);
  if (!first || rest.length < 2) return undefined;
  if (!filledCells(first).every((cell) => isCapitalised(cell) && wordCount(cell) <= 2)) return undefined;
  const plainBelow = (index: number): boolean => rest.every(({ cells }) => !isCapitalised(cells[index] ?? ""));
  return first.cells.some((cell, index) => cell && plainBelow(index)) ? first : undefined;
}

function namedColumn(name: string, rows: Row[], header?: Row): { index: number; header?: Row } {
  const width = widthOf(rows);
  if (/^\d+$/.test(name) && Number(name) >= 1 && Number(name) <= width) return { index: Number(name) - 1, header };
  for (const row of header ? [header, ...rows.slice(0, 5)] : rows.slice(0, 5)) {
    const index = row.cells.findIndex((cell) => cell.toLowerCase() === name.toLowerCase());
    if (index >= 0) return { index, header: row };
  }
  const headings = header && excerpt(filledCells(header).join(", "));
  throw new Problem({ code: "invalid-request/column", name, headings, most: width });
}

function chooseColumns(rows: Row[], wanted?: string): Columns {
  const found = findHeader(rows) ?? unknownHeader(rows);
  const named = wanted ? namedColumn(wanted, rows, found) : undefined;
  const header = named?.header ?? found;
  const roles = header?.cells.slice(0, MOST_COLUMNS).map(roleOf) ?? [];
  const withRole = (role: string, except?: number): number | undefined => {
    const index = roles.findIndex((other, at) => other === role && at !== except);
    return index < 0 ? undefined : index;
  };

  const body = rows.filter(({ line }) => line > (header?.line ?? 0));
  const wide = body.filter((row) => filledCells(row).length > 1);
  const text = textColumns(wide.length > 0 ? wide : body).filter(({ index }) => roles[index] !== "other");
  const varied = text.some(({ repeats }) => !repeats) ? text.filter(({ repeats }) => !repeats) : text;
  const candidates = varied.filter(({ index }) => roles[index] !== "clue");
  const fewest = Math.min(...candidates.map(({ words }) => words));
  const likeliest = candidates.find(({ words }) => words <= fewest + 1.25)?.index ?? 0;

  const certain = named?.index ?? withRole("word");
  const word = certain ?? withRole("maybe-word") ?? likeliest;
  const others = (header ? varied : [...varied, ...text.filter(({ index }) => index > word)]).filter(
    ({ index }) => index !== word,
  );
  const namedClue = withRole("clue", word);
  const clue = namedClue ?? (others.find(({ words }) => words > 2.5) ?? others[0])?.index;
  const rivals = !named && withRole("word", word) !== undefined;
  return { header, word, clue, guessed: certain === undefined || rivals || clue !== namedClue };
}

/** Without the apostrophe that keeps a spreadsheet from taking a cell for a formula. */
const unguarded = (cell = ""): string => (/^'[=+\-@]/.test(cell) ? cell.slice(1) : cell);

const wordIn = (cell: string): string => withoutWordClass(withoutMarker(unguarded(cell))) || cell;

/** Every piece of text has a number of its own, so none is another's clue. */
function isNumberedThroughout(rows: Row[]): boolean {
  const cells = rows.flatMap(filledCells);
  const numbers = new Set(cells.flatMap((cell) => /^\d+(?=[.)](?!\d))/.exec(cell) ?? []));
  return numbers.size > rows.length && numbers.size >= cells.filter(hasLetter).length;
}

/** Numbered columns, or three or more of different single words, are a list that was laid out to fill a page. */
function isGrid(rows: Row[]): boolean {
  const wide = rows.filter((row) => filledCells(row).length > 1);
  if (isNumberedThroughout(wide)) return true;
  const columns = textColumns(wide);
  return columns.length > 2 && columns.every(({ words, repeats }) => words < 1.5 && !repeats);
}

/** As in “List 1, List 2” and “Word, Word”: each column is a list of its own. */
function namesLists(header: Row): boolean {
  const cells = filledCells(header).map((cell) => cell.slice(0, 200));
  const names = new Set(cells.map((cell) => cell.replace(/\d+| [A-D]$/, "")));
  return cells.length > 1 && names.size === 1 && cells.every((cell) => isHeading(cell) || roleOf(cell) === "word");
}

function* asLines(rows: Iterable<Row>): Generator<Line> {
  for (const row of rows) {
    for (const text of filledCells(row).join("\t").split("\n")) yield { line: row.line, text };
  }
}

export function readEveryCell(rows: Iterable<Row>, list: Collector, header?: Row): void {
  for (const row of rows) {
    const cells = filledCells(row);
    if (row.line === header?.line) list.skip(row.line, cells.join(", "), { code: "header" });
    else {
      for (const cell of cells) {
        if (isHeading(cell.slice(0, 200))) list.heading(row.line, cell);
        else list.add(row.line, wordIn(cell));
      }
    }
  }
}

/** Reads rows of cells. `separator` is what divided them, if they come from text. */
export function readTable(source: Source<Row>, column: string | undefined, list: Collector, separator?: string): void {
  const sample = sampleOf(source());
  const all = column?.toLowerCase() === "all";
  const { header, word, clue, guessed } = chooseColumns(sample, all ? undefined : column);
  const narrow = sample.every((row) => filledCells(row).length === 1);
  if (!column && !separator && narrow) {
    readPasted(() => asLines(source()), list);
    return;
  }
  const headed = header && !isFormField(header.cells[0] ?? "");
  if (all || (!column && (headed ? namesLists(header) : isGrid(sample.filter((row) => row !== header))))) {
    if (!all) list.note({ code: "every-cell", option: "column" });
    readEveryCell(source(), list, header);
    return;
  }
  if (guessed && !narrow) {
    list.note({ code: "columns", word: word + 1, clue: clue === undefined ? undefined : clue + 1, option: "column" });
  }

  // A clue in the last column may hold the separator without being quoted.
  const wide = sample.filter(({ cells }) => cells.length > 1);
  const width = header?.cells.length ?? Math.min(...wide.map(({ cells }) => cells.length));
  const uneven = header !== undefined || share(wide, ({ cells }) => cells.length > width) < 1;
  const spills = separator && separator !== "\t" && clue === width - 1 && uneven;
  const mostlyWide = wide.length >= sample.length / 2;
  const ownExport = header?.cells.join() === "Word,Clue";

  for (const row of source()) {
    const { line, cells } = row;
    const text = cells[word] ?? "";
    const lone = !ownExport && mostlyWide && filledCells(row).length === 1 ? filledCells(row).join().slice(0, 400) : "";
    if (header && line < header.line) list.heading(line, filledCells(row).join(" "));
    else if (
      line === header?.line ||
      (!ownExport && header?.cells[word] === text && `${cells}` === `${header.cells}`)
    ) {
      list.skip(line, filledCells(row).join(", "), { code: "header" });
    } else if (lone && (isHeading(lone) || /^#|:$/.test(lone) || (!header && isTitle(row, sample)))) {
      list.heading(line, lone);
    } else if (lone && (isSentence(lone) || (!header && isGreeting(lone) && wordCount(lone) > 1))) {
      list.skip(line, lone, { code: "sentence" });
    } else if (!text) list.skip(line, filledCells(row).join(", "), { code: "empty-column", column: word + 1 });
    else {
      const hint = spills && cells.length > width ? cells.slice(clue).join(`${separator} `) : cells[clue ?? -1];
      list.add(line, ownExport ? unguarded(text) : wordIn(text), unguarded(hint));
    }
  }
}

/** A lone first cell, above rows that all have more. */
function isTitle(row: Row, [first, ...rest]: Row[]): boolean {
  if (row.line !== first?.line || !rest.every((other) => filledCells(other).length > 1)) return false;
  const text = filledCells(row).join();
  const standsOut = text.includes(" ") || !rest.some(({ cells }) => isCapitalised(cells[0] ?? ""));
  return (rest[0]?.line ?? 0) > row.line + 1 || (isCapitalised(text) && standsOut);
}
