import { livesLeft, plural, usingHints } from "../grammar.ts";
import { rack } from "./rack.ts";

export const board = {
  title: "Escalera",
  dailyTitle: "Escalera diaria",
  opening: "Ordena las letras de cinco palabras. Cada fallo o ayuda cuesta una vida.",
  climbed: (word: string) => `¡Sí, ${word}!`,
  nextRung: (letters: number) => `Ahora, ${letters} letras.`,
  wrongWord: (word: string, lives: number) => `No es ${word}. ${livesLeft(lives)}.`,
  won: (lives: number) => `¡Llegaste arriba con ${plural(lives, "vida")} de sobra!`,
  wonCleanly: "¡Llegaste arriba sin tropezar!",
  solved: (lives: number, hints: number) => `Resuelto con ${plural(lives, "vida")} de sobra${usingHints(hints)}`,
  solvedCleanly: "Resuelto sin tropezar",

  rungs: "La escalera",
  rungOf: (rung: number, rungs: number) => `Peldaño ${rung} de ${rungs}`,
  livesLeft,
  ...rack,
};

export const about = {
  summary: "Cinco anagramas, cada uno con una letra más.",
  rules: [
    "Sube por cinco anagramas, de cuatro a ocho letras. Vale cualquier palabra que exista y use todas las letras.",
    "Tienes cinco vidas para toda la subida. Cada fallo cuesta una, y cada ayuda también.",
  ],
  winsBy: "Victorias por vidas perdidas",
  needs: "Escalera necesita una palabra de cada longitud, de cuatro a ocho letras.",
};

export const terminal = {
  climbed: "Superado",
  lives: (left: number, lives: number) => `Vidas: ${left} de ${lives}`,
};
