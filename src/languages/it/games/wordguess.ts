import { guesses, guessesLeft, times, usingHints } from "../grammar.ts";

const won = (inMode: string) => (answer: string, count: number) =>
  `Hai indovinato ${answer} in ${guesses(count)}${inMode}!`;
const solved = (inMode: string) => (count: number, hints: number) =>
  `Risolto in ${guesses(count)}${inMode}${usingHints(hints)}`;

export const board = {
  title: "Scovaparola",
  dailyTitle: "Parola del giorno",
  opening: (length: number) => `Indovina la parola di ${length} lettere.`,
  inMode: { hard: "Giochi in modalità difficile.", strict: "Giochi in modalità rigorosa." },
  guessesLeft,
  onlyCopies: (letter: string, count: number) => `La ${letter} c’è solo ${times(count)}.`,
  won: { normal: won(""), hard: won(", in modalità difficile"), strict: won(", in modalità rigorosa") },
  solved: { normal: solved(""), hard: solved(", in modalità difficile"), strict: solved(", in modalità rigorosa") },

  grid: "Tentativi",
  emptyRow: "Vuota",
  guessField: (length: number) => `La tua parola di ${length} lettere`,
};

export const about = {
  summary: "Trova la parola in sei tentativi.",
  rules: [
    "Prova una parola esistente della lunghezza giusta. Hai sei tentativi.",
    "Ogni lettera riceve poi un segno: al posto giusto, fuori posto o assente.",
    "Una lettera ripetuta viene segnata solo tante volte quante compare nella parola.",
  ],
  winsBy: "Vittorie per tentativi",
  needs: "Per Scovaparola serve una parola da 3 a 12 lettere.",
};

export const settings = {
  letters: "Lettere",
  lettersHelp: "Vale per i livelli. La parola del giorno ne ha cinque, e gli argomenti hanno parole di ogni lunghezza.",
  mode: "Modalità",
  modes: { normal: "Normale", hard: "Difficile", strict: "Rigorosa" },
  modeHelp:
    "Difficile: lascia dove sono le lettere al posto giusto e riusa le altre che hai trovato. Rigorosa: ogni tentativo deve rispettare tutti i segni ricevuti finora.",
};

export const terminal = {
  modes: { normal: "modalità normale", hard: "modalità difficile", strict: "modalità rigorosa" },
  keepsMode: "Questa partita era già iniziata e mantiene la sua modalità.",
  known: (places: string) => `Lettere note: ${places}`,
};

export const review = {
  best: "Un tentativo ideale",
  skill: "Abilità",
  luck: "Fortuna",
  definitions: [
    "L’abilità vale 100 per un tentativo ideale e 0 per uno che spreca un intero turno.",
    "La fortuna vale 50 quando i segni sono stati utili come al solito, e sale quando lo sono stati di più.",
  ],
  verdicts: {
    perfect: {
      usual: "Un tentativo perfetto",
      lucky: "Un tentativo perfetto, e fortunato",
      unlucky: "Un tentativo perfetto, ma sfortunato",
    },
    excellent: {
      usual: "Un ottimo tentativo",
      lucky: "Un ottimo tentativo, e fortunato",
      unlucky: "Un ottimo tentativo, ma sfortunato",
    },
    good: {
      usual: "Un buon tentativo",
      lucky: "Un buon tentativo, e fortunato",
      unlucky: "Un buon tentativo, ma sfortunato",
    },
    fair: {
      usual: "Un tentativo discreto",
      lucky: "Un tentativo discreto, e fortunato",
      unlucky: "Un tentativo discreto, ma sfortunato",
    },
    poor: {
      usual: "C’era di meglio",
      lucky: "C’era di meglio, ma hai avuto fortuna",
      unlucky: "C’era di meglio, e hai avuto sfortuna",
    },
  },
  better: (word: string | undefined, exact: boolean) =>
    `Un tentativo ideale era ${exact ? "" : "probabilmente "}${word ?? "una parola che il coach tiene per sé"}.`,
  won: "vittoria",
  hidden: "(nascosta)",
};
