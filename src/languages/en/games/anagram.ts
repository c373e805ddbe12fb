import { format, plural, usingHints } from "../grammar.ts";
import { rack } from "./rack.ts";

const feat = (tries: number) => (tries === 1 ? "first time" : `in ${tries} tries`);

export const board = {
  title: "Anagram",
  dailyTitle: "Daily Anagram",
  opening: "Use all the letters to make a word.",
  wrongTry: (word: string) => `It is not ${word}. Try again.`,
  won: (answer: string, tries: number) => `You got ${answer} ${feat(tries)}!`,
  solved: (tries: number, hints: number) => `Solved ${feat(tries)}${usingHints(hints)}`,
  ...rack,
};

export const about = {
  summary: "Put the letters back in order.",
  rules: [
    "Make a word that uses every letter shown.",
    "Any real word counts, even if we had another in mind. Try as often as you like.",
  ],
  winsBy: "Wins by tries",
  needs: "Anagram needs a word whose letters can be put in another order.",
};

export const review = {
  others: (words: string[]) => `These letters also make ${plural(words.length, "other word")}: ${format.list(words)}.`,
  sameLetters: (words: string[]) => `The same letters make ${format.list(words)}.`,
  noOthers: "The coach has no other word to show for these letters.",
};

export const worksheet = {
  kind: "Anagrams",
  instruction: "Put the letters in the right order. Write each answer on the lines.",
};
