import { form, guesses, usingHints } from "../grammar.ts";

export const board = {
  title: "Quartet",
  dailyTitle: "Daily Quartet",
  opening: "Nine guesses, each on all four boards.",
  guessesLeft: (count: number) => `${guesses(count)} left.`,
  found: (word: string) => `You found ${word}!`,
  boardClue: (board: number) => `Here is the clue for board ${board}.`,
  boardLetter: (board: number, place: number, letter: string) =>
    `Hint: on board ${board}, letter ${place} is ${letter}.`,
  won: (count: number) => `You got all four in ${guesses(count)}!`,
  missed: (words: string[]) => `${form(words.length, "The word left was", "The words left were")} ${words.join(", ")}.`,
  solved: (count: number, hints: number) => `Solved in ${guesses(count)}${usingHints(hints)}`,

  board: (number: number) => `Board ${number}`,
  solvedBoard: (number: number) => `Board ${number}, solved`,
  markOn: (mark: string, board: number) => `${mark} on board ${board}`,
  guessField: "Your 5-letter guess",
};

export const about = {
  summary: "Four words at once, in nine guesses.",
  rules: [
    "Find four five-letter words with nine guesses.",
    "Each guess is marked on every board that is still open, as in Word Guess.",
    "A key has a mark for each board, laid out as the boards are.",
  ],
  winsBy: "Wins by guesses",
  needs: "Quartet needs four different words of five letters.",
};

export const terminal = {
  hintsFor: (board: number) => `Board ${board}:`,
};
