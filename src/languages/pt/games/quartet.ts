import { form, guesses, guessesLeft, usingHints } from "../grammar.ts";

export const board = {
  // Not “Quarteto”, which is already the name of such a game in Brazil.
  title: "Quadra",
  dailyTitle: "Quadra diária",
  opening: "Nove tentativas, cada uma nos quatro tabuleiros.",
  guessesLeft,
  found: (word: string) => `Você achou ${word}!`,
  boardClue: (board: number) => `Aqui está a pista do tabuleiro ${board}.`,
  boardLetter: (board: number, place: number, letter: string) =>
    `Dica: no tabuleiro ${board}, a ${place}ª letra é ${letter}.`,
  won: (count: number) => `Você acertou as quatro em ${guesses(count)}!`,
  missed: (words: string[]) => `${form(words.length, "Faltou", "Faltaram")} ${words.join(", ")}.`,
  solved: (count: number, hints: number) => `Resolvido em ${guesses(count)}${usingHints(hints)}`,

  board: (number: number) => `Tabuleiro ${number}`,
  solvedBoard: (number: number) => `Tabuleiro ${number}, resolvido`,
  markOn: (mark: string, board: number) => `${mark} no tabuleiro ${board}`,
  guessField: "Sua tentativa de 5 letras",
};

export const about = {
  summary: "Quatro palavras de uma vez, em nove tentativas.",
  rules: [
    "Descubra quatro palavras de cinco letras em nove tentativas.",
    "Cada tentativa é marcada em todos os tabuleiros ainda não resolvidos, como no jogo Adivinha.",
    "Cada tecla tem uma marca por tabuleiro, na mesma disposição dos tabuleiros.",
  ],
  winsBy: "Vitórias por tentativas",
  needs: "O jogo Quadra precisa de quatro palavras diferentes de cinco letras.",
};

export const terminal = {
  hintsFor: (board: number) => `Tabuleiro ${board}:`,
};
