import { livesLeft, usingHints } from "../grammar.ts";
import { rack } from "./rack.ts";

export const board = {
  title: "Strickleiter",
  dailyTitle: "Strickleiter des Tages",
  opening: "Löse fünf Anagramme. Ein Fehler oder Tipp kostet ein Leben.",
  climbed: (word: string) => `Ja, ${word}!`,
  nextRung: (letters: number) => `Jetzt ${letters} Buchstaben.`,
  wrongWord: (word: string, lives: number) => `${word} ist es nicht. ${livesLeft(lives)}.`,
  won: (lives: number) => `Du bist oben und hast noch ${livesLeft(lives)}!`,
  wonCleanly: "Du bist oben, ganz ohne Fehltritt!",
  solved: (lives: number, hints: number) => `Gelöst, ${livesLeft(lives)}${usingHints(hints)}`,
  solvedCleanly: "Gelöst ohne Fehltritt",

  rungs: "Die Leiter",
  rungOf: (rung: number, rungs: number) => `Sprosse ${rung} von ${rungs}`,
  livesLeft,
  ...rack,
};

export const about = {
  summary: "Fünf Anagramme, die immer länger werden.",
  rules: [
    "Klettere über fünf Anagramme nach oben, von vier bis acht Buchstaben. Jedes echte Wort aus allen Buchstaben zählt.",
    "Du hast fünf Leben für den ganzen Aufstieg. Ein falscher Versuch kostet eins, ein Tipp auch.",
  ],
  winsBy: "Siege nach Zahl der verlorenen Leben",
  needs: "Strickleiter braucht ein Wort in jeder Länge von vier bis acht Buchstaben.",
};

export const terminal = {
  climbed: "Geschafft",
  lives: (left: number, lives: number) => `Leben: ${left} von ${lives}`,
};
