import { Problem } from "../codes.ts";
import { dictionaryLanguage } from "../languages/recognise.ts";
import { excerpt, GLANCE, hasLetter, isNotation, splitWords, tidyCell, withoutMarker, wordCount } from "./cell.ts";
import { headerIn, isFormField, MOST_COLUMNS, numbersAList, type Role, roleOf } from "./headings.ts";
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
  spoken?: number;
  emoji?: number;
  /** They say which list a row belongs to, as a week does. */
  labels: number[];
  ignored?: number[];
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

/** A column is taken for clues if its cells have this many more words than another's. */
const WORDIER = 1.25;

const isText = (cell: string): boolean => hasLetter(cell) && !/^\S{0,8}\d\S{0,30}$/.test(cell) && !isNotation(cell);
const isTime = (cell: string): boolean => /^\d\d?[:h]\d\d/.test(cell);

function columnsOf({ columns: order }: Table, headings: string[], rows: Row[]): Column[] {
  const roles = headings.map(roleOf);
  const indexes = order?.filter((index) => index < headings.length) ?? [...headings.keys()];
  return indexes.map((index) => {
    const cells = rows.map((row) => tidyCell(row.cells[index] ?? "").slice(0, GLANCE)).filter(Boolean);
    const [heading = "", role] = [headings[index], roles[index]];
    // Beside a week and with no clue, “Term” is a part of the year.
    const isSchoolTerm = /^term$/i.test(heading) && roles.includes("label") && !roles.includes("clue");
    // A date before columns that only groups head is their week.
    const isWeek = index === 0 && /^(date|datum|fecha|data)$/i.test(heading) && !roles.slice(1).some(Boolean);
    // “Week 1” above words is their list's name, and below anything it is a label.
    const isLabel = isSchoolTerm || isWeek || share(cells, (cell) => numbersAList(cell) && wordCount(cell) <= 3) > 0.8;
    return {
      index,
      role: isLabel ? "label" : role !== "word" && numbersAList(heading) ? undefined : role,
      cells,
      isText: (order && indexes.length <= 2) || share(cells, isText) > 0.5,
      words: cells.reduce((sum, cell) => sum + wordCount(cell), 0) / cells.length,
      repeats: !order && cells.length > 2 && new Set(cells).size <= cells.length * 0.6,
    };
  });
}

function columnNamed(name: string, headings: string[]): number {
  const isNumber = /^[1-9]\d*$/.test(name) && Number(name) <= headings.length;
  const index = isNumber ? Number(name) - 1 : headings.findIndex((each) => each.toLowerCase() === name.toLowerCase());
  if (index >= 0) return index;
  const names = excerpt(headings.filter(Boolean).join(", ")) || undefined;
  throw new Problem({ code: "invalid-request/column", name, headings: names, most: headings.length });
}

const withRole = (columns: Column[], ...roles: Role[]): Column | undefined =>
  roles.flatMap((role) => columns.filter((column) => column.role === role))[0];
const isUnnamed = ({ role }: Column): boolean => role !== "clue" && role !== "example";
const indexesOf = (columns: Column[]): number[] => columns.map(({ index }) => index);

/** The first, unless it is wordier than a later one. A French phrase is wordier than its English, and still comes first. */
function likeliestWords(text: Column[]): Column | undefined {
  const [first, ...others] = text.some(({ repeats }) => !repeats) ? text.filter(({ repeats }) => !repeats) : text;
  const shorter = others.find(({ words }) => first && words + WORDIER < first.words);
  if (!first || !shorter) return first;
  const alike = dictionaryLanguage(first.cells)?.language === dictionaryLanguage(shorter.cells)?.language;
  return alike || first.words > 4.5 ? shorter : first;
}

/** The wordiest of the others, then the next. Numbers are no clues, but times are. */
function likeliestClues(others: Column[], word: number, inOrder: boolean): Column | undefined {
  const after = others.filter(({ index, isText, cells }) => index > word && (isText || share(cells, isTime) > 0.5));
  const unnamed = [...others.filter(({ isText, repeats }) => isText && !repeats), ...after].filter(isUnnamed);
  return unnamed.find(({ words }) => !inOrder && words > 2.5) ?? unnamed[0] ?? withRole(others, "example");
}

const holdsWords = ({ cells, repeats }: Column): boolean =>
  !repeats && share(cells, (cell) => splitWords(withoutMarker(cell)).every((item) => wordCount(item) === 1)) > 0.5;

/** Whether the columns are all words: a list laid out to fill a page, or several lists side by side. */
function areAllWords(text: Column[], headings: string[], labelled: boolean): boolean {
  const names = text.map(({ index }) => headings[index] ?? "");
  const alike = new Set(names.map((name) => name.replace(/\d+| [A-D]$/, ""))).size === 1;
  if (alike && names.every((name) => numbersAList(name) || roleOf(name) === "word")) return true;
  const isTerm = labelled && names.every(Boolean);
  const fits = text.length > 2 ? isTerm || text.every(holdsWords) : isTerm && text.every(holdsWords);
  return fits && !text.some(({ role }) => role);
}

/** Every piece of text has a number of its own, so none is another's clue. */
function isNumberedThroughout(rows: Row[]): boolean {
  const cells = rows.flatMap(filledCells);
  const numbers = new Set(cells.flatMap((cell) => /^\d+(?=[.)](?!\d))/.exec(cell) ?? []));
  return numbers.size > rows.length && numbers.size >= cells.filter(hasLetter).length;
}

/** Proposes the columns of words and clues, as far as the options leave them open. */
export function layoutOf(table: Table, { column: wanted, clueColumn }: ReadOptions): Layout {
  const sample = sampleOf(table.rows());
  const header = table.headings ? undefined : headerIn(sample, wanted);
  const names = table.headings ?? header?.cells ?? [];
  // Divided lines have a column for clues, though the first may come after the sample.
  const least = table.columns && !table.headings ? 2 : 1;
  const width = Math.min(MOST_COLUMNS, Math.max(least, names.length, ...sample.map(({ cells }) => cells.length)));
  const headings = Array.from({ length: width }, (_, index) => excerpt(tidyCell(names[index] ?? "")));
  const body = sample.filter((row) => row.line > (header?.line ?? 0) && !isFormField(glanceAt(row)));
  const rows = body.some(isWide) && !table.columns ? body.filter(isWide) : body;

  const columns = columnsOf(table, headings, rows);
  const open = columns.filter(({ role = "word" }) => !["label", "other", "spoken", "emoji"].includes(role));
  const labels = indexesOf(columns.filter(({ role }) => role === "label" && open.length > 0));
  const text = open.filter((column) => column.isText);
  const mayBeGrid = !wanted && !table.columns && text.length > 1;
  const isGrid = mayBeGrid && (areAllWords(text, headings, labels.length > 0) || isNumberedThroughout(rows));
  if (isGrid || wanted?.toLowerCase() === "all") {
    const ignored = columns.filter((each) => !open.includes(each) || (!each.isText && each.cells.length > 0));
    const note = isGrid ? ({ code: "every-cell", option: "column" } as const) : undefined;
    return { header, headings, word: "all", labels, ignored: indexesOf(ignored), runs: true, note };
  }

  const headed = withRole(columns, "word", "language", "maybe-word");
  const likeliest = headed ?? (table.columns ? text[0] : likeliestWords(text.filter(isUnnamed)));
  const word = wanted ? columnNamed(wanted, headings) : (likeliest?.index ?? 0);
  const others = open.filter(({ index }) => index !== word);
  const named = withRole(others, "clue", "language")?.index;
  const proposed = named ?? likeliestClues(others, word, table.columns !== undefined)?.index;
  const chosen = clueColumn === "none" ? word : clueColumn ? columnNamed(clueColumn, headings) : proposed;
  const clue = chosen === word ? undefined : chosen;

  const holdsRuns = share(rows, ({ cells }) => splitWords(cells[word] ?? "").length > 1) > 0.5;
  const runs = holdsRuns && labels.length > 0 && clue === undefined;
  const [spoken, emoji] = (["spoken", "emoji"] as const).map((role) => {
    const at = withRole(columns, role)?.index;
    return at === word || at === clue ? undefined : at;
  });
  const layout = {
    header,
    headings,
    word,
    clue,
    spoken,
    emoji,
    runs,
    labels: labels.filter((at) => at !== word && at !== clue),
  };
  const isGuess = (!wanted && headed?.role !== "word") || (!clueColumn && clue !== named);
  const note: Note = { code: "columns", word: word + 1, clue: clue === undefined ? clue : clue + 1, option: "column" };
  return isGuess && width > least && !table.verbatim ? { ...layout, note } : layout;
}
