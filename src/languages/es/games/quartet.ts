import { form, guesses, guessesLeft, usingHints } from "../grammar.ts";

export const board = {
  title: "Cuarteto",
  dailyTitle: "Cuarteto diario",
  opening: "Nueve intentos, cada uno en los cuatro tableros.",
  guessesLeft,
  found: (word: string) => `¡Encontraste ${word}!`,
  boardClue: (board: number) => `Aquí tienes la pista del tablero ${board}.`,
  boardLetter: (board: number, place: number, letter: string) =>
    `Ayuda: en el tablero ${board}, la letra ${place} es ${letter}.`,
  won: (count: number) => `¡Adivinaste las cuatro en ${guesses(count)}!`,
  missed: (words: string[]) => `${form(words.length, "Faltaba", "Faltaban")} ${words.join(", ")}.`,
  solved: (count: number, hints: number) => `Resuelto en ${guesses(count)}${usingHints(hints)}`,

  board: (number: number) => `Tablero ${number}`,
  solvedBoard: (number: number) => `Tablero ${number}, resuelto`,
  markOn: (mark: string, board: number) => `${mark} en el tablero ${board}`,
  guessField: "Tu intento de 5 letras",
};

export const about = {
  summary: "Cuatro palabras a la vez, en nueve intentos.",
  rules: [
    "Encuentra cuatro palabras de cinco letras en nueve intentos.",
    "Cada intento se marca en todos los tableros sin resolver, como en Adivínala.",
    "Cada tecla tiene una marca por tablero, en la misma posición que los tableros.",
  ],
  winsBy: "Victorias por intentos",
  needs: "Cuarteto necesita cuatro palabras distintas de cinco letras.",
};

export const terminal = {
  hintsFor: (board: number) => `Tablero ${board}:`,
};
