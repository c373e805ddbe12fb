import { guessesLeft, inGuesses, times, usingHints } from "../grammar.ts";

const won = (inMode: string) => (answer: string, count: number) =>
  `Du hast ${answer} ${inGuesses(count)} erraten${inMode}!`;
const solved = (inMode: string) => (count: number, hints: number) =>
  `Gelöst ${inGuesses(count)}${inMode}${usingHints(hints)}`;

export const board = {
  title: "Wortfährte",
  dailyTitle: "Wort des Tages",
  opening: (length: number) => `Errate das Wort mit ${length} Buchstaben.`,
  inMode: { hard: "Du spielst im schweren Modus.", strict: "Du spielst im strengen Modus." },
  guessesLeft,
  onlyCopies: (letter: string, count: number) => `${letter} kommt nur ${times(count)} vor.`,
  won: { normal: won(""), hard: won(", im schweren Modus"), strict: won(", im strengen Modus") },
  solved: { normal: solved(""), hard: solved(" im schweren Modus"), strict: solved(" im strengen Modus") },

  grid: "Versuche",
  emptyRow: "Leer",
  guessField: (length: number) => `Dein Versuch mit ${length} Buchstaben`,
};

export const about = {
  summary: "Finde das Wort in sechs Versuchen.",
  rules: [
    "Gib ein echtes Wort der richtigen Länge ein. Du hast sechs Versuche.",
    "Dann wird jeder Buchstabe markiert: richtige Stelle, falsche Stelle oder nicht im Wort.",
    "Ein wiederholter Buchstabe wird nur so oft markiert, wie er im Wort vorkommt.",
  ],
  winsBy: "Siege nach Versuchen",
  needs: "Wortfährte braucht ein Wort mit 3 bis 12 Buchstaben.",
};

export const settings = {
  letters: "Buchstaben",
  lettersHelp: "Gilt für die Stufen. Das Wort des Tages hat fünf, und in den Themen gibt es Wörter jeder Länge.",
  mode: "Modus",
  modes: { normal: "Normal", hard: "Schwer", strict: "Streng" },
  modeHelp:
    "Schwer: Buchstaben an der richtigen Stelle bleiben stehen, und die anderen gefundenen musst du wieder verwenden. Streng: Jeder Versuch muss zu allen bisherigen Markierungen passen.",
};

export const terminal = {
  modes: { normal: "normaler Modus", hard: "schwerer Modus", strict: "strenger Modus" },
  keepsMode: "Dieses Spiel wurde schon begonnen und behält seinen Modus.",
  known: (places: string) => `Bekannt: ${places}`,
};

export const review = {
  best: "Beste Wahl",
  skill: "Können",
  luck: "Glück",
  definitions: [
    "„Können“ liegt bei 100 für die beste Wahl und bei 0, wenn ein Versuch einen ganzen Zug verschenkt.",
    "„Glück“ liegt bei 50, wenn die Markierungen so viel halfen wie üblich, und höher, wenn sie mehr halfen.",
  ],
  verdicts: {
    perfect: {
      usual: "Ein perfekter Versuch",
      lucky: "Ein perfekter Versuch, und Glück gehabt",
      unlucky: "Ein perfekter Versuch, aber Pech gehabt",
    },
    excellent: {
      usual: "Ein sehr guter Versuch",
      lucky: "Ein sehr guter Versuch, und Glück gehabt",
      unlucky: "Ein sehr guter Versuch, aber Pech gehabt",
    },
    good: {
      usual: "Ein guter Versuch",
      lucky: "Ein guter Versuch, und Glück gehabt",
      unlucky: "Ein guter Versuch, aber Pech gehabt",
    },
    fair: {
      usual: "Ein ordentlicher Versuch",
      lucky: "Ein ordentlicher Versuch, und Glück gehabt",
      unlucky: "Ein ordentlicher Versuch, aber Pech gehabt",
    },
    poor: {
      usual: "Das geht besser",
      lucky: "Das geht besser, aber du hattest Glück",
      unlucky: "Das geht besser, und Pech kam dazu",
    },
  },
  better: (word: string | undefined, exact: boolean) =>
    `Am besten war ${exact ? "" : "wohl "}${word ?? "ein Wort, das der Coach für sich behält"}.`,
  won: "gewonnen",
  hidden: "(verdeckt)",
};
