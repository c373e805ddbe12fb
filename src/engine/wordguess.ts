import { fold, isLetter, keysOf, lettersOf } from "./alphabet.ts";
import { defineGame, type Game, guessesOf, hintedPattern, placesOf } from "./game.ts";
import { bestMarks, findBreach, type Mark, type MarkedGuess, markGuess } from "./marks.ts";
import { type CommonView, MODES, type Mode, type State } from "./types.ts";

export const MAX_GUESSES = 6;
const SHORTEST_WORD = 3;
export const LONGEST_WORD = 12;

export interface WordGuessDeal {
  mode: Mode;
  /** The answer is in no dictionary, so a guess need not be either. */
  anyLetters: boolean;
}

export interface WordGuessBoard {
  length: number;
  mode: Mode;
  /** Punctuation and hinted letters; `null` for each other letter. */
  pattern: (string | null)[];
  rows: { word: string; marks: string }[];
  guessesLeft: number;
  keyboard: Record<string, Mark>;
}

export type WordGuessView = CommonView<"wordguess"> & WordGuessBoard;

function markedRows(state: State<WordGuessDeal>): (MarkedGuess & { word: string })[] {
  const { word, language } = state.puzzle;
  const answer = keysOf(word, language);
  return guessesOf(state).map(({ text, wins }) => {
    const keys = keysOf(text, language);
    return { word: wins ? lettersOf(word, language).join("") : text, keys, marks: markGuess(keys, answer) };
  });
}

export const wordguess: Game<"wordguess", WordGuessDeal, WordGuessBoard> = defineGame({
  name: "wordguess",
  options: ["mode"],
  builtInLengths: [4, 8],
  usualLengths: [5, 5],

  suits(word, language) {
    const { length } = lettersOf(word, language);
    return length >= SHORTEST_WORD && length <= LONGEST_WORD;
  },

  deal(puzzle, { mode = "normal" }, lexicon) {
    if (!MODES.includes(mode)) throw new RangeError(`mode must be one of ${MODES.join(", ")}`);
    const known = placesOf(puzzle).every(isLetter) && lexicon.inDictionary?.(fold(puzzle.word, puzzle.language));
    return { mode, anyLetters: !known };
  },

  interpret(state, typed, lexicon) {
    const { word, language, mode, anyLetters } = state.puzzle;
    const places = placesOf(state.puzzle);
    // Where the word has punctuation of its own, it may be typed or left out.
    if (places.every(isLetter) && !typed.every(isLetter)) return { refused: "not-letters" };

    const text = typed.filter(isLetter).join("");
    const keys = keysOf(text, language);
    const { length } = places.filter(isLetter);
    if (keys.length !== length) return { refused: "wrong-length", length };

    const folded = keys.join("");
    if (folded === fold(word, language)) return { type: "guess", text, wins: true };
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
    return guesses.length < MAX_GUESSES ? "playing" : "lost";
  },

  board(state) {
    const rows = markedRows(state);
    return {
      length: placesOf(state.puzzle).filter(isLetter).length,
      mode: state.puzzle.mode,
      pattern: hintedPattern(state),
      rows: rows.map(({ word, marks }) => ({ word, marks: marks.join("") })),
      guessesLeft: MAX_GUESSES - rows.length,
      keyboard: bestMarks(rows),
    };
  },

  score: (state) => guessesOf(state).length,
  bestScore: 1,
});
