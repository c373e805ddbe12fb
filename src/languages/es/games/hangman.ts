import { livesLeft, plural, times, usingHints } from "../grammar.ts";

export const board = {
  title: "Ahorcado",
  dailyTitle: "Ahorcado diario",
  opening: "Prueba una letra.",
  hit: (letter: string, count: number) => `Sí, la ${letter} está ${times(count)}.`,
  miss: (letter: string, lives: number) => `No hay ${letter}. ${livesLeft(lives)}.`,
  wrongWord: (word: string, lives: number) => `No es ${word}. ${livesLeft(lives)}.`,
  won: (answer: string, lives: number) => `¡Adivinaste ${answer} con ${plural(lives, "vida")} de sobra!`,
  wonCleanly: (answer: string) => `¡Adivinaste ${answer} sin fallar!`,
  solved: (lives: number, hints: number) => `Resuelto con ${plural(lives, "vida")} de sobra${usingHints(hints)}`,
  solvedCleanly: (hints: number) => `Resuelto sin fallar${usingHints(hints)}`,
  headStart: (letters: number) => `Ventaja: ${plural(letters, "letra")}.`,
  extraLives: (lives: number) => `Partida con ${lives} vidas.`,

  word: (places: string) => `La palabra: ${places}`,
  spokenWord: (places: string) => `La palabra: ${places}.`,
  livesLeft,
  misses: (misses: string) => `Fallos: ${misses}`,
  solve: "Resolver",
  backToLetters: "Ver las letras",
  wordField: "La palabra completa",
  inWord: "está en la palabra",
  letterField: "Escribe una letra para probarla",
  guessField: "Una letra o la palabra completa",
  escaping: "Un personaje escapa saltando de alegría",
  drawings: {
    gallows: (drawn: number, parts: number) => `Una jaula en una horca, con ${drawn} de sus ${parts} partes dibujadas`,
    snowman: (drawn: number, parts: number) => `Un muñeco de nieve, con ${drawn} de sus ${parts} partes dibujadas`,
  },
};

export const about = {
  summary: "Adivina la palabra letra a letra.",
  rules: [
    "Prueba una letra. Si está en la palabra, aparece en todos sus lugares.",
    "Cada letra equivocada cuesta una vida.",
    "Elige «Resolver» para probar la palabra completa. Si fallas, pierdes una vida y se descarta una de sus letras.",
    "Completa la palabra antes de quedarte sin vidas.",
  ],
  winsBy: "Victorias por vidas perdidas",
  needs: "Ahorcado necesita una palabra con al menos una letra.",
  pictures: {
    snowman: {
      onList: "En el Ahorcado, dibujar un muñeco de nieve en vez de la horca",
      inRoom: "En el Ahorcado, dibujar un muñeco de nieve",
    },
  },
};

export const settings = {
  drawing: "Dibujo",
  gallows: "Horca",
  snowman: "Muñeco de nieve",
  lives: "Vidas",
  usualLives: (usual: number, easy: number) => `${usual} (${easy} en el nivel fácil)`,
  headStart: "Ventaja",
  headStartHelp: "Revela hasta un tercio de las letras.",
  off: "No",
  on: "Sí",
};

export const terminal = {
  opening: "Prueba una letra o la palabra completa.",
  lives: (left: number, lives: number) => `Vidas:  ${left} de ${lives}`,
};

export const review = {
  chance: "Probabilidad",
  bestLetter: "Mejor letra",
  definition:
    "La probabilidad indica cuántas de las palabras que encajaban tenían tu letra. La mejor letra es aquella con la que se gana más veces.",
  best: "Un intento inmejorable",
  bestButUnlucky: "Un intento inmejorable, pero con mala suerte",
  hit: "Un acierto",
  miss: "Un fallo",
  better: (letter: string, chance: number, exact: boolean) =>
    `La mejor letra ${exact ? "era" : "parecía ser"} la ${letter}, con una probabilidad del ${chance} %.`,
};

export const worksheet = {
  kind: "Letras que faltan",
  instruction: "Escribe una letra en cada línea para completar las palabras.",
};
