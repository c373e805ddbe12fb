import type { Tally } from "../../engine/run.ts";
import { format, plural, wordCount } from "./grammar.ts";
import { ending } from "./play.ts";

const someWords = (words: string[], more: number) => words.join(", ") + (more > 0 ? ` ${ending.andMore(more)}` : "");
const points = (first: number, second: number) => `${first} al giocatore 1, ${second} al giocatore 2.`;
const dayCount = (days: number) => plural(days, "giorno", "giorni");
const outcomes = (solved: number, failed: number) =>
  `${plural(solved, "indovinata", "indovinate")}, ${plural(failed, "sbagliata", "sbagliate")}`;

export const terminal = {
  keys: {
    letter: "Premi una lettera",
    solve: "Tab: risolvi",
    word: "Scrivi, poi Invio",
    shuffle: "Tab: mescola",
    hint: "? o :hint",
    giveUp: ":give-up",
    quit: ":quit",
    review: ":review",
    leave: "Esc o :quit per uscire",
    back: "Invio: indietro",
    done: "Invio: esci",
    nextWord: "Invio: prossima parola",
    nextPuzzle: "Invio: prossimo enigma",
    nextDaily: (dailyTitle: string) => `Invio: ${dailyTitle}`,
    summary: "Invio: com’è andata",
    retry: "Invio: riprova queste",
    again: "Invio: ricomincia",
    tabAgain: "Tab: ricomincia",
    swap: "Invio: scambia i ruoli",
  },
  solvePrompt: "La parola intera (Esc per tornare):",
  commands: "Premi ? per un aiuto. Scrivi :give-up per la soluzione o :quit per uscire.",
  afterwards: "A partita finita, :review mostra che cosa ne pensa il coach.",
  unknownCommand: (text: string) => `Il comando ${text} non esiste.`,
  notHere: (text: string) => `${text} qui non ha effetto.`,
  finishYesterday: (command: string) => `L’enigma di ieri non è finito. Per riprenderlo: ${command}`,
  streak: (days: number, best: number) => `Serie: ${dayCount(days)}. Record: ${dayCount(best)}.`,
  summary: {
    ended: (solved: number, played: number) => `Era l’ultima. Hai fatto ${solved} su ${played}.`,
    solved: (words: string[], more: number) => `Indovinate: ${someWords(words, more)}`,
    missed: (words: string[], more: number) => `Da ripassare: ${someWords(words, more)}`,
  },
  goodbye: (solved: number, played: number) =>
    solved > 0 ? `Hai vinto ${plural(solved, "partita", "partite")} su ${played}. Alla prossima!` : "Alla prossima!",
};

export const twoPlayers = {
  chooseWord: (chooser: number, guesser: number) =>
    `Giocatore ${chooser}: scrivi una parola mentre il giocatore ${guesser} non guarda. Non verrà mostrata.`,
  chooseClue: (guesser: number) => `Se vuoi, aggiungi un indizio. Sarà il primo aiuto per il giocatore ${guesser}.`,
  wordPrompt: "Parola:",
  cluePrompt: "Indizio:",
  guessing: (guesser: number, first: number, second: number) =>
    `Tocca al giocatore ${guesser}. Punti: ${points(first, second)}`,
  point: (guesser: number) => `Un punto al giocatore ${guesser}!`,
  noPoint: "Nessun punto, stavolta.",
  score: (first: number, second: number) => `Punti: ${points(first, second)}`,
};

export const piped = {
  tally: ({ solved, failed, total }: Tally) => `${outcomes(solved, failed)}, su ${wordCount(total)}`,
  chooseWord: "Giocatore 1: scrivi una parola mentre il giocatore 2 non guarda. Non verrà mostrata.",
  score: ({ solved, failed }: { solved: number; failed: number }) =>
    `Punteggio: ${outcomes(solved, failed)}, su ${plural(solved + failed, "giocata", "giocate")}.`,
};

export const figures = {
  daily: "Del giorno",
  bestStreak: "Record",
  wins: (score: number, count: number) => `${score}: ${plural(count, "vittoria", "vittorie")}`,
};

export const menu = {
  keys: [
    { key: "↑/↓:", does: "scorri" },
    { key: "Invio:", does: "conferma" },
  ],
  question: "Che cosa vuoi fare?",
  // Each daily title already ends in «del giorno».
  today: (dailyTitle: string) => dailyTitle,
  withStreak: (result: string, days: number) => `${result} (serie: ${days})`,
  play: "Gioca",
  level: (level: string) => `Livello: ${level}`,
  words: (title: string) => `File di parole o argomento: ${title}`,
  quit: "Esci",
  language: (language: string) => `Lingua delle parole: ${language}`,
  whichGame: "Quale gioco?",
  whichWay: "Come vuoi giocare?",
  run: "Una parola dopo l’altra",
  twoPlayers: "In due su questa tastiera",
  whichLevel: "Quale livello?",
  usualLevel: "Predefinito",
  usualLevelHint: "medio, o tutte le parole di un file o di un argomento",
  whichWords: "Quali parole?",
  ownFile: "Un mio file",
  builtIn: "Le parole di Wordnook",
  whichFile: "Dov’è il file?",
};

export const files = {
  title: (title: string) => `Titolo: ${title}`,
  language: (name: string, tag: string) => `Lingua: ${name} (${tag})`,
  entries: (count: number) => `Voci (${count}):`,
  notFor: (games: string[]) => `(non per ${format.either(games)})`,
  games: "Giochi:",
  suited: (game: string, count: number, entries: number) => `${game}: ${count} su ${entries}`,
  skipped: (count: number) => `Righe ignorate (${count}):`,
  skippedLine: (line: number, text: string, why: string) => `Riga ${line}: «${text}» ${why}`,
  notes: "Note:",
  toChange: (flag: string) => `Per cambiare, usa ${flag}.`,
  someSkipped: (lines: number, command: string) =>
    `${plural(lines, "riga ignorata", "righe ignorate")}. Per sapere perché: ${command}`,
  wrote: (path: string) => `File salvato: ${path}.`,
};
