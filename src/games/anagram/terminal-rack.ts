import { capitals, fold, isLetter } from "../../engine/alphabet.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { type Lettered, type Live, spacedLines, type TerminalParts } from "../../terminal/game-parts.ts";
import type { Paint } from "../../terminal/style.ts";
import { draftLength, givenLetters, hasSameLetters, rackAfter, type Scramble, withSharpS } from "./rules.ts";

// One word to put in order, for Anagram and for a rung of Ladder.

type RackView = Scramble & Lettered;

const TRIES_SHOWN = 5;

/** After hints, the player may type the whole word, or only the rest. */
function place(view: RackView, pressed: readonly string[]): string[] {
  const { letters, alphabet } = view;
  const typed = withSharpS(pressed, view);
  const keys = (places: readonly string[]): string => fold(places.join(""), alphabet);
  const given = givenLetters(view);
  const asRest = [...given, ...typed];
  // The rest of LLAMA begins like the whole of it, and is told apart by using up the rack.
  if (hasSameLetters(asRest.join(""), letters.join(""), alphabet)) return asRest;
  const retyped = keys(typed.slice(0, given.length)) === keys(given.slice(0, typed.length));
  return retyped ? [...given, ...typed.slice(given.length)] : asRest;
}

export const rackParts = {
  place,
  wordLength: draftLength,
  canShuffle: ({ reshuffles }: RackView): boolean => reshuffles.length > 0,
} satisfies Partial<TerminalParts<"anagram">>;

export function looseLines(view: RackView, paint: Paint, live?: Live): string[] {
  return spacedLines(rackAfter(view, live?.shuffles), view).map((line) => paint("good", line));
}

/** The word's places with some letters in them, from its first on. The caret stands at the next. */
export function filledPlaces(pattern: Scramble["pattern"], letters: readonly string[], caret = ""): (string | null)[] {
  let count = 0;
  let carets = 0;
  return pattern.map((place) => {
    if (place !== null && !isLetter(place)) return place;
    return letters[count++] ?? place ?? (carets++ === 0 ? `${caret}_` : null);
  });
}

export function triedLines({ tries, language }: RackView, say: Catalogue): string[] {
  const tried = capitals(tries.slice(-TRIES_SHOWN).join(", "), language);
  return tried ? ["", say.games.anagram.board.tried(tried)] : [];
}
