import { livesLeft, plural, usingHints } from "../grammar.ts";
import { rack } from "./rack.ts";

export const board = {
  title: "Échelle",
  dailyTitle: "Échelle du jour",
  opening: "Démêle cinq mots. Une erreur ou un indice coûte une vie.",
  climbed: (word: string) => `Oui, ${word} !`,
  nextRung: (letters: number) => `Maintenant, ${letters} lettres.`,
  wrongWord: (word: string, lives: number) => `Ce n’est pas ${word}. ${livesLeft(lives)}.`,
  won: (lives: number) => `Te voilà au sommet, et il te reste ${plural(lives, "vie")} !`,
  wonCleanly: "Te voilà au sommet, sans un faux pas !",
  solved: (lives: number, hints: number) => `Gagné, ${livesLeft(lives)}${usingHints(hints)}`,
  solvedCleanly: "Gagné sans un faux pas",

  rungs: "L’échelle",
  rungOf: (rung: number, rungs: number) => `Échelon ${rung} sur ${rungs}`,
  livesLeft,
  ...rack,
};

export const about = {
  summary: "Cinq anagrammes de plus en plus longues.",
  rules: [
    "Gravis cinq anagrammes, de quatre à huit lettres. Tout mot qui existe et utilise toutes les lettres compte.",
    "Tu as cinq vies pour toute la montée. Une erreur en coûte une, et un indice aussi.",
  ],
  winsBy: "Victoires par nombre de vies perdues",
  needs: "Pour une échelle, il faut un mot de chaque longueur, de quatre à huit lettres.",
};

export const terminal = {
  climbed: "Gravi",
  lives: (left: number, lives: number) => `Vies : ${left} sur ${lives}`,
};
