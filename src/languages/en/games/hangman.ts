import { livesLeft, plural, times, usingHints } from "../grammar.ts";

export const board = {
  title: "Hangman",
  dailyTitle: "Daily Hangman",
  opening: "Guess a letter.",
  hit: (letter: string, count: number) => `Yes, ${letter} is there ${times(count)}.`,
  miss: (letter: string, lives: number) => `No ${letter}. ${livesLeft(lives)}.`,
  wrongWord: (word: string, lives: number) => `It is not ${word}. ${livesLeft(lives)}.`,
  won: (answer: string, lives: number) => `You got ${answer} with ${livesLeft(lives)}!`,
  wonCleanly: (answer: string) => `You got ${answer} without a miss!`,
  solved: (lives: number, hints: number) => `Solved with ${livesLeft(lives)}${usingHints(hints)}`,
  solvedCleanly: (hints: number) => `Solved without a miss${usingHints(hints)}`,
  headStart: (letters: number) => `Head start: ${plural(letters, "letter")}.`,
  extraLives: (lives: number) => `Played with ${lives} lives.`,

  word: (places: string) => `The word: ${places}`,
  spokenWord: (places: string) => `The word: ${places}.`,
  livesLeft,
  misses: (misses: string) => `Misses: ${misses}`,
  solve: "Solve",
  backToLetters: "Back to letters",
  wordField: "The whole word",
  inWord: "in the word",
  letterField: "Type a letter to guess it",
  guessField: "A letter or the whole word",
  escaping: "A figure runs free, jumping for joy",
  drawings: {
    gallows: (drawn: number, parts: number) => `A cage on a gallows, with ${drawn} of its ${parts} parts drawn`,
    snowman: (drawn: number, parts: number) => `A snowman, with ${drawn} of its ${parts} parts drawn`,
  },
};

export const about = {
  summary: "Guess the word letter by letter.",
  rules: [
    "Guess a letter. If the word has it, it is filled in everywhere.",
    "A wrong letter costs a life.",
    "Choose Solve to try the whole word. A wrong one costs a life, and rules out one of its letters.",
    "Fill in the word before your lives run out.",
  ],
  winsBy: "Wins by lives lost",
  needs: "Hangman needs a word with at least one letter.",
  pictures: {
    snowman: { onList: "In Hangman, draw a snowman instead of the gallows", inRoom: "In Hangman, draw a snowman" },
  },
};

export const settings = {
  drawing: "Drawing",
  gallows: "Gallows",
  snowman: "Snowman",
  lives: "Lives",
  usualLives: (usual: number, easy: number) => `${usual}, or ${easy} on the easy level`,
  headStart: "Head start",
  headStartHelp: "Fills in up to a third of the letters.",
  off: "Off",
  on: "On",
};

export const terminal = {
  opening: "Guess a letter, or the whole word.",
  lives: (left: number, lives: number) => `Lives:  ${left} of ${lives}`,
};

export const review = {
  chance: "Chance",
  bestLetter: "Best letter",
  definition:
    "Chance is how many of the fitting words had your letter. The best letter is the one that wins most often.",
  best: "A best guess",
  bestButUnlucky: "A best guess, with bad luck",
  hit: "A hit",
  miss: "A miss",
  better: (letter: string, chance: number, exact: boolean) =>
    `The best letter was ${exact ? "" : "probably "}${letter}, with a chance of ${chance}%.`,
};

export const worksheet = {
  kind: "Missing letters",
  instruction: "Write one letter on each line to finish the words.",
};
