import {
  fold,
  hasOwnCapitals,
  isLetter,
  keyOf,
  keysOf,
  lettersOf,
  spells,
  writtenCharacters,
} from "../../engine/alphabet.ts";
import { alphabetOf } from "../../engine/alphabets.ts";
import { type CommonView, gaveUp } from "../../engine/game.ts";
import type { Mark } from "../../engine/marks.ts";
import { defineGame, guessesOf, placesOf, type WordState } from "../../engine/one-word.ts";
import { randomBelow, shuffled } from "../../engine/random.ts";

export const MAX_LIVES = 10;
export const USUAL_LIVES = 6;
export const EASY_LIVES = 8;

export const PICTURES = ["gallows", "snowman"] as const;

export interface HangmanOptions {
  lives?: number;
  /** How many letters to fill in at the start; `true` picks up to a third of them. */
  reveal?: number | true;
}

export interface HangmanDeal {
  lives: number;
  /** The keys given as a head start. */
  revealed: string[];
}

export interface HangmanView extends CommonView<"hangman"> {
  pattern: (string | null)[];
  /** The keys that are in the word and already filled in. */
  hits: string[];
  misses: string[];
  wrongWords: string[];
  lives: number;
  livesLeft: number;
  /** How many letters were given at the start, if any. */
  headStart?: number;
  /** The places of the word's own capitals, among those that are shown, if there are any. */
  capitals?: number[];
}

export interface HangmanTypes {
  options: HangmanOptions;
  deal: HangmanDeal;
  view: HangmanView;
  refusal: never;
}

/** The keys that are filled in and missed, and what is left to find. Quick enough to work out whenever it is needed. */
function replay({ puzzle, moves }: WordState<HangmanDeal>) {
  const alphabet = alphabetOf(puzzle);
  const wanted = keysOf(puzzle.word, alphabet);
  const hits = puzzle.revealed.map((key) => keyOf(key, alphabet));
  const misses: string[] = [];
  const wrongWords: string[] = [];
  let livesLeft = puzzle.lives;

  for (const move of moves) {
    if (move.type === "hint" && move.place !== undefined)
      hits.push(keyOf(placesOf(puzzle)[move.place] ?? "", alphabet));
    if (move.type !== "guess") continue;
    const keys = keysOf(move.text, alphabet);
    if (move.wins) hits.push(...new Set(wanted.filter((key) => !hits.includes(key))));
    else if (keys.length === 1 && wanted.includes(keys[0] ?? "")) hits.push(keys[0] ?? "");
    else {
      livesLeft--;
      if (keys.length > 1) wrongWords.push(move.text);
      const miss = keys.find((key) => !wanted.includes(key) && !misses.includes(key));
      if (miss) misses.push(miss);
    }
  }
  return { hits, misses, wrongWords, livesLeft, solved: wanted.every((key) => hits.includes(key)) };
}

/** The marks that its keys have earned. */
export function keyMarks({ hits, misses }: HangmanView): Record<string, Mark> {
  return Object.fromEntries([...hits.map((key) => [key, "c"]), ...misses.map((key) => [key, "w"])]);
}

export const hangman = /* @__PURE__ */ defineGame<HangmanTypes>({
  name: "hangman",
  options: ["lives", "reveal"],
  pictures: PICTURES,
  builtInLengths: [3, 9],
  usualLengths: [4, 9],
  topicLengths: [2, 20],

  suits: (word, alphabet) => lettersOf(word, alphabet).length > 0,

  deal(puzzle, { level, lives = level === "easy" ? EASY_LIVES : USUAL_LIVES, reveal = 0 }, _lexicon, random) {
    if (!Number.isInteger(lives) || lives < 1 || lives > MAX_LIVES) {
      throw new RangeError(`lives must be a whole number from 1 to ${MAX_LIVES}`);
    }
    const keys = [...new Set(keysOf(puzzle.word, alphabetOf(puzzle)))];
    const asked = reveal === true ? 1 + randomBelow(Math.floor(keys.length / 3), random) : reveal;
    return { lives, revealed: shuffled(keys, random).slice(0, Math.max(0, Math.min(asked, keys.length - 1))) };
  },

  // Otherwise changing the settings to and fro would show one letter after another.
  carryOver(dealt, { revealed }) {
    const count = Math.max(revealed.length, dealt.revealed.length);
    return { ...dealt, revealed: [...new Set([...revealed, ...dealt.revealed])].slice(0, count) };
  },

  interpret(state, typed) {
    const [word, alphabet] = [state.puzzle.word, alphabetOf(state.puzzle)];
    const letters = typed.filter(isLetter);
    const { length } = lettersOf(word, alphabet);
    // A slip, or a digraph such as ll.
    if (letters.length === 2 && length > 2) return { refused: "wrong-length", length };
    const text = (letters.length === 1 ? letters : typed).join("");
    const folded = fold(text, alphabet);
    const { hits, misses } = replay(state);
    const tried = [...hits, ...misses, ...guessesOf(state).map((guess) => fold(guess.text, alphabet))];
    if (tried.includes(folded)) return { refused: "already-tried", text };
    return spells(text, word, alphabet) ? { type: "guess", text, wins: true } : { type: "guess", text };
  },

  hiddenPlaces(state) {
    const given = replay(state).hits;
    const places: number[] = [];
    placesOf(state.puzzle).forEach((character, place) => {
      const key = keyOf(character, alphabetOf(state.puzzle));
      if (!isLetter(character) || given.includes(key)) return;
      given.push(key);
      places.push(place);
    });
    return places;
  },

  status(state) {
    const { solved, livesLeft } = replay(state);
    if (solved) return "won";
    return livesLeft > 0 ? "playing" : "lost";
  },

  board(state) {
    const { lives, revealed, written = "" } = state.puzzle;
    const alphabet = alphabetOf(state.puzzle);
    const { hits, misses, wrongWords, livesLeft } = replay(state);
    const pattern = placesOf(state.puzzle).map((place) =>
      !isLetter(place) || hits.includes(keyOf(place, alphabet)) ? place : null,
    );
    const isLost = livesLeft === 0 || gaveUp(state);
    const capitals = writtenCharacters(hasOwnCapitals(written) ? written : "", alphabet).flatMap((letter, place) =>
      (isLost || pattern[place]) && letter !== letter.toLowerCase() ? [place] : [],
    );
    return {
      ...(capitals.length > 0 && { capitals }),
      pattern,
      hits,
      misses,
      wrongWords,
      lives,
      livesLeft,
      ...(revealed.length > 0 && { headStart: revealed.length }),
    };
  },

  score: (state) => state.puzzle.lives - replay(state).livesLeft,
  bestScore: 0,
});

/** Of a drawing's ten parts, the first four are scenery and the rest are the figure. */
const SCENERY = 4;

/** How many parts to draw. Each lost life adds at least one, and the last completes the drawing. */
export function partsDrawn({ lives, livesLeft }: Pick<HangmanView, "lives" | "livesLeft">): number {
  const atStart = Math.min(SCENERY, MAX_LIVES - lives);
  return atStart + Math.floor(((MAX_LIVES - atStart) * (lives - livesLeft)) / lives);
}
