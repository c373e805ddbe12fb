import { GLANCE } from "./cell.ts";
import type { Note } from "./reading.ts";

export interface Row {
  line: number;
  cells: string[];
  /** What the format knows it to be. An item is an entry for certain: it had a number or a bullet, or was one of a run. */
  kind?: "heading" | "comment" | "item";
  /** The line as it was written, where the cells were cut from one. */
  text?: string;
}

/** What every format turns a file into. Columns count from 0. */
export interface Table {
  /** They can be started again: once to see their shape, once to read them, never held whole. */
  rows(): Iterable<Row>;
  title?: string;
  /** The tags that the file declares for its columns. */
  languages?: (string | undefined)[];
  /** The columns' names, where the format keeps them apart from the rows. */
  headings?: string[];
  /** The columns that may hold words and clues, likeliest first, where the format says. */
  columns?: number[];
  /** A program wrote it: every row is an entry, and every word is as it should be. */
  verbatim?: boolean;
  /** The workbook's sheets that have something to show, and which of them this is. */
  sheets?: { names: string[]; chosen: string };
  notes?: Note[];
}

/** The first few, which are enough to see a table's shape. */
export function sampleOf<T>(items: Iterable<T>, size = 200): T[] {
  const sample: T[] = [];
  for (const item of items) if (sample.push(item) === size) break;
  return sample;
}

/** The part of `items`, from 0 to 1, that passes a test. */
export function share<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean);
export const isWide = (row: Row): boolean => filledCells(row).length > 1;
export const textOf = (row: Row): string => row.text ?? filledCells(row).join(", ");

/** As much of a row as is needed to tell what kind it is. */
export const glanceAt = (row: Row): string => textOf(row).trim().slice(0, GLANCE);

/** A row of trimmed cells with no empty tail, unless it has nothing in it. */
export function rowOf(line: number, values: string[]): Row | undefined {
  const cells = values.map((cell) => cell.trim());
  cells.length = cells.findLastIndex(Boolean) + 1;
  return cells.length > 0 ? { line, cells } : undefined;
}

/** Adds each row that `goesOn` from the one above to the end of that one's clue. */
export function* withCluesJoined(rows: Iterable<Row>, goesOn: (row: Row, above: Row) => boolean): Generator<Row> {
  let above: Row | undefined;
  for (const row of rows) {
    if (above && goesOn(row, above)) {
      const last = Math.max(1, above.cells.length - 1);
      above.cells[last] = `${above.cells[last] ?? ""} ${textOf(row)}`.trim();
    } else {
      if (above) yield above;
      above = row;
    }
  }
  if (above) yield above;
}
