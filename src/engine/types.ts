import type { Random } from "./random.ts";

export const LEVELS = ["easy", "medium", "hard"] as const;
export const MODES = ["normal", "hard", "strict"] as const;
export const STATUSES = ["playing", "won", "lost"] as const;

export type Level = (typeof LEVELS)[number];
export type Mode = (typeof MODES)[number];
export type Status = (typeof STATUSES)[number];

export interface Entry {
  word: string;
  clue?: string;
}

/** Each game reads the options that concern it. */
export interface Options {
  level?: Level;
  length?: number;
  lives?: number;
  /** How many letters to fill in at the start; `true` picks up to a third of them. */
  reveal?: number | true;
  mode?: Mode;
}

export interface Setup extends Entry, Options {
  /** A BCP 47 tag; English if absent. */
  language?: string;
  extraKeys?: string[];
  /** Shows the clue from the start. */
  showClue?: boolean;
}

/** What the rules may ask about words, which come in lower case and without accents or punctuation. */
export interface Lexicon {
  inDictionary?(word: string): boolean;
  inList?(word: string): boolean;
  isOffensive?(word: string): boolean;
}

export interface Context extends Lexicon {
  random?: Random;
}

/** All that was decided at the deal. It is stored, so a field may be added but never changed. */
export type Puzzle<Deal = unknown> = Deal & {
  word: string;
  language: string;
  clue?: string;
  showClue?: boolean;
  extraKeys?: string[];
};

/** What a player asks to do. */
export type Action = { type: "guess"; text: string } | { type: "hint" } | { type: "give-up" };

export interface Guess {
  type: "guess";
  text: string;
  /** Recorded, so that a replay needs no dictionary. */
  wins?: true;
}

/** An accepted action, as stored. A hint gives the letter at `place` or, without one, the clue. */
export type Move = Guess | { type: "hint"; place?: number } | { type: "give-up" };

export interface State<Deal = unknown> {
  readonly puzzle: Puzzle<Deal>;
  readonly moves: readonly Move[];
}

/** How a guess breaks hard or strict mode. Places count from 0. */
export type Breach =
  | { rule: "keep"; letter: string; place: number }
  | { rule: "move"; letter: string; place: number }
  | { rule: "at-least"; letter: string; count: number }
  | { rule: "at-most"; letter: string; count: number };

export type Refusal =
  | { refused: "game-over" | "not-letters" | "wrong-letters" | "no-hint" | "no-playable-word" }
  | { refused: "already-tried" | "not-a-word"; text: string }
  | { refused: "wrong-length"; length: number }
  | ({ refused: "hard-mode" } & Breach);

export function isRefusal(result: object): result is Refusal {
  return "refused" in result;
}

/** What every game shows. */
export interface CommonView<Name extends string = string> {
  game: Name;
  status: Status;
  turn: number;
  language: string;
  /** The rows of the on-screen keyboard. */
  keys: string[][];
  hintsUsed: number;
  /** The latest move, which is all that a front needs to announce it. `place` counts letters, from 0. */
  last?: Action & { letter?: string; place?: number };
  clue?: string;
  answer?: string;
}
