import { problem } from "../../messages/problem.ts";
import { excerpt } from "./collector.ts";
import { findHeader, roleOf } from "./headers.ts";
import { hasLetter, isCapitalised, share, wordCount } from "./lines.ts";
import type { Row } from "./types.ts";

const MOST_COLUMNS = 200;

export interface Columns {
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
export function textColumns(rows: Row[]): Profile[] {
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
  const names = header ? `${excerpt(filledCells(header).join(", "))}, or ` : "";
  throw problem("invalid-request", `There is no column “${name}”. Choose ${names}a number from 1 to ${width}.`);
}

export function chooseColumns(rows: Row[], wanted?: string): Columns {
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
