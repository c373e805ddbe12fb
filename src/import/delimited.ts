import { type CsvError, type Options, parse } from "csv-parse/sync";
import { Problem } from "../codes.ts";
import type { Collector } from "./collector.ts";
import { findHeader } from "./headers.ts";
import {
  CLUE_MARK,
  hasLetter,
  isFarewell,
  isGreeting,
  isSentence,
  linesOf,
  sampleOf,
  share,
  withoutMarker,
  wordCount,
} from "./lines.ts";
import { readPasted } from "./pasted.ts";
import type { ReadOptions, Row } from "./reading.ts";
import { filledCells, readEveryCell, readTable } from "./table.ts";

const SMALLEST_BLOCK = 64;
/** Small enough for its rows to be collected young, which keeps the peak of memory down. */
const USUAL_BLOCK = 4096;
/** A quote that is not closed this soon is a stray one, and must not swallow the rows below it. */
const LARGEST_BLOCK = 131_072;

/** The records of some text up to its first fault in quoting. */
function parseBlock(block: string, delimiter: string, more?: Options): { records: string[][]; fault?: string } {
  // With nothing quoted there is nothing to parse, and a million rows split several times faster.
  if (!block.includes('"')) return { records: block.split("\n").map((line) => line.split(delimiter)) };
  const options = {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    trim: delimiter.trim() !== "",
    ...more,
  };
  try {
    return { records: parse(`${block}\n`, options) };
  } catch (error) {
    const { code, records } = error as CsvError & { records: number };
    return { records: records > 0 ? parse(block, { ...options, to: records }) : [], fault: code };
  }
}

function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

/** Parses a block at a time, so that a line with a stray quote, as Quizlet writes them, can be taken as text. */
function* recordsOf(text: string, separator: string): Generator<[cells: string[], lines: number]> {
  let size = USUAL_BLOCK;
  for (let at = 0; at < text.length; ) {
    const end = endOfLine(text, at + size);
    const { records, fault } = parseBlock(text.slice(at, end).replaceAll("\r", ""), separator);
    for (const cells of records) {
      const lines = cells.reduce((count, cell) => count + (cell.includes("\n") ? cell.split("\n").length - 1 : 0), 1);
      for (let passed = 0; passed < lines; passed++) at = endOfLine(text, at) + 1;
      yield [cells, lines];
    }
    const mayCloseLater =
      fault === "CSV_QUOTE_NOT_CLOSED" && end < text.length && (records.length > 0 || size < LARGEST_BLOCK);
    size = records.length > 0 ? Math.min(2 * size, USUAL_BLOCK) : 2 * size;
    if (!fault || mayCloseLater) continue;
    const line = text.slice(at, endOfLine(text, at));
    const relaxed = parseBlock(line.replaceAll("\r", ""), separator, { relax_quotes: true, trim: false });
    yield [relaxed.records[0] ?? line.split(separator), 1];
    at += line.length + 1;
    size = SMALLEST_BLOCK;
  }
}

/** The rows of delimited text that are not empty, with their cells trimmed. */
export function* rowsOf(text: string, separator: string, maxCells: number, line = 1): Generator<Row> {
  for (const [record, lines] of recordsOf(text, separator)) {
    const cells = record.slice(0, maxCells).map((cell) => cell.trim());
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length > 0) yield { line, cells };
    line += lines;
  }
}

const SEPARATORS = new Map(
  Object.entries({ tab: "\t", "\\t": "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":", none: "" }),
);
const SNIFFED_LENGTH = 200_000;

/** The character that a name stands for, or "" for none. */
export function parseSeparator(name: string): string {
  const separator = SEPARATORS.get(name.toLowerCase()) ?? (/^[^"\r\n]$/.test(name) ? name : undefined);
  if (separator !== undefined) return separator;
  throw new Problem({ code: "invalid-request/separator", name });
}

/** Whether a separator makes columns of these rows, rather than running between words or through clues. */
function makesColumns(rows: Row[], separator: string, text: string, isSheet: boolean): boolean {
  const wide = rows.filter((row) => filledCells(row).length > 1);
  const starts = rows.map(({ cells }) => (cells[0] ?? "").slice(0, 400));
  if (wide.length === 0 || (wide.length < rows.length * 0.5 && !isSheet)) return false;
  if (readsAsMail(starts)) return false;
  if (separator === "\t")
    return share(wide, ({ cells }) => cells.filter(hasLetter).length > 1 || hasLetter(cells[0] ?? "")) > 0.5;
  if (share(wide, ({ cells }) => CLUE_MARK.test(withoutMarker(cells[0] ?? ""))) >= 0.5) return false;

  const cellsWith = (test: (cell: string) => boolean): number => share(wide, ({ cells }) => cells.some(test));
  const short = share(wide, ({ cells }) => cells.some((cell) => wordCount(cell) <= 2));
  const clued = share(wide, ({ cells }) => share(cells, (cell) => wordCount(cell) > 2) >= 0.25);
  if (clued >= 0.4) return short > 0.5;
  if (rows.length === 1) return false;
  if (cellsWith((cell) => /^\d+$/.test(cell)) > 0.8) return true;
  const even = share(wide, ({ cells }) => cells.length === wide[0]?.cells.length) >= 0.8;
  return even && (isSheet || separator === "|" || !text.includes(`${separator} `) || clued > 0);
}

function readsAsMail(starts: string[]): boolean {
  const greets = starts.slice(0, 6).some((text) => /^(Dear|Hi|Hello) /.test(text) && isGreeting(text));
  return greets && starts.some((text) => isSentence(text) || isFarewell(text));
}

function sniff(text: string, isSheet: boolean): string | undefined {
  const start = text.slice(0, SNIFFED_LENGTH);
  const tries = ["\t", ";", "|", ","].map((separator) => ({
    separator,
    rows: sampleOf(rowsOf(start, separator, 500)),
  }));
  const [headed] = tries
    .flatMap(({ separator, rows }) => {
      const header = findHeader(rows);
      return header ? [{ separator, line: header.line }] : [];
    })
    .sort((a, b) => a.line - b.line);
  if (headed) return headed.separator;
  const fits = tries.filter(({ separator, rows }) => makesColumns(rows, separator, start, isSheet));
  // Clues hold commas and semicolons, so the true separator is the one that leaves the shortest first cell.
  const firstCells = (rows: Row[]): number => rows.reduce((sum, { cells }) => sum + (cells[0]?.length ?? 0), 0);
  return (fits[0]?.separator === "\t" ? fits : fits.sort((a, b) => firstCells(a.rows) - firstCells(b.rows)))[0]
    ?.separator;
}

/** Quizlet can put all cards on one line, with a separator of its own between them. */
function cardPerLine(text: string, list: Collector): string {
  if (text.length > SNIFFED_LENGTH || text.trim().includes("\n")) return text;
  for (const end of [";", "|", ","] as const) {
    const cards = text.split(end).filter((card) => card.trim());
    if (cards.length > 1 && ["\t", ",", " - ", ":"].some((mark) => cards.every((card) => card.includes(mark)))) {
      list.note({ code: "cards", end, option: "separator" });
      return cards.join("\n");
    }
  }
  return text;
}

/** Reads text that declares no format: as a table if it has columns, else as pasted. */
export function readText(
  whole: string,
  { separator: named, column, filename = "" }: ReadOptions,
  list: Collector,
): void {
  const declared = /^"?sep=(.)"?[,;\t\r]*\n/i.exec(whole.slice(0, 200));
  // The declaration's line stays, empty, so that the others keep their numbers.
  const body = declared ? whole.slice(declared[0].length - 1) : whole;
  const text = named || declared ? body : cardPerLine(body, list);
  const given = named ? parseSeparator(named) : declared?.[1];
  const separator = given ?? sniff(text, column !== undefined || /\.[ct]sv$/i.test(filename));
  const rows = (): Iterable<Row> => rowsOf(text, separator ?? ",", list.limits.entries + 1);

  if (separator === "") for (const line of linesOf(text)) list.add(line.line, line.text);
  else if (!column && separator === undefined) readPasted(() => linesOf(text), list);
  else if (!column && (separator === " " || (named && isOneRowOfWords(sampleOf(rows(), 2)))))
    readEveryCell(rows(), list);
  else readTable(rows, column, list, separator ?? ",");
}

function isOneRowOfWords([first, second]: Row[]): boolean {
  return !second && (first?.cells.length ?? 0) > 2;
}
