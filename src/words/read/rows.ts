import { type CsvError, type Options, parse } from "csv-parse/sync";
import type { Row } from "./types.ts";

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
