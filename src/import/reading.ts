import { type Coded, type Notes, Problem, type Skipped } from "../codes.ts";
import type { Entry } from "../engine/game.ts";

export interface Limits {
  bytes: number;
  entries: number;
  /** What a workbook or document really unpacks to, whatever its index claims. */
  unpackedBytes: number;
  /** A workbook's rows times its columns, over all sheets. */
  cells: number;
  /** Well beyond this, the workbook reader slows with the square of the rows and then runs out of stack. */
  sheetRows: number;
  /** The files inside a workbook or document. */
  parts: number;
}

export interface ReadOptions {
  filename?: string;
  language?: string;
  encoding?: string;
  /** A character, or tab, comma, semicolon, space or none. */
  separator?: string;
  /** A name, a number from 1, or all. */
  column?: string;
  /** A name, a number from 1, or none. */
  clueColumn?: string;
  /** A name, or a number from 1. */
  sheet?: string;
  /** The text of the .aff file that goes with a Hunspell dictionary. */
  affix?: string;
  /** The language to take where the words fit several. */
  preferred?: string;
  keepNames?: boolean;
  /** For the solvers, whose results must hold for a list as it is given. */
  keepOffensive?: boolean;
}

/** What was assumed. Each front adds how to override `option`. */
export type Note = Coded<Notes> & { option?: keyof ReadOptions };

export interface Reading {
  title?: string;
  language: string;
  entries: Entry[];
  skipped: Skipped[];
  notes: Note[];
}

const MB = 2 ** 20;

export const LOCAL_LIMITS: Limits = {
  bytes: 20 * MB,
  entries: 1_000_000,
  unpackedBytes: 100 * MB,
  cells: 4_000_000,
  sheetRows: 250_000,
  parts: 2000,
};
export const UPLOAD_LIMITS: Limits = {
  bytes: 2 * MB,
  entries: 20_000,
  unpackedBytes: 10 * MB,
  cells: 400_000,
  sheetRows: 100_000,
  parts: 2000,
};

export function tooLarge(measure: keyof Limits, limits: Limits): Problem {
  return new Problem({ code: "list-too-large", measure, most: limits[measure] });
}

export function titleFromFilename(filename = ""): string {
  return filename.replace(/^.*[/\\]|\.\w{1,5}$/g, "").replaceAll("_", " ");
}
