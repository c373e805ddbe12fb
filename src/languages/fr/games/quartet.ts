import { form, guesses, usingHints } from "../grammar.ts";

export const board = {
  title: "Quatuor",
  dailyTitle: "Quatuor du jour",
  opening: "Neuf essais, chacun sur les quatre grilles.",
  guessesLeft: (count: number) => `Il reste ${guesses(count)}.`,
  found: (word: string) => `Tu as trouvé ${word} !`,
  boardClue: (board: number) => `Voici la définition pour la grille ${board}.`,
  boardLetter: (board: number, place: number, letter: string) =>
    `Indice : dans la grille ${board}, la lettre ${place} est un ${letter}.`,
  won: (count: number) => `Tu as trouvé les quatre mots en ${guesses(count)} !`,
  missed: (words: string[]) => `Il restait ${form(words.length, "le mot", "les mots")} ${words.join(", ")}.`,
  solved: (count: number, hints: number) => `Gagné en ${guesses(count)}${usingHints(hints)}`,

  board: (number: number) => `Grille ${number}`,
  solvedBoard: (number: number) => `Grille ${number}, résolue`,
  markOn: (mark: string, board: number) => `${mark} dans la grille ${board}`,
  guessField: "Ton mot de 5 lettres",
};

export const about = {
  summary: "Quatre mots à la fois, en neuf essais.",
  rules: [
    "Trouve quatre mots de cinq lettres en neuf essais.",
    "Chaque essai compte dans toutes les grilles encore en jeu, avec les mêmes marques qu’à Devine-mot.",
    "Chaque touche porte une marque par grille, dans la même disposition que les grilles.",
  ],
  winsBy: "Victoires par nombre d’essais",
  needs: "Pour un quatuor, il faut quatre mots différents de cinq lettres.",
};

export const terminal = {
  hintsFor: (board: number) => `Grille ${board} :`,
};
