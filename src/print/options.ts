import type { Level } from "../engine/game.ts";
import { PRINT_GAMES } from "../games/rules.ts";

// What can be asked for. The command line loads this at every start, so it is apart from what draws.

/** `list` is the one to take home. */
export const SHEETS = [...PRINT_GAMES, "wordsearch", "list"] as const;
/** A pack is one of each sheet. */
export const PRINTABLE = ["pack", ...SHEETS] as const;
export const PAPERS = ["a4", "letter"] as const;
/** One each for a large class. */
export const MAX_VERSIONS = 35;

export type SheetName = (typeof SHEETS)[number];
export type Paper = (typeof PAPERS)[number];

export interface PrintOptions {
  game: (typeof PRINTABLE)[number];
  paper: Paper;
  versions: number;
  /** Lists the answers above the puzzles. */
  wordBank?: boolean;
  /** Of the word search. */
  level?: Level;
  /** Where the words are played, for the QR code. */
  link?: string;
}
