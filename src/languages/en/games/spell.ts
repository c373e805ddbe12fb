import { usingHints } from "../grammar.ts";

export const board = {
  title: "Spell",
  opening: "Type the word.",
  field: "Your spelling",
  check: "Check",
  again: "Hear it again",
  slower: "Slower",
  cover: "Cover the word",
  lookAgain: "Look again",
  noVoice: "This device has no voice for this language, so look at the word instead.",
  noScript: "Without JavaScript the word cannot be spoken, so look at it instead.",
  apostrophe: "apostrophe",
  hyphen: "hyphen",
  edits: { right: "right", wrong: "change this", extra: "not needed", missing: "one is missing" },
  nearly: "Very close! Look at the marks, and try once more.",
  tryAgain: "Good try. Look at the marks, and try once more.",
  startsWith: (start: string) => `It starts with “${start}”.`,
  knewIt: (word: string) => `You know how to spell “${word}”!`,
  won: (word: string) => `Yes, it is “${word}”.`,
  lost: (word: string) => `It is spelt “${word}”.`,
  comesBack: "It will come back for another go.",
  solved: (attempts: number, hints: number) =>
    `${attempts === 1 ? "Spelt first time" : "Spelt at the second go"}${usingHints(hints)}`,
};

export const about = {
  summary: "Hear the word, and type it.",
  rules: [
    "Hear the word, read its clue, or look at it until you start to type. Then spell it, with its accents, apostrophes and hyphens.",
    "You have two attempts. After a miss, the marks show where to look.",
    "A word comes back until you spell it first time, with no hint.",
  ],
  winsBy: "Wins by attempts and hints",
  needs: "Spell needs a word with at least one letter.",
};

export const ways = {
  label: "How Spell asks",
  hear: "Hear the word",
  clue: "From its clue",
  look: "Look, then cover",
};

export const worksheet = {
  kind: "Look, cover, write, check",
  instruction: "Look at the word and say it. Cover it, write it, then check it and tick the box.",
  look: "Look and cover",
  write: "Write and check",
};

export const terminal = {
  look: "Look at the word. It is covered when you start to type.",
  noVoice: "A terminal has no voice, so look at the word. It is covered when you start to type.",
  covered: "(covered)",
  fromClue: "Which word is it?",
};
