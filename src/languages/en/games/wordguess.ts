import { guesses, times, usingHints } from "../grammar.ts";

const won = (inMode: string) => (answer: string, count: number) => `You got ${answer} in ${guesses(count)}${inMode}!`;
const solved = (inMode: string) => (count: number, hints: number) =>
  `Solved in ${guesses(count)}${inMode}${usingHints(hints)}`;

export const board = {
  title: "Word Guess",
  dailyTitle: "Daily Word",
  opening: (length: number) => `Guess the ${length}-letter word.`,
  inMode: { hard: "You are in hard mode.", strict: "You are in strict mode." },
  guessesLeft: (count: number) => `${guesses(count)} left.`,
  onlyCopies: (letter: string, count: number) => `The word has ${letter} only ${times(count)}.`,
  won: { normal: won(""), hard: won(" in hard mode"), strict: won(" in strict mode") },
  solved: { normal: solved(""), hard: solved(" in hard mode"), strict: solved(" in strict mode") },

  grid: "Guesses",
  emptyRow: "Empty",
  guessField: (length: number) => `Your ${length}-letter guess`,
};

export const about = {
  summary: "Find the word in six guesses.",
  rules: [
    "Guess a real word of the right length. You have six guesses.",
    "Each letter is then marked: right place, wrong place, or not in the word.",
    "A repeated letter is marked only as many times as the word has it.",
  ],
  winsBy: "Wins by guesses",
  needs: "Word Guess needs a word of 3 to 12 letters.",
};

export const settings = {
  letters: "Letters",
  lettersHelp: "For the levels. The Daily Word has five, and topics have words of every length.",
  mode: "Mode",
  modes: { normal: "Normal", hard: "Hard", strict: "Strict" },
  modeHelp:
    "Hard: keep letters that are in the right place, and reuse the others that you found. Strict: every guess must agree with every mark so far.",
};

export const terminal = {
  modes: { normal: "normal mode", hard: "hard mode", strict: "strict mode" },
  keepsMode: "This game was begun earlier, and keeps the mode that it had.",
  known: (places: string) => `Known: ${places}`,
};

export const review = {
  best: "A best guess",
  skill: "Skill",
  luck: "Luck",
  definitions: [
    "Skill is 100 for a best guess, and 0 for one that wastes a whole turn.",
    "Luck is 50 when the marks helped as much as usual, and higher when they helped more.",
  ],
  /** By skill, then by luck. */
  verdicts: {
    perfect: {
      usual: "A perfect guess",
      lucky: "A perfect guess, and lucky",
      unlucky: "A perfect guess, with bad luck",
    },
    excellent: {
      usual: "An excellent guess",
      lucky: "An excellent guess, and lucky",
      unlucky: "An excellent guess, with bad luck",
    },
    good: { usual: "A good guess", lucky: "A good guess, and lucky", unlucky: "A good guess, with bad luck" },
    fair: { usual: "A fair guess", lucky: "A fair guess, and lucky", unlucky: "A fair guess, with bad luck" },
    poor: {
      usual: "There was a better guess",
      lucky: "There was a better guess, and lucky",
      unlucky: "There was a better guess, with bad luck",
    },
  },
  /** Without a word, it may not be shown. */
  better: (word: string | undefined, exact: boolean) =>
    `A best guess was ${exact ? "" : "probably "}${word ?? "a word that the coach keeps to itself"}.`,
  won: "won",
  hidden: "(hidden)",
};
