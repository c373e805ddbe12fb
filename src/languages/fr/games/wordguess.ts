import { guesses, times, usingHints } from "../grammar.ts";

const won = (inMode: string) => (answer: string, count: number) =>
  `Tu as trouvé ${answer} en ${guesses(count)}${inMode} !`;
const solved = (inMode: string) => (count: number, hints: number) =>
  `Gagné en ${guesses(count)}${inMode}${usingHints(hints)}`;

export const board = {
  title: "Devine-mot",
  dailyTitle: "Mot du jour",
  opening: (length: number) => `Devine le mot de ${length} lettres.`,
  inMode: { hard: "Tu joues en mode difficile.", strict: "Tu joues en mode strict." },
  guessesLeft: (count: number) => `Il reste ${guesses(count)}.`,
  onlyCopies: (letter: string, count: number) => `Le ${letter} apparaît seulement ${times(count)}.`,
  won: { normal: won(""), hard: won(", en mode difficile"), strict: won(", en mode strict") },
  solved: { normal: solved(""), hard: solved(", en mode difficile"), strict: solved(", en mode strict") },

  grid: "Essais",
  emptyRow: "Vide",
  guessField: (length: number) => `Ton mot de ${length} lettres`,
};

export const about = {
  summary: "Trouve le mot en six essais.",
  rules: [
    "Propose un mot qui existe, de la bonne longueur. Tu as six essais.",
    "Chaque lettre est alors marquée : bien placée, mal placée ou absente.",
    "Une lettre répétée n’est marquée qu’autant de fois qu’elle apparaît dans le mot.",
  ],
  winsBy: "Victoires par nombre d’essais",
  needs: "Pour Devine-mot, il faut un mot de 3 à 12 lettres.",
};

export const settings = {
  letters: "Lettres",
  lettersHelp: "Pour les niveaux. Le mot du jour en a cinq, et les thèmes ont des mots de toutes les longueurs.",
  mode: "Mode",
  modes: { normal: "Normal", hard: "Difficile", strict: "Strict" },
  modeHelp:
    "Difficile : garde les lettres bien placées et réutilise les autres lettres trouvées. Strict : chaque essai doit respecter toutes les marques déjà obtenues.",
};

export const terminal = {
  modes: { normal: "mode normal", hard: "mode difficile", strict: "mode strict" },
  keepsMode: "Cette partie était déjà commencée : elle garde son mode.",
  known: (places: string) => `Lettres connues : ${places}`,
};

export const review = {
  best: "Un essai idéal",
  skill: "Logique",
  luck: "Chance",
  definitions: [
    "La logique vaut 100 pour un essai idéal, et 0 pour un essai qui fait perdre un tour entier.",
    "La chance vaut 50 quand les marques ont aidé autant que d’habitude, et davantage quand elles ont plus aidé.",
  ],
  verdicts: {
    perfect: {
      usual: "Un essai parfait",
      lucky: "Un essai parfait, et de la chance",
      unlucky: "Un essai parfait, mais pas de chance",
    },
    excellent: {
      usual: "Un excellent essai",
      lucky: "Un excellent essai, et de la chance",
      unlucky: "Un excellent essai, mais pas de chance",
    },
    good: {
      usual: "Un bon essai",
      lucky: "Un bon essai, et de la chance",
      unlucky: "Un bon essai, mais pas de chance",
    },
    fair: {
      usual: "Un essai correct",
      lucky: "Un essai correct, et de la chance",
      unlucky: "Un essai correct, mais pas de chance",
    },
    poor: {
      usual: "Il y avait mieux",
      lucky: "Il y avait mieux, mais tu as eu de la chance",
      unlucky: "Il y avait mieux, et tu n’as pas eu de chance",
    },
  },
  better: (word: string | undefined, exact: boolean) =>
    `Un essai idéal était ${exact ? "" : "sans doute "}${word ?? "un mot que le coach garde pour lui"}.`,
  won: "gagné",
  hidden: "(masqué)",
};
