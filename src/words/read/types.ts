import type { Entry } from "../../engine/types.ts";

export interface Limits {
  bytes: number;
  entries: number;
  /** What a workbook really unpacks to, whatever its index claims. */
  unpackedBytes: number;
  /** A workbook's rows times its columns, over all sheets. */
  cells: number;
  /** Well beyond this, the workbook reader slows with the square of the rows and then runs out of stack. */
  sheetRows: number;
}

export interface ReadOptions {
  filename?: string;
  language?: string;
  encoding?: string;
  /** A character, or tab, comma, semicolon, space or none. */
  separator?: string;
  /** A name, a number from 1, or all. */
  column?: string;
  /** A name, or a number from 1. */
  sheet?: string;
  keepNames?: boolean;
  /** For the solvers, whose results must hold for a list as it is given. */
  keepOffensive?: boolean;
}

/** What was assumed. Each front adds how to override `option`. */
export interface Note {
  text: string;
  option?: keyof ReadOptions;
}

export interface Skipped {
  line: number;
  text: string;
  reason: string;
}

export interface Reading {
  title?: string;
  language: string;
  entries: Entry[];
  skipped: Skipped[];
  notes: Note[];
}

export interface Line {
  line: number;
  text: string;
}

export interface Row {
  line: number;
  cells: string[];
}

/** A sequence that can be started again: once to see its shape, once to read it, never held whole. */
export type Source<T> = () => Iterable<T>;
