import { form, format, guesses, usingHints } from "../grammar.ts";
import { rack } from "./rack.ts";

const feat = (tries: number) => (tries === 1 ? "a la primera" : `en ${guesses(tries)}`);

export const board = {
  title: "Anagrama",
  dailyTitle: "Anagrama diario",
  opening: "Forma una palabra con todas las letras.",
  wrongTry: (word: string) => `No es ${word}. Prueba otra vez.`,
  won: (answer: string, tries: number) => `¡Adivinaste ${answer} ${feat(tries)}!`,
  solved: (tries: number, hints: number) => `Resuelto ${feat(tries)}${usingHints(hints)}`,
  ...rack,
};

export const about = {
  summary: "Pon las letras en orden.",
  rules: [
    "Forma una palabra con todas las letras que ves.",
    "Vale cualquier palabra que exista, aunque hayamos pensado en otra. Prueba cuantas veces quieras.",
  ],
  winsBy: "Victorias por intentos",
  needs: "Anagrama necesita una palabra cuyas letras se puedan poner en otro orden.",
};

export const review = {
  others: (words: string[]) =>
    `Estas letras también forman ${form(words.length, "otra palabra", `otras ${words.length} palabras`)}: ${format.list(words)}.`,
  sameLetters: (words: string[]) => `Las mismas letras forman ${format.list(words)}.`,
  noOthers: "El entrenador no tiene otra palabra que mostrar con estas letras.",
};

export const worksheet = {
  kind: "Anagramas",
  instruction: "Ordena las letras. Escribe cada respuesta sobre las líneas.",
};
