import { characters, fold, isLetter, keysOf } from "../../engine/alphabet.ts";
import type { CommonView } from "../../engine/game.ts";
import { defineGame, guessesOf, hintedPattern } from "../../engine/one-word.ts";
import { canScramble, countOrders, scrambles } from "../../engine/scramble.ts";

const MAX_RESHUFFLES = 5;
/** No scramble is the answer, so showing many of a word's orders would give it away. */
const ORDERS_PER_RESHUFFLE = 6;

export interface AnagramDeal {
  scrambles: string[];
}

/** One word to put in order. */
export interface Scramble {
  letters: string[];
  /** Other orders to offer. They are dealt here because only the dealer knows which are fit to show. */
  reshuffles: string[][];
  /** Punctuation and hinted letters; `null` for each other letter. */
  pattern: (string | null)[];
  tries: string[];
}

/** The letters that hints have fixed. They are given from the start of the word. */
export function givenLetters({ pattern }: Scramble): string[] {
  return pattern.filter((place): place is string => place !== null && isLetter(place));
}

export function draftLength({ letters }: Scramble): number {
  return letters.filter(isLetter).length;
}

export interface AnagramView extends CommonView<"anagram">, Scramble {}

export interface AnagramTypes {
  options: object;
  deal: AnagramDeal;
  view: AnagramView;
  refusal: { refused: "wrong-letters" };
}

export const anagram = /* @__PURE__ */ defineGame<AnagramTypes>({
  name: "anagram",
  options: [],
  builtInLengths: [3, 9],
  levelLengths: { easy: [3, 4], medium: [5, 6], hard: [7, 9] },

  suits: canScramble,

  deal({ word, language }, _setup, lexicon, random) {
    const reshuffles = Math.min(MAX_RESHUFFLES, Math.floor(countOrders(word, language) / ORDERS_PER_RESHUFFLE));
    const dealt = scrambles(word, language, 1 + reshuffles, lexicon, random);
    return dealt.length > 0 ? { scrambles: dealt } : undefined;
  },

  interpret(state, typed, lexicon) {
    const { word, language } = state.puzzle;
    const text = typed.join("");
    const sorted = (letters: string): string => keysOf(letters, language).sort().join();
    if (sorted(text) !== sorted(word)) return { refused: "wrong-letters" };

    const folded = fold(text, language);
    if (guessesOf(state).some((guess) => fold(guess.text, language) === folded)) {
      return { refused: "already-tried", text };
    }
    const wins = folded === fold(word, language) || lexicon.inDictionary?.(folded) || lexicon.inList?.(folded);
    return wins ? { type: "guess", text, wins: true } : { type: "guess", text };
  },

  hiddenPlaces: (state) => hintedPattern(state).flatMap((character, place) => (character === null ? [place] : [])),

  status: (state) => (guessesOf(state).at(-1)?.wins ? "won" : "playing"),

  board(state) {
    const [letters = [], ...reshuffles] = state.puzzle.scrambles.map((text) => characters(text, state.puzzle.language));
    const tries = guessesOf(state).flatMap((guess) => (guess.wins ? [] : [guess.text]));
    return { letters, reshuffles, pattern: hintedPattern(state), tries };
  },

  score: (state) => guessesOf(state).length,
  bestScore: 1,
});
