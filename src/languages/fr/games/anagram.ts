import { format, guesses, plural, usingHints } from "../grammar.ts";
import { rack } from "./rack.ts";

const feat = (tries: number) => (tries === 1 ? "du premier coup" : `en ${guesses(tries)}`);
const otherWords = (words: number) => plural(words, "autre mot", "autres mots");

export const board = {
  title: "Anagramme",
  dailyTitle: "Anagramme du jour",
  opening: "Forme un mot avec toutes les lettres.",
  wrongTry: (word: string) => `Ce n’est pas ${word}. Réessaie.`,
  won: (answer: string, tries: number) => `Tu as trouvé ${answer} ${feat(tries)} !`,
  solved: (tries: number, hints: number) => `Gagné ${feat(tries)}${usingHints(hints)}`,
  ...rack,
};

export const about = {
  summary: "Remets les lettres dans l’ordre.",
  rules: [
    "Forme un mot avec toutes les lettres affichées.",
    "Tout mot qui existe compte, même si nous pensions à un autre. Essaie autant de fois que tu veux.",
  ],
  winsBy: "Victoires par nombre d’essais",
  needs: "Pour une anagramme, il faut un mot dont les lettres peuvent changer d’ordre.",
};

export const review = {
  others: (words: string[]) => `Ces lettres forment aussi ${otherWords(words.length)} : ${format.list(words)}.`,
  sameLetters: (words: string[]) => `Les mêmes lettres forment ${format.list(words)}.`,
  noOthers: "Le coach n’a pas d’autre mot à montrer avec ces lettres.",
};

export const worksheet = {
  kind: "Anagrammes",
  instruction: "Remets les lettres dans l’ordre. Écris chaque réponse sur les traits.",
};
