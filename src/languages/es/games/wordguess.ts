import { guesses, guessesLeft, times, usingHints } from "../grammar.ts";

const won = (answer: string, count: number, inMode: string) => `¡Adivinaste ${answer} en ${guesses(count)}${inMode}!`;
const solved = (count: number, hints: number, inMode: string) =>
  `Resuelto en ${guesses(count)}${inMode}${usingHints(hints)}`;

export const board = {
  title: "Adivínala",
  dailyTitle: "Palabra diaria",
  opening: (length: number) => `Adivina la palabra de ${length} letras.`,
  inMode: { hard: "Estás en modo difícil.", strict: "Estás en modo estricto." },
  guessesLeft,
  onlyCopies: (letter: string, count: number) => `La ${letter} solo está ${times(count)}.`,
  won: {
    normal: (answer: string, count: number) => won(answer, count, ""),
    hard: (answer: string, count: number) => won(answer, count, " en modo difícil"),
    strict: (answer: string, count: number) => won(answer, count, " en modo estricto"),
  },
  solved: {
    normal: (count: number, hints: number) => solved(count, hints, ""),
    hard: (count: number, hints: number) => solved(count, hints, " en modo difícil"),
    strict: (count: number, hints: number) => solved(count, hints, " en modo estricto"),
  },

  grid: "Intentos",
  emptyRow: "Vacía",
  guessField: (length: number) => `Tu intento de ${length} letras`,
};

export const about = {
  summary: "Encuentra la palabra en seis intentos.",
  rules: [
    "Prueba una palabra que exista y tenga el número justo de letras. Tienes seis intentos.",
    "Después, cada letra recibe una marca: está en su lugar, va en otro lugar o no está en la palabra.",
    "Una letra repetida solo se marca tantas veces como aparece en la palabra.",
  ],
  winsBy: "Victorias por intentos",
  needs: "Adivínala necesita una palabra de 3 a 12 letras.",
};

export const settings = {
  letters: "Letras",
  lettersHelp: "Para los niveles. La Palabra diaria tiene cinco, y en los temas hay palabras de cualquier longitud.",
  mode: "Modo",
  modes: { normal: "Normal", hard: "Difícil", strict: "Estricto" },
  modeHelp:
    "Difícil: mantén las letras que están en su lugar y vuelve a usar las demás que encontraste. Estricto: cada intento debe respetar todas las marcas anteriores.",
};

export const terminal = {
  modes: { normal: "modo normal", hard: "modo difícil", strict: "modo estricto" },
  keepsMode: "Esta partida ya estaba empezada y mantiene el modo que tenía.",
  known: (places: string) => `Ya sabes: ${places}`,
};

export const review = {
  best: "Mejor intento",
  skill: "Destreza",
  luck: "Suerte",
  definitions: [
    "La destreza es 100 si no había un intento mejor, y 0 si se desperdicia todo un turno.",
    "La suerte es 50 si las marcas ayudaron tanto como de costumbre, y más alta si ayudaron más.",
  ],
  verdicts: {
    perfect: {
      usual: "Un intento perfecto",
      lucky: "Un intento perfecto, y con suerte",
      unlucky: "Un intento perfecto, pero con mala suerte",
    },
    excellent: {
      usual: "Un intento excelente",
      lucky: "Un intento excelente, y con suerte",
      unlucky: "Un intento excelente, pero con mala suerte",
    },
    good: {
      usual: "Un buen intento",
      lucky: "Un buen intento, y con suerte",
      unlucky: "Un buen intento, pero con mala suerte",
    },
    fair: {
      usual: "Un intento aceptable",
      lucky: "Un intento aceptable, y con suerte",
      unlucky: "Un intento aceptable, pero con mala suerte",
    },
    poor: {
      usual: "Había una opción mejor",
      lucky: "Había una opción mejor, pero tuviste suerte",
      unlucky: "Había una opción mejor, y además tuviste mala suerte",
    },
  },
  better: (word: string | undefined, exact: boolean) =>
    `Uno de los mejores intentos ${exact ? "era" : "parecía ser"} ${word ?? "una palabra que el entrenador se reserva"}.`,
  won: "ganaste",
  hidden: "(oculta)",
};
