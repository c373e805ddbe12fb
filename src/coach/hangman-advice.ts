import type { Figure } from "../engine/reviews.ts";
import { withinBudget } from "./budget.ts";
import { HangmanSearch } from "./hangman-search.ts";

/** What a Hangman board shows, one unit to a letter and without its punctuation. */
export interface Gallows {
  pattern: readonly (string | null)[];
  misses: readonly string[];
  wrongWords?: readonly string[];
  livesLeft: number;
}

export function wordsFitting(words: readonly string[], { pattern, misses, wrongWords = [] }: Gallows): string[] {
  // A letter that is shown is shown everywhere, so it is in no blank.
  const tried = new Set([...pattern, ...misses]);
  const fits = (word: string): boolean =>
    pattern.every((letter, place) => (letter ? word[place] === letter : !tried.has(word.charAt(place))));
  return words.filter((word) => word.length === pattern.length && fits(word) && !wrongWords.includes(word));
}

/** In per cent, and 0 or 100 only when it is certain. */
export function percentOf(part: number, whole: number): number {
  return part === 0 || part === whole
    ? (100 * part) / whole
    : Math.min(99, Math.max(1, Math.round((100 * part) / whole)));
}

export function chanceOf(letter: string, words: readonly string[]): number {
  return percentOf(words.filter((word) => word.includes(letter)).length, words.length);
}

/** The letter that loses fewest of `words`, which fit the board. Exact where no letter could lose fewer. */
export function bestLetter(
  words: readonly string[],
  { pattern, livesLeft }: Gallows,
  budgetMs: number,
): Figure<string> {
  const certain = [...(words[0] ?? "")].find((letter) => !pattern.includes(letter) && chanceOf(letter, words) === 100);
  if (certain) return { value: certain, exact: true };
  function choose(search: HangmanSearch): { value: string; lost: number } {
    const { letter, lost } = search.choose([...words.keys()], livesLeft);
    return { value: search.letters[letter] as string, lost };
  }
  const searched = withinBudget(budgetMs, (check) => choose(new HangmanSearch(words, undefined, check)));
  return { value: (searched ?? choose(new HangmanSearch(words, 1))).value, exact: searched?.lost === 0 };
}
