import { form, format, guesses, usingHints } from "../grammar.ts";
import { rack } from "./rack.ts";

const feat = (tries: number) => (tries === 1 ? "al primo colpo" : `in ${guesses(tries)}`);

export const board = {
  title: "Anagramma",
  dailyTitle: "Anagramma del giorno",
  opening: "Forma una parola con tutte le lettere.",
  wrongTry: (word: string) => `Non è ${word}. Riprova.`,
  won: (answer: string, tries: number) => `Hai indovinato ${answer} ${feat(tries)}!`,
  solved: (tries: number, hints: number) => `Risolto ${feat(tries)}${usingHints(hints)}`,
  ...rack,
};

export const about = {
  summary: "Rimetti in ordine le lettere.",
  rules: [
    "Forma una parola che usi tutte le lettere mostrate.",
    "Vale qualsiasi parola esistente, anche se ne avevamo in mente un’altra. Prova quante volte vuoi.",
  ],
  winsBy: "Vittorie per tentativi",
  needs: "Per un anagramma serve una parola le cui lettere si possano mettere in un altro ordine.",
};

export const review = {
  others: (words: string[]) =>
    `Queste lettere formano anche ${form(words.length, "un’altra parola", `altre ${words.length} parole`)}: ${format.list(words)}.`,
  sameLetters: (words: string[]) => `Le stesse lettere formano ${format.list(words)}.`,
  noOthers: "Il coach non ha altre parole da mostrare con queste lettere.",
};

export const worksheet = {
  kind: "Anagrammi",
  instruction: "Metti le lettere nell’ordine giusto. Scrivi ogni risposta sui trattini.",
};
