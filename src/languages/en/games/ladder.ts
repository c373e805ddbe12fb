import { livesLeft, usingHints } from "../grammar.ts";
import { rack } from "./rack.ts";

export const board = {
  title: "Ladder",
  dailyTitle: "Daily Ladder",
  opening: "Unscramble five words. A wrong try or a hint costs a life.",
  climbed: (word: string) => `Yes, ${word}!`,
  nextRung: (letters: number) => `Now ${letters} letters.`,
  wrongWord: (word: string, lives: number) => `It is not ${word}. ${livesLeft(lives)}.`,
  won: (lives: number) => `You reached the top with ${livesLeft(lives)}!`,
  wonCleanly: "You reached the top without a slip!",
  solved: (lives: number, hints: number) => `Solved with ${livesLeft(lives)}${usingHints(hints)}`,
  solvedCleanly: "Solved without a slip",

  rungs: "The ladder",
  rungOf: (rung: number, rungs: number) => `Rung ${rung} of ${rungs}`,
  livesLeft,
  ...rack,
};

export const about = {
  summary: "Five anagrams, each a letter longer.",
  rules: [
    "Climb five anagrams, from four letters to eight. Any real word that uses every letter counts.",
    "You have five lives for the whole climb. A wrong try costs one, and so does a hint.",
  ],
  winsBy: "Wins by lives lost",
  needs: "Ladder needs a word of each length from four letters to eight.",
};

export const terminal = {
  climbed: "Climbed",
  lives: (left: number, lives: number) => `Lives: ${left} of ${lives}`,
};
