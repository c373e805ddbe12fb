import { livesLeft, usingHints } from "../grammar.ts";
import { rack } from "./rack.ts";

export const board = {
  title: "Scalata",
  dailyTitle: "Scalata del giorno",
  opening: "Ricomponi cinque parole. Un errore o un aiuto costa una vita.",
  climbed: (word: string) => `Sì, ${word}!`,
  nextRung: (letters: number) => `Ora ${letters} lettere.`,
  wrongWord: (word: string, lives: number) => `Non è ${word}. ${livesLeft(lives)}.`,
  won: (lives: number) => `Sei in cima con ${livesLeft(lives)}!`,
  wonCleanly: "Sei in cima senza un passo falso!",
  solved: (lives: number, hints: number) => `Risolto con ${livesLeft(lives)}${usingHints(hints)}`,
  solvedCleanly: "Risolto senza un passo falso",

  rungs: "La scala",
  rungOf: (rung: number, rungs: number) => `Gradino ${rung} di ${rungs}`,
  livesLeft,
  ...rack,
};

export const about = {
  summary: "Cinque anagrammi sempre più lunghi.",
  rules: [
    "Risolvi cinque anagrammi, da quattro a otto lettere. Vale qualsiasi parola esistente che usi tutte le lettere.",
    "Hai cinque vite per tutta la scalata. Un errore ne costa una, e anche un aiuto.",
  ],
  winsBy: "Vittorie per vite perse",
  needs: "Per una scalata serve una parola di ogni lunghezza, da quattro a otto lettere.",
};

export const terminal = {
  climbed: "Superato",
  lives: (left: number, lives: number) => `Vite: ${left} su ${lives}`,
};
