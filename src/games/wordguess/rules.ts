import { fold, isLetter, keysOf, lettersOf } from "../../engine/alphabet.ts";
import { alphabetOf } from "../../engine/alphabets.ts";
import type { CommonView } from "../../engine/game.ts";
import { bestMarks, type Mark, type MarkedGuess, markGuess } from "../../engine/marks.ts";
import {
  defineGame,
  guessesOf,
  hintedPattern,
  placesOf,
  type WordGame,
  type WordState,
} from "../../engine/one-word.ts";

export const MAX_GUESSES = 6;
const SHORTEST_WORD = 3;
export const LONGEST_WORD = 12;

export const MODES = ["normal", "hard", "strict"] as const;
export type Mode = (typeof MODES)[number];

/** How a guess ignores an earlier row. Places count from 0. */
export type Breach =
  | { rule: "keep"; letter: string; place: number }
  | { rule: "move"; letter: string; place: number }
  | { rule: "at-least"; letter: string; count: number }
  | { rule: "at-most"; letter: string; count: number };

/** The first way in which `guess` ignores what an earlier row showed. */
export function findBreach(guess: readonly string[], row: MarkedGuess, strict: boolean): Breach | undefined {
  const { keys, marks } = row;
  for (const [place, letter] of keys.entries()) {
    if (marks[place] === "c" && guess[place] !== letter) return { rule: "keep", letter, place };
  }
  for (const [place, letter] of keys.entries()) {
    const count = keys.filter((key, other) => key === letter && marks[other] !== "w").length;
    const used = guess.filter((key) => key === letter).length;
    if (used < count) return { rule: "at-least", letter, count };
    if (!strict) continue;
    if (marks[place] === "w" && used > count) return { rule: "at-most", letter, count };
    if (marks[place] !== "c" && guess[place] === letter) return { rule: "move", letter, place };
  }
  return undefined;
}

export interface WordGuessOptions {
  mode?: Mode;
}

export interface WordGuessDeal {
  mode: Mode;
  /** The answer is in no dictionary, so a guess need not be either. */
  anyLetters: boolean;
}

export interface WordGuessView extends CommonView<"wordguess"> {
  length: number;
  mode: Mode;
  /** Punctuation and hinted letters; `null` for each other letter. */
  pattern: (string | null)[];
  rows: { word: string; marks: string }[];
  guessesLeft: number;
  keyboard: Record<string, Mark>;
}

export interface WordGuessTypes {
  options: WordGuessOptions;
  deal: WordGuessDeal;
  view: WordGuessView;
  refusal: { refused: "hard-mode" } & Breach;
}

function markedRows(state: WordState<WordGuessDeal>): (MarkedGuess & { word: string })[] {
  const [word, alphabet] = [state.puzzle.word, alphabetOf(state.puzzle)];
  const answer = keysOf(word, alphabet);
  return guessesOf(state).map(({ text, wins }) => {
    const keys = keysOf(text, alphabet);
    return { word: wins ? lettersOf(word, alphabet).join("") : text, keys, marks: markGuess(keys, answer) };
  });
}

/** The rules of one board, with any number of guesses. */
export const wordGuessIn = (maxGuesses: number): WordGame<WordGuessTypes> =>
  defineGame<WordGuessTypes>({
    name: "wordguess",
    options: ["mode"],
    builtInLengths: [4, 8],
    usualLengths: [5, 5],

    suits(word, alphabet) {
      const { length } = lettersOf(word, alphabet);
      return length >= SHORTEST_WORD && length <= LONGEST_WORD;
    },

    deal(puzzle, { mode = "normal", withoutDictionary }, lexicon) {
      if (!MODES.includes(mode)) throw new RangeError(`mode must be one of ${MODES.join(", ")}`);
      const known = placesOf(puzzle).every(isLetter) && lexicon.inDictionary?.(fold(puzzle.word, alphabetOf(puzzle)));
      return { mode, anyLetters: withoutDictionary || !known };
    },

    interpret(state, typed, lexicon) {
      const { word, mode, anyLetters } = state.puzzle;
      const alphabet = alphabetOf(state.puzzle);
      const places = placesOf(state.puzzle);
      // Where the word has punctuation of its own, it may be typed or left out.
      if (places.every(isLetter) && !typed.every(isLetter)) return { refused: "not-letters" };

      const text = typed.filter(isLetter).join("");
      const keys = keysOf(text, alphabet);
      const { length } = places.filter(isLetter);
      if (keys.length !== length) return { refused: "wrong-length", length };

      const folded = keys.join("");
      if (folded === fold(word, alphabet)) return { type: "guess", text, wins: true };
      const rows = markedRows(state);
      if (rows.some((row) => row.keys.join("") === folded)) return { refused: "already-tried", text };
      if (!(anyLetters || lexicon.inDictionary?.(folded) || lexicon.inList?.(folded))) {
        return { refused: "not-a-word", text };
      }
      for (const row of mode === "normal" ? [] : rows) {
        const breach = findBreach(keys, row, mode === "strict");
        if (breach) return { refused: "hard-mode", ...breach };
      }
      return { type: "guess", text };
    },

    hiddenPlaces(state) {
      const rows = markedRows(state);
      const pattern = hintedPattern(state);
      return placesOf(state.puzzle)
        .flatMap((character, place) => (isLetter(character) ? [place] : []))
        .filter((place, column) => pattern[place] === null && !rows.some((row) => row.marks[column] === "c"));
    },

    status(state) {
      const guesses = guessesOf(state);
      if (guesses.at(-1)?.wins) return "won";
      return guesses.length < maxGuesses ? "playing" : "lost";
    },

    board(state) {
      const rows = markedRows(state);
      return {
        length: placesOf(state.puzzle).filter(isLetter).length,
        mode: state.puzzle.mode,
        pattern: hintedPattern(state),
        rows: rows.map(({ word, marks }) => ({ word, marks: marks.join("") })),
        guessesLeft: maxGuesses - rows.length,
        keyboard: bestMarks(rows),
      };
    },

    score: (state) => guessesOf(state).length,
    bestScore: 1,
  });

export const wordguess = /* @__PURE__ */ wordGuessIn(MAX_GUESSES);
