import { capitals, hasOwnCapitals, isLetter, lettersOf, writtenCharacters } from "../engine/alphabet.ts";
import type { CommonView } from "../engine/game.ts";

/** How a board's letters look. A screen puts `lowerCase` on its view for young readers. */
export interface Lettering {
  language: string;
  lowerCase?: boolean;
}

export function cased(text: string, { language, lowerCase }: Lettering): string {
  return lowerCase ? text : capitals(text, language);
}

/** A row of letters, with its word's own capitals if it is one of a finished game's words. */
export function withOwnCapitals(letters: readonly string[], { written = [], alphabet }: CommonView): readonly string[] {
  const word = written.find((each) => `${lettersOf(each, alphabet)}` === `${letters}`);
  return word && hasOwnCapitals(word) ? writtenCharacters(word, alphabet).filter(isLetter) : letters;
}
