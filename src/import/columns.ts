import { Problem } from "../codes.ts";
import { excerpt, GLANCE, hasLetter, isNotation, splitWords, tidyCell, wordCount } from "./cell.ts";
import {
  capitalisedHeader,
  isFormField,
  knownHeader,
  loneHeader,
  numbersAList,
  type Role,
  roleOf,
} from "./headings.ts";
import { dictionaryLanguage } from "./language.ts";
import type { Note, ReadOptions } from "./reading.ts";
import { filledCells, glanceAt, isWide, type Row, sampleOf, share, type Table } from "./table.ts";

/** Which of a table's columns hold what. They count from 0. */
export interface Layout {
  header?: Row;
  /** One for each column, and empty for one that has none. */
  headings: string[];
  /** With "all", every column that is not ignored holds words. */
  word: number | "all";
  clue?: number;
  /** They say which list a row belongs to, as a week does. */
  labels: number[];
  ignored: number[];
  /** A cell may hold several words. */
  runs: boolean;
  note?: Note;
}

interface Column {
  index: number;
  role?: Role;
  cells: string[];
  /** It holds words, as opposed to numbers, dates, codes and notation. */
  isText: boolean;
  /** The words in its average cell. */
  words: number;
  /** Its values repeat, as a topic's or a level's do. */
  repeats: boolean;
}

const MOST_COLUMNS = 200;
/** A column is taken for clues if its cells have this many more words than another's. */
const WORDIER = 1.25;

const isCode = (cell: string): boolean => /^\S{0,8}\d\S{0,30}$/.test(cell);
const isTime = (cell: string): boolean => /^\d\d?[:h]\d\d/.test(cell);

function columnOf(index: number, heading: string, rows: Row[]): Column {
  const cells = rows.map((row) => tidyCell(row.cells[index] ?? "").slice(0, GLANCE)).filter(Boolean);
  const role = roleOf(heading);
  // “Week 1” above words is their list's name, and below anything it is a label.
  const isLabel = share(cells, (cell) => numbersAList(cell) && wordCount(cell) <= 3) > 0.8;
  return {
    index,
    role: isLabel ? "label" : role !== "word" && numbersAList(heading) ? undefined : role,
    cells,
    isText: share(cells, (cell) => hasLetter(cell) && !isCode(cell) && !isNotation(cell)) > 0.5,
    words: cells.reduce((sum, cell) => sum + wordCount(cell), 0) / cells.length,
    repeats: cells.length > 2 && new Set(cells).size <= cells.length * 0.6,
  };
}

function columnNamed(name: string, headings: string[]): number {
  const isNumber = /^[1-9]\d*$/.test(name) && Number(name) <= headings.length;
  const index = isNumber ? Number(name) - 1 : headings.findIndex((each) => each.toLowerCase() === name.toLowerCase());
  if (index >= 0) return index;
  const names = excerpt(headings.filter(Boolean).join(", ")) || undefined;
  throw new Problem({ code: "invalid-request/column", name, headings: names, most: headings.length });
}

function headerOf(table: Table, sample: Row[], column = ""): Row | undefined {
  if (table.headings) return undefined;
  const named = /\D/.test(column) && column !== "all" ? sample.slice(0, 5) : [];
  return (
    knownHeader(sample) ??
    named.find(({ cells }) => cells.some((cell) => cell.toLowerCase() === column)) ??
    (table.columns ? loneHeader(sample) : capitalisedHeader(sample))
  );
}

/** The first, unless it is wordier than a later one. A French phrase is wordier than its English, and still comes first. */
function likeliestWords([first, ...others]: Column[]): Column | undefined {
  const shorter = others.find(({ words }) => first && words + WORDIER < first.words);
  if (!first || !shorter) return first;
  const alike = dictionaryLanguage(first.cells)?.language === dictionaryLanguage(shorter.cells)?.language;
  return alike || first.words > 4.5 ? shorter : first;
}

const holdsRuns = ({ cells }: Column): boolean => share(cells, (cell) => splitWords(cell).length > 1) > 0.5;
const holdsWords = ({ cells, repeats }: Column): boolean =>
  !repeats && share(cells.flatMap(splitWords), (item) => wordCount(item.replace(/^\d+[.)]/, "")) === 1) > 0.5;

/** Every piece of text has a number of its own, so none is another's clue. */
function isNumberedThroughout(rows: Row[]): boolean {
  const cells = rows.flatMap(filledCells);
  const numbers = new Set(cells.flatMap((cell) => /^\d+(?=[.)](?!\d))/.exec(cell) ?? []));
  return numbers.size > rows.length && numbers.size >= cells.filter(hasLetter).length;
}

/** Whether the columns are all words: a list laid out to fill a page, or several lists side by side. */
function areAllWords(text: Column[], headings: string[], labelled: boolean, rows: Row[]): boolean {
  if (text.length < 2) return false;
  const names = text.map(({ index }) => headings[index] ?? "");
  const alike = new Set(names.map((name) => name.replace(/\d+| [A-D]$/, ""))).size === 1;
  if (alike && names.every((name) => numbersAList(name) || roleOf(name) === "word")) return true;
  if (text.some(({ role }) => role)) return false;
  return (
    isNumberedThroughout(rows) || ((text.length > 2 || (labelled && names.every(Boolean))) && text.every(holdsWords))
  );
}

/** Proposes the columns of words and clues, as far as the options leave them open. */
export function layoutOf(table: Table, options: ReadOptions): Layout {
  const sample = sampleOf(table.rows());
  const wanted = options.column?.toLowerCase();
  const header = headerOf(table, sample, wanted);
  const names = table.headings ?? header?.cells ?? [];
  // Divided lines have a column for clues, though the first may come after the sample.
  const least = table.columns && !table.headings ? table.columns.length : 1;
  const width = Math.min(MOST_COLUMNS, Math.max(least, names.length, ...sample.map(({ cells }) => cells.length)));
  const headings = Array.from({ length: width }, (_, index) => excerpt(tidyCell(names[index] ?? "")));

  const body = sample.filter((row) => row.line > (header?.line ?? 0) && !isFormField(glanceAt(row)));
  const rows = body.some(isWide) && !table.columns ? body.filter(isWide) : body;
  const order = table.columns?.filter((index) => index < width) ?? [...headings.keys()];
  const columns = order.map((index) => columnOf(index, headings[index] ?? "", rows));
  const has = (role: Role): boolean => columns.some((column) => column.role === role);
  // Beside a week and with no clue, “Term” is a part of the year.
  for (const column of columns) {
    if (/^term$/i.test(headings[column.index] ?? "") && has("label") && !has("clue")) column.role = "label";
  }
  const labels = columns.filter(({ role }) => role === "label").map(({ index }) => index);
  const open = columns.filter(({ role }) => role !== "label" && role !== "other");
  const text = open.filter(({ isText }) => isText);
  const varied = text.some(({ repeats }) => !repeats) ? text.filter(({ repeats }) => !repeats) : text;
  const ignored = columns.filter((column) => !open.includes(column)).map(({ index }) => index);
  const layout = { header, headings, labels: open.length > 0 ? labels : [], ignored };

  const isGrid = !wanted && !table.columns && areAllWords(text, headings, labels.length > 0, rows);
  if (wanted === "all" || isGrid) {
    const unused = open.filter(({ isText, cells }) => !isText && cells.length > 0).map(({ index }) => index);
    const note = isGrid ? ({ code: "every-cell", option: "column" } as const) : undefined;
    return { ...layout, word: "all", ignored: [...ignored, ...unused], runs: true, note };
  }

  const withRole = (role: Role, except?: number): number | undefined =>
    columns.find((column) => column.role === role && column.index !== except)?.index;
  const unnamed = varied.filter(({ role }) => role !== "clue" && role !== "example");
  const certain = options.column ? columnNamed(options.column, headings) : withRole("word");
  const word =
    certain ??
    withRole("language") ??
    withRole("maybe-word") ??
    (table.columns ? ((table.headings && text[0]) ?? columns[0]) : likeliestWords(unnamed))?.index ??
    0;

  const after = open.filter(({ index, isText, cells }) => index > word && (isText || share(cells, isTime) > 0.5));
  const others = (
    table.columns ? columns.filter((column) => text.includes(column) || width === 2) : [...varied, ...after]
  ).filter(({ index, role }) => index !== word && role !== "example");
  const namedClue = withRole("clue", word) ?? withRole("language", word);
  const proposed =
    namedClue ??
    ((!table.columns && others.find(({ words }) => words > 2.5)) || others[0])?.index ??
    withRole("example", word);
  const chosen = options.clue === "none" ? undefined : options.clue ? columnNamed(options.clue, headings) : proposed;
  const clue = chosen === word ? undefined : chosen;

  const guessed = (certain === undefined || clue !== namedClue) && width > (table.columns && !table.headings ? 2 : 1);
  const own = columns.find(({ index }) => index === word);
  return {
    ...layout,
    word,
    clue,
    labels: layout.labels.filter((index) => index !== word && index !== clue),
    runs: labels.length > 0 && clue === undefined && own !== undefined && holdsRuns(own),
    note:
      guessed && !table.verbatim
        ? { code: "columns", word: word + 1, clue: clue === undefined ? undefined : clue + 1, option: "column" }
        : undefined,
  };
}
