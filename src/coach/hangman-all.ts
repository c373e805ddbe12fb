import { HangmanSearch } from "./hangman-search.ts";

export interface PlayedWord {
  won: boolean;
  /** One unit to a letter, in the order guessed. */
  guesses: string;
}

/** Plays each of some different words of one length, knowing only the list and the board. A width of 1 is the plain method. */
export function playEveryWord(
  words: readonly string[],
  lives: number,
  width?: number,
  onWork?: () => void,
): PlayedWord[] {
  const search = new HangmanSearch(words, width, onWork);
  const played: PlayedWord[] = [];

  function playOn(set: readonly number[], livesLeft: number, guesses: string): void {
    if (livesLeft === 0) for (const word of set) played[word] = { won: false, guesses };
    else if (set.length === 1) {
      const word = set[0] as number;
      let all = guesses;
      for (const letter of words[word] as string) if (!all.includes(letter)) all += letter;
      played[word] = { won: true, guesses: all };
    } else {
      const { letter } = search.choose(set, livesLeft);
      for (const [index, group] of search.split(set, letter).entries()) {
        if (group.length > 0) playOn(group, index ? livesLeft : livesLeft - 1, guesses + search.letters[letter]);
      }
    }
  }
  playOn([...words.keys()], lives, "");
  return played;
}
