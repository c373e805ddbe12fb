import { form, guesses, guessesLeft, usingHints } from "../grammar.ts";

export const board = {
  title: "Quartetto",
  dailyTitle: "Quartetto del giorno",
  opening: "Nove tentativi, ognuno su quattro griglie.",
  guessesLeft,
  found: (word: string) => `Hai trovato ${word}!`,
  boardClue: (board: number) => `Ecco l’indizio per la griglia ${board}.`,
  boardLetter: (board: number, place: number, letter: string) =>
    `Aiuto: nella griglia ${board}, la lettera ${place} è ${letter}.`,
  won: (count: number) => `Le hai indovinate tutte e quattro in ${guesses(count)}!`,
  missed: (words: string[]) => `${form(words.length, "Mancava la parola", "Mancavano le parole")} ${words.join(", ")}.`,
  solved: (count: number, hints: number) => `Risolto in ${guesses(count)}${usingHints(hints)}`,

  board: (number: number) => `Griglia ${number}`,
  solvedBoard: (number: number) => `Griglia ${number}, risolta`,
  markOn: (mark: string, board: number) => `${mark} nella griglia ${board}`,
  guessField: "La tua parola di 5 lettere",
};

export const about = {
  summary: "Quattro parole insieme, in nove tentativi.",
  rules: [
    "Trova quattro parole di cinque lettere in nove tentativi.",
    "Ogni tentativo viene segnato su tutte le griglie ancora aperte, come in Scovaparola.",
    "Ogni tasto ha un segno per griglia, nella stessa disposizione delle griglie.",
  ],
  winsBy: "Vittorie per tentativi",
  needs: "Per un quartetto servono quattro parole diverse di cinque lettere.",
};

export const terminal = {
  hintsFor: (board: number) => `Griglia ${board}:`,
};
