import { form, guessesLeft, inGuesses, usingHints } from "../grammar.ts";

// “Quartett” is a card game, so this one is named for the four-leaved clover.
export const board = {
  title: "Kleeblatt",
  dailyTitle: "Kleeblatt des Tages",
  opening: "Neun Versuche, jeder gilt für alle vier Gitter.",
  guessesLeft,
  found: (word: string) => `Du hast ${word} gefunden!`,
  boardClue: (board: number) => `Hier ist der Hinweis für Gitter ${board}.`,
  boardLetter: (board: number, place: number, letter: string) =>
    `Tipp: In Gitter ${board} ist der ${place}. Buchstabe ${letter}.`,
  won: (count: number) => `Du hast alle vier ${inGuesses(count)} gefunden!`,
  missed: (words: string[]) => `Es ${form(words.length, "fehlte", "fehlten")} noch ${words.join(", ")}.`,
  solved: (count: number, hints: number) => `Gelöst ${inGuesses(count)}${usingHints(hints)}`,

  board: (number: number) => `Gitter ${number}`,
  solvedBoard: (number: number) => `Gitter ${number}, gelöst`,
  markOn: (mark: string, board: number) => `${mark} in Gitter ${board}`,
  guessField: "Dein Versuch mit 5 Buchstaben",
};

export const about = {
  summary: "Vier Wörter auf einmal, in neun Versuchen.",
  rules: [
    "Finde in neun Versuchen vier Wörter mit je fünf Buchstaben.",
    "Jeder Versuch wird in allen noch offenen Gittern markiert, wie bei Wortfährte.",
    "Jede Taste zeigt eine Markierung pro Gitter, genauso angeordnet wie die Gitter.",
  ],
  winsBy: "Siege nach Versuchen",
  needs: "Kleeblatt braucht vier verschiedene Wörter mit fünf Buchstaben.",
};

export const terminal = {
  hintsFor: (board: number) => `Gitter ${board}:`,
};
