import type { Tally } from "../../engine/run.ts";
import { format, plural } from "./grammar.ts";

const someWords = (words: string[], more: number) => words.join(", ") + (more > 0 ? ` und noch ${more}` : "");
const points = (first: number, second: number) => `Person 1 hat ${first}, Person 2 hat ${second}.`;

export const terminal = {
  keys: {
    letter: "Buchstaben tippen",
    solve: "Tab: lösen",
    word: "Wort, dann Enter",
    shuffle: "Tab: mischen",
    hint: "? oder :hint",
    giveUp: ":give-up",
    quit: ":quit",
    review: ":review",
    leave: "Ende mit Esc oder :quit",
    back: "Enter: zurück",
    done: "Enter: Ende",
    nextWord: "Enter: nächstes Wort",
    nextPuzzle: "Enter: nächstes Rätsel",
    nextDaily: (dailyTitle: string) => `Enter: ${dailyTitle}`,
    summary: "Enter: dein Ergebnis",
    retry: "Enter: diese üben",
    again: "Enter: von vorn",
    tabAgain: "Tab: von vorn",
    swap: "Enter: Rollen tauschen",
  },
  solvePrompt: "Das ganze Wort (zurück mit Esc):",
  commands: "Drücke ? für einen Tipp. :give-up zeigt die Lösung, :quit beendet das Spiel.",
  afterwards: "Danach zeigt :review, was der Coach dazu sagt.",
  unknownCommand: (text: string) => `Den Befehl ${text} gibt es nicht.`,
  notHere: (text: string) => `${text} bewirkt hier nichts.`,
  finishYesterday: (command: string) => `Das Rätsel von gestern ist noch nicht fertig. Weiter geht es mit: ${command}`,
  streak: (days: number, best: number) =>
    `Serie: ${plural(days, "Tag", "Tage")}. Beste Serie: ${plural(best, "Tag", "Tage")}.`,
  summary: {
    ended: (solved: number, played: number) => `Das war’s. Du hast ${solved} von ${played} gelöst.`,
    solved: (words: string[], more: number) => `Gelöst: ${someWords(words, more)}`,
    missed: (words: string[], more: number) => `Zum Üben: ${someWords(words, more)}`,
  },
  goodbye: (solved: number, played: number) =>
    solved > 0 ? `Du hast ${solved} von ${played} gelöst. Bis zum nächsten Mal!` : "Bis zum nächsten Mal!",
};

export const twoPlayers = {
  chooseWord: (chooser: number, guesser: number) =>
    `Person ${chooser}: Gib ein Wort ein, während Person ${guesser} wegschaut. Es bleibt verdeckt.`,
  chooseClue: (guesser: number) => `Gib einen Hinweis, wenn du magst. Person ${guesser} bekommt ihn als ersten Tipp.`,
  wordPrompt: "Wort:",
  cluePrompt: "Hinweis:",
  guessing: (guesser: number, first: number, second: number) => `Person ${guesser} rät. ${points(first, second)}`,
  point: (guesser: number) => `Ein Punkt für Person ${guesser}!`,
  noPoint: "Diesmal kein Punkt.",
  score: (first: number, second: number) => `Punkte: ${points(first, second)}`,
};

export const piped = {
  tally: ({ solved, failed, total }: Tally) =>
    `${solved} gelöst, ${failed} nicht gelöst, von ${plural(total, "Wort", "Wörtern")}`,
  chooseWord: "Person 1: Gib ein Wort ein, während Person 2 wegschaut. Es bleibt verdeckt.",
  score: ({ solved, failed }: { solved: number; failed: number }) =>
    `Ergebnis: ${solved} gelöst, ${failed} nicht gelöst, ${solved + failed} gespielt.`,
};

export const figures = {
  daily: "Täglich",
  bestStreak: "Rekord",
  wins: (score: number, count: number) => `${score}: ${plural(count, "Sieg", "Siege")}`,
};

export const menu = {
  keys: [
    { key: "↑/↓:", does: "auswählen" },
    { key: "Enter:", does: "bestätigen" },
  ],
  question: "Was möchtest du tun?",
  today: (dailyTitle: string) => `Heute: ${dailyTitle}`,
  withStreak: (result: string, days: number) => `${result} (Serie: ${days})`,
  play: "Spielen",
  level: (level: string) => `Stufe: ${level}`,
  words: (title: string) => `Wortdatei oder Thema: ${title}`,
  quit: "Beenden",
  language: (language: string) => `Sprache der Wörter: ${language}`,
  whichGame: "Welches Spiel?",
  whichWay: "Wie möchtest du spielen?",
  run: "Ein Wort nach dem anderen",
  twoPlayers: "Zu zweit an dieser Tastatur",
  whichLevel: "Welche Stufe?",
  usualLevel: "Standard",
  usualLevelHint: "mittel, bei Datei oder Thema alle Wörter",
  whichWords: "Welche Wörter?",
  ownFile: "Eine eigene Datei",
  builtIn: "Mitgelieferte Wörter",
  whichFile: "Wo liegt die Datei?",
};

export const files = {
  title: (title: string) => `Titel: ${title}`,
  language: (name: string, tag: string) => `Sprache: ${name} (${tag})`,
  entries: (count: number) => `Einträge (${count}):`,
  notFor: (games: string[]) => `(nicht für ${format.either(games)})`,
  games: "Spiele:",
  suited: (game: string, count: number, entries: number) => `${game}: ${count} von ${entries}`,
  skipped: (count: number) => `Übersprungen (${count}):`,
  skippedLine: (line: number, text: string, why: string) => `Zeile ${line}: „${text}“ ${why}`,
  notes: "Anmerkungen:",
  toChange: (flag: string) => `Das lässt sich mit ${flag} ändern.`,
  someSkipped: (lines: number, command: string) =>
    `${plural(lines, "Zeile", "Zeilen")} übersprungen. Die Gründe zeigt: ${command}`,
  wrote: (path: string) => `${path} wurde gespeichert.`,
};
