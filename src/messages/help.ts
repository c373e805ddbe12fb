import type { Level } from "../engine/game.ts";
import type { GameName } from "../games/rules.ts";
import type { Mode } from "../games/wordguess/rules.ts";

interface GameHelp {
  summary: string;
  rules: string[];
  /** What the numbers in the statistics' distribution count. */
  scoreName: string;
  /** The kind of word that it can play. */
  needs: string;
}

export const HELP: Record<GameName, GameHelp> = {
  wordguess: {
    summary: "Find the word in six guesses.",
    rules: [
      "Guess a real word of the right length. You have six guesses.",
      "Each letter is then marked: right place, wrong place, or not in the word.",
      "A repeated letter is marked only as many times as the word has it.",
    ],
    scoreName: "Guesses",
    needs: "a word of 3 to 12 letters",
  },
  hangman: {
    summary: "Guess the word letter by letter.",
    rules: [
      "Guess a letter. If the word has it, it is filled in everywhere.",
      "A wrong letter costs a life. So does a wrong guess at the whole word.",
      "Fill in the word before your lives run out.",
    ],
    scoreName: "Lives lost",
    needs: "a word with at least one letter",
  },
  anagram: {
    summary: "Put the letters back in order.",
    rules: [
      "Make a word that uses every letter shown.",
      "Any real word counts, even if we had another in mind. Try as often as you like.",
    ],
    scoreName: "Tries",
    needs: "a word whose letters can be put in another order",
  },
};

export const HINT_HELP = "The first hint is a clue. Each later one gives a letter, but never the last.";

export const LEVEL_NAMES: Record<Level, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };

export const MODE_NAMES: Record<Mode, string> = { normal: "Normal", hard: "Hard", strict: "Strict" };

export const MODE_HELP = {
  hard: "keep letters that are in the right place, and reuse the others that you found.",
  strict: "every guess must agree with every mark so far.",
};

export const WORDS_INSIDE = "The words are inside the file, so anyone who has it can read them.";
