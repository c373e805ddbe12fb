import { format, inGuesses, plural, usingHints } from "../grammar.ts";
import { rack } from "./rack.ts";

const otherWords = (count: number) => plural(count, "weiteres Wort", "weitere Wörter");

export const board = {
  title: "Anagramm",
  dailyTitle: "Anagramm des Tages",
  opening: "Bilde ein Wort aus allen Buchstaben.",
  wrongTry: (word: string) => `${word} ist es nicht. Versuch es noch mal.`,
  won: (answer: string, tries: number) => `Du hast ${answer} ${inGuesses(tries)} gefunden!`,
  solved: (tries: number, hints: number) => `Gelöst ${inGuesses(tries)}${usingHints(hints)}`,
  ...rack,
};

export const about = {
  summary: "Ordne die Buchstaben zu einem Wort.",
  rules: [
    "Bilde ein Wort aus allen gezeigten Buchstaben.",
    "Jedes echte Wort zählt, auch wenn wir an ein anderes gedacht haben. Versuch es, so oft du willst.",
  ],
  winsBy: "Siege nach Versuchen",
  needs: "Anagramm braucht ein Wort, dessen Buchstaben sich umstellen lassen.",
};

export const review = {
  others: (words: string[]) => `Diese Buchstaben ergeben noch ${otherWords(words.length)}: ${format.list(words)}.`,
  sameLetters: (words: string[]) => `Dieselben Buchstaben ergeben ${format.list(words)}.`,
  noOthers: "Der Coach findet zu diesen Buchstaben kein weiteres Wort.",
};

export const worksheet = {
  kind: "Schüttelwörter",
  instruction: "Bringe die Buchstaben in die richtige Reihenfolge. Schreibe die Wörter auf die Linien.",
};
