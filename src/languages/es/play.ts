import type { Refusals, Wording } from "../wording.ts";
import { form, format, plural, times, usingHints } from "./grammar.ts";

// A clue is «pista» and a hint «ayuda»; a puzzle is «acertijo» and a challenge «reto».
// Words and tenses are those that Spain and Latin America share.

export const play = {
  hint: "Ayuda",
  giveUp: "Rendirse",
  showWord: "Ver la palabra",
  guess: "Probar",
  enter: "Enviar",
  delete: "Borrar",
  keyboard: "Teclado",
  marks: { c: "en su lugar", m: "en otro lugar", w: "no está" },
  surplus: "una de más",
  clue: (clue: string) => `Pista: ${clue}`,
  numbered: (number: number) => `n.º ${number}`,
  wordOf: (place: number, total: number) => `Palabra ${place} de ${total}`,
  puzzleOf: (place: number, total: number) => `Acertijo ${place} de ${total}`,

  blank: "en blanco",
  space: "espacio",
  known: (places: string) => `Ya sabes: ${places}.`,
  draft: (letters: string) => `Tu intento: ${letters}.`,
  emptyDraft: "Tu intento: vacío.",

  hereIsClue: "Aquí tienes la pista.",
  hintedLetter: (place: number, letter: string) => `Ayuda: la letra ${place} es ${letter}.`,
  wellDone: "¡Muy bien!",
  notThisTime: "Esta vez no.",
  wordWas: (answer: string) => `La palabra era ${answer}.`,
  anotherAnswer: (typed: string, answer: string) => `¡${typed} también vale! Pensábamos en ${answer}.`,
  hintsUsed: (hints: number) => `Usaste ${plural(hints, "ayuda")}.`,

  notStarted: "Sin empezar",
  underWay: "En curso",
  gaveUp: (hints: number) => `Abandonado${usingHints(hints)}`,
  notSolved: (hints: number) => `Sin resolver${usingHints(hints)}`,

  share: "Compartir",
  copied: "Copiado",
  textToCopy: "Texto para copiar",
  newPuzzlesReady: "Ya hay acertijos nuevos",
  newPuzzlesIn: (hours: number, minutes: number) =>
    `Acertijos nuevos en ${hours > 0 ? `${hours} h ` : ""}${minutes} min`,

  connectionLost: "Sin conexión. Tu jugada se enviará en cuanto sea posible.",
  waiting: "Sin conexión. Tu partida está guardada.",
  movedElsewhere: "La página no estaba al día. Así va la partida.",
  cookiesNeeded: "Wordnook necesita una cookie para recordar tu partida. Permítela y recarga.",
  readClue: "Leer la pista en voz alta",
};

export const ending = {
  streak: (days: number) => form(days, "día de racha", "días de racha"),
  newStreak: "Gana mañana para empezar una racha",
  today: "Hoy",
  thisGame: "Esta",
  next: (dailyTitle: string) => `Siguiente: ${dailyTitle}`,
  got: (solved: number, played: number) => `¡Terminaste! Acertaste ${solved} de ${played}.`,
  gotAll: (solved: number) =>
    solved > 1 ? `Acertaste ${solved} de ${solved}. ¡Muy bien!` : "Terminaste. ¡Bien jugado!",
  soFar: (solved: number, played: number) => `Por ahora llevas ${solved} de ${played}.`,
  keepGoing: "No era fácil. ¡Prueba otra vez!",
  toPractise: "Para practicar",
  solved: "Resueltas",
  andMore: (words: number) => `y ${format.number(words)} más`,
  retry: "Repetir estas",
  playAgain: "Jugar otra vez",
  summary: "¿Cómo voy?",
};

export const refusals: Wording<Refusals> = {
  "game-over": "Esta partida ya terminó.",
  "not-letters": "Usa solo letras.",
  "no-hint": ({ onLastLife }) =>
    onLastLife ? "La ayuda cuesta una vida y solo te queda una." : "No hay más ayudas: la última letra te toca a ti.",
  "no-playable-word": "Esa palabra no sirve para este juego.",
  "already-tried": ({ text }) => `Ya probaste ${text}.`,
  "not-a-word": ({ text }) => `${text} no está en nuestro diccionario.`,
  "wrong-length": ({ length }) => `La palabra tiene ${length} letras.`,
  "wrong-letters": "Usa exactamente las letras que ves.",
  "another-word": "Es una palabra, pero no esta. Prueba otra.",
  "hard-mode": (breach) => {
    const { letter } = breach;
    switch (breach.rule) {
      case "keep":
        return `La letra ${breach.place + 1} debe ser ${letter}.`;
      case "move":
        return `La letra ${breach.place + 1} no puede ser ${letter}.`;
      case "at-least":
        return `Debes usar la ${letter}${breach.count > 1 ? ` ${times(breach.count)}` : ""}.`;
      case "at-most":
        return breach.count ? `La ${letter} solo está ${times(breach.count)}.` : `La palabra no tiene ${letter}.`;
    }
  },
};

const narrowing = (guess: string, before: number, after: number) =>
  `${guess} redujo las palabras posibles de ${format.number(before)} a ${format.number(after)}.`;

export const coach = {
  title: (game: string) => `${game}: análisis de tu partida`,
  back: "Volver a la partida",
  none: "Esta partida no tiene análisis.",
  noGuesses: "No hubo intentos que analizar.",
  sources: {
    "built-in": "El entrenador cuenta las palabras de Wordnook y solo sabe lo que tú sabías en cada turno.",
    list: "El entrenador cuenta las palabras de esta lista y solo sabe lo que tú sabías en cada turno.",
    dictionary: "El entrenador cuenta todas las palabras del diccionario y solo sabe lo que tú sabías en cada turno.",
    unknown: "El entrenador no tiene palabras en este idioma con las que comparar tus intentos.",
  },
  estimates: "Las cifras con ~ son aproximadas. Las demás son exactas.",
  guess: "Intento",
  wordsBefore: "Había",
  wordsLeft: "Quedan",
  verdicts: {
    sharp: (guess: string, before: number, after: number) => `Partida brillante: ${narrowing(guess, before, after)}`,
    sound: (guess: string, before: number, after: number) => `Buena partida: ${narrowing(guess, before, after)}`,
    bold: (guess: string, before: number, after: number) => `Partida atrevida: ${narrowing(guess, before, after)}`,
  },
  stillFitting: (words: number) =>
    form(words, "La palabra que aún encajaba", `Las ${format.number(words)} palabras que aún encajaban`),
  onlyOne: "Solo encajaba una palabra.",
  foundOnlyOne: "Solo encajaba una palabra, y la encontraste.",
  pickedOut: (words: number) => `La encontraste entre ${format.number(words)} palabras.`,
  narrowed: (before: number, after: number) =>
    `Antes encajaban ${format.number(before)} palabras; después, ${format.number(after)}.`,
};
