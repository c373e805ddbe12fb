/** What the coach says of a finished game. */
export type Review = WordGuessReview | HangmanReview | AnagramReview;

export interface Figure<T = number> {
  value: T;
  /** Otherwise it is an estimate. */
  exact: boolean;
}

/** Where the words come from that the coach takes the answer to be among. */
export const WORD_SOURCES = ["built-in", "list", "dictionary", "unknown"] as const;
export type WordSource = (typeof WORD_SOURCES)[number];

interface Turn {
  guess: string;
  wordsBefore: Figure;
  wordsLeft: Figure;
}

export interface WordGuessTurn extends Turn {
  marks: string;
  /** `null` where it may not be shown. */
  best: Figure<string | null>;
  skill: Figure;
  luck: Figure;
}

export interface HangmanTurn extends Turn {
  hit: boolean;
  /** In per cent. */
  chance: Figure;
  best: Figure<string>;
  bestChance: Figure;
}

export interface WordGuessReview {
  game: "wordguess";
  source: WordSource;
  turns: WordGuessTurn[];
}

export interface HangmanReview {
  game: "hangman";
  source: WordSource;
  turns: HangmanTurn[];
}

export interface AnagramReview {
  game: "anagram";
  source: WordSource;
  otherAnswers: string[];
}

const REVIEWED: Record<Review["game"], true> = { wordguess: true, hangman: true, anagram: true };

export function hasReview(game: string): game is Review["game"] {
  return game in REVIEWED;
}
