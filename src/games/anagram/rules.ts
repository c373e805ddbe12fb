import { type Alphabet, characters, fold, isLetter, keysOf, spells } from "../../engine/alphabet.ts";
import { alphabetFor, alphabetOf } from "../../engine/alphabets.ts";
import type { CommonView } from "../../engine/game.ts";
import { defineGame, guessesOf, hintedPattern, placesOf, unhintedPlaces } from "../../engine/one-word.ts";
import { canScramble, countOrders, scrambles } from "../../engine/scramble.ts";

const MAX_RESHUFFLES = 5;
/** No scramble is the answer, so showing many of a word's orders would give it away. */
const ORDERS_PER_RESHUFFLE = 6;

export interface AnagramDeal {
  scrambles: string[];
  intendedOnly?: boolean;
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

/** The rack, once it has been shuffled so many times. */
export function rackAfter({ letters, reshuffles }: Scramble, shuffles = 0): string[] {
  return reshuffles[(shuffles % (reshuffles.length + 1)) - 1] ?? letters;
}

export function hasSameLetters(text: string, other: string, alphabet: Alphabet): boolean {
  const sorted = (letters: string): string => keysOf(letters, alphabet).sort().join();
  return sorted(text) === sorted(other);
}

/** Typed letters, with `ss` taken for ß where the rack has too few of one and enough of the other. */
export function withSharpS(typed: readonly string[], { letters }: Pick<Scramble, "letters">): string[] {
  const spare = (letter: string): number =>
    letters.filter((each) => each === letter).length - typed.filter((each) => each === letter).length;
  const at = typed.findIndex((letter, place) => letter === "s" && typed[place + 1] === "s");
  if (at < 0 || spare("s") >= 0 || spare("ß") <= 0) return [...typed];
  return withSharpS([...typed.slice(0, at), "ß", ...typed.slice(at + 2)], { letters });
}

export interface AnagramView extends CommonView<"anagram">, Scramble {}

export interface AnagramTypes {
  options: object;
  deal: AnagramDeal;
  view: AnagramView;
  refusal: { refused: "wrong-letters" } | { refused: "another-word" };
}

export const anagram = /* @__PURE__ */ defineGame<AnagramTypes>({
  name: "anagram",
  options: [],
  builtInLengths: [3, 9],
  topicLengths: [3, 12],
  levelLengths: { easy: [3, 4], medium: [5, 6], hard: [7, 9] },

  suits: canScramble,

  deal(puzzle, { intendedOnly }, lexicon, random) {
    const [word, alphabet] = [puzzle.word, alphabetOf(puzzle)];
    const reshuffles = Math.min(MAX_RESHUFFLES, Math.floor(countOrders(word, alphabet) / ORDERS_PER_RESHUFFLE));
    const dealt = scrambles(word, alphabet, 1 + reshuffles, lexicon, random);
    return dealt.length > 0 ? { scrambles: dealt, ...(intendedOnly && { intendedOnly }) } : undefined;
  },

  interpret(state, typed, lexicon) {
    const { word, language } = state.puzzle;
    const alphabet = alphabetOf(state.puzzle);
    const isWord = spells(typed.join(""), word, alphabet);
    const text = withSharpS(typed, { letters: placesOf(state.puzzle) }).join("");
    // In Flussstraße only the word itself can say which ss is ß.
    if (isWord) return { type: "guess", text: fold(text, alphabet) === fold(word, alphabet) ? text : word, wins: true };
    if (!hasSameLetters(text, word, alphabet)) return { refused: "wrong-letters" };

    const folded = fold(text, alphabet);
    if (guessesOf(state).some((guess) => fold(guess.text, alphabet) === folded)) {
      return { refused: "already-tried", text };
    }
    // A dictionary holds no exact accents, so would take the word itself with one in the wrong place.
    const isAnother = !spells(text, word, alphabetFor({ language }));
    const wins = (isAnother && lexicon.inDictionary?.(folded)) || lexicon.inList?.(folded);
    if (!wins) return { type: "guess", text };
    return state.puzzle.intendedOnly ? { refused: "another-word" } : { type: "guess", text, wins: true };
  },

  hiddenPlaces: unhintedPlaces,

  status: (state) => (guessesOf(state).at(-1)?.wins ? "won" : "playing"),

  board(state) {
    const [letters = [], ...reshuffles] = state.puzzle.scrambles.map((text) =>
      characters(text, alphabetOf(state.puzzle)),
    );
    const tries = guessesOf(state).flatMap((guess) => (guess.wins ? [] : [guess.text]));
    return { letters, reshuffles, pattern: hintedPattern(state), tries };
  },

  score: (state) => guessesOf(state).length,
  bestScore: 1,
});

/** Of a finished game: the word that the player made, or else the one that was dealt. */
export function solutionOf({ answer = "", status, last, alphabet }: AnagramView): string {
  const made = status === "won" && last?.type === "guess" ? last.text : answer;
  return fold(made, alphabet) === fold(answer, alphabet) ? answer : made;
}
