import type { Tally } from "../../engine/run.ts";
import { form, format, plural } from "./grammar.ts";

const someWords = (words: string[], more: number) => words.join(", ") + (more > 0 ? ` y ${more} más` : "");
const points = (first: number, second: number) => `Jugador 1: ${first}; jugador 2: ${second}.`;

export const terminal = {
  keys: {
    letter: "Escribe una letra",
    solve: "Tab: resolver",
    word: "Escribe, luego Enter",
    shuffle: "Tab: mezclar",
    hint: "? o :hint",
    giveUp: ":give-up",
    quit: ":quit",
    review: ":review",
    leave: "Esc o :quit para salir",
    back: "Enter: volver",
    done: "Enter: salir",
    nextWord: "Enter: otra palabra",
    nextPuzzle: "Enter: otro acertijo",
    nextDaily: (dailyTitle: string) => `Enter: ${dailyTitle}`,
    summary: "Enter: ver cómo te fue",
    retry: "Enter: repetir estas",
    again: "Enter: volver a empezar",
    tabAgain: "Tab: volver a empezar",
    swap: "Enter: cambiar de turno",
  },
  solvePrompt: "La palabra completa (Esc para volver):",
  commands: "Escribe ? para pedir ayuda, :give-up para ver la respuesta o :quit para salir.",
  afterwards: "Al terminar, :review muestra lo que opina el entrenador.",
  unknownCommand: (text: string) => `No existe el comando ${text}.`,
  notHere: (text: string) => `${text} no hace nada aquí.`,
  finishYesterday: (command: string) => `El acertijo de ayer quedó sin terminar. Para seguir: ${command}`,
  streak: (days: number, best: number) => `Racha: ${plural(days, "día")}. Mejor racha: ${plural(best, "día")}.`,
  summary: {
    ended: (solved: number, played: number) => `Ya no quedan más. Resolviste ${solved} de ${played}.`,
    solved: (words: string[], more: number) => `Resueltas: ${someWords(words, more)}`,
    missed: (words: string[], more: number) => `Para practicar: ${someWords(words, more)}`,
  },
  goodbye: (solved: number, played: number) =>
    solved > 0 ? `Resolviste ${solved} de ${played}. ¡Hasta la próxima!` : "¡Hasta la próxima!",
};

export const twoPlayers = {
  chooseWord: (chooser: number, guesser: number) =>
    `Jugador ${chooser}: escribe una palabra sin que mire el jugador ${guesser}. No se mostrará.`,
  chooseClue: (guesser: number) => `Añade una pista si quieres. Será la primera ayuda del jugador ${guesser}.`,
  wordPrompt: "Palabra:",
  cluePrompt: "Pista:",
  guessing: (guesser: number, first: number, second: number) =>
    `Adivina el jugador ${guesser}. ${points(first, second)}`,
  point: (guesser: number) => `¡Punto para el jugador ${guesser}!`,
  noPoint: "Esta vez no hay punto.",
  score: (first: number, second: number) => `Así va el marcador. ${points(first, second)}`,
};

export const piped = {
  tally: ({ solved, failed, total }: Tally) =>
    `${plural(solved, "resuelta")} y ${failed} sin resolver, de ${plural(total, "palabra")}`,
  chooseWord: "Jugador uno: escribe una palabra sin que mire el jugador dos. No se mostrará.",
  score: ({ solved, failed }: { solved: number; failed: number }) =>
    `Marcador: ${plural(solved, "resuelta")} y ${failed} sin resolver, de ${plural(solved + failed, "partida")}.`,
};

export const figures = {
  daily: "Diario",
  bestStreak: "Mejor",
  wins: (score: number, count: number) => `${score}: ${plural(count, "victoria")}`,
};

export const menu = {
  keys: [
    { key: "↑/↓", does: "para moverte" },
    { key: "Enter:", does: "confirmar" },
  ],
  question: "¿Qué quieres hacer?",
  today: (dailyTitle: string) => `Hoy: ${dailyTitle}`,
  withStreak: (result: string, days: number) => `${result} (racha: ${days})`,
  play: "Jugar",
  level: (level: string) => `Nivel: ${level}`,
  words: (title: string) => `Archivo de palabras o tema: ${title}`,
  quit: "Salir",
  language: (language: string) => `Idioma de las palabras: ${language}`,
  whichGame: "¿Qué juego?",
  whichWay: "¿Cómo quieres jugar?",
  run: "Una palabra tras otra",
  twoPlayers: "Dos personas en este teclado",
  whichLevel: "¿Qué nivel?",
  usualLevel: "Habitual",
  usualLevelHint: "medio, o todo el archivo o tema",
  whichWords: "¿Qué palabras?",
  ownFile: "Un archivo mío",
  builtIn: "Palabras de Wordnook",
  whichFile: "¿Dónde está el archivo?",
};

export const files = {
  title: (title: string) => `Título: ${title}`,
  language: (name: string, tag: string) => `Idioma: ${name} (${tag})`,
  entries: (count: number) => `Entradas (${count}):`,
  notFor: (games: string[]) => `(no sirve para ${format.either(games)})`,
  games: "Juegos:",
  suited: (game: string, count: number, entries: number) => `${game}: ${count} de ${entries}`,
  skipped: (count: number) => `Omitidas (${count}):`,
  skippedLine: (line: number, text: string, why: string) => `Línea ${line}: «${text}» ${why}`,
  notes: "Notas:",
  toChange: (flag: string) => `Para cambiarlo, usa ${flag}.`,
  someSkipped: (lines: number, command: string) =>
    `Se ${form(lines, "omitió", "omitieron")} ${plural(lines, "línea")}. Para ver por qué: ${command}`,
  wrote: (path: string) => `Se guardó ${path}.`,
};
