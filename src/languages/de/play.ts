import type { Refusals, Wording } from "../wording.ts";
import { form, format, plural, times, usingHints, wordCount } from "./grammar.ts";

// A clue is a “Hinweis” and a hint a “Tipp”, so a guess is always a “Versuch”.
export const play = {
  hint: "Tipp",
  giveUp: "Aufgeben",
  showWord: "Wort zeigen",
  guess: "Raten",
  enter: "Prüfen",
  delete: "Löschen",
  keyboard: "Tastatur",
  marks: { c: "richtige Stelle", m: "falsche Stelle", w: "nicht im Wort" },
  surplus: "einmal zu oft",
  clue: (clue: string) => `Hinweis: ${clue}`,
  numbered: (number: number) => `Nr. ${number}`,
  wordOf: (place: number, total: number) => `Wort ${place} von ${total}`,
  puzzleOf: (place: number, total: number) => `Rätsel ${place} von ${total}`,

  blank: "leer",
  space: "Leerzeichen",
  known: (places: string) => `Bekannt: ${places}.`,
  draft: (letters: string) => `Dein Versuch: ${letters}.`,
  emptyDraft: "Dein Versuch: leer.",

  hereIsClue: "Hier ist der Hinweis.",
  hintedLetter: (place: number, letter: string) => `Tipp: Der ${place}. Buchstabe ist ${letter}.`,
  wellDone: "Gut gemacht!",
  notThisTime: "Diesmal leider nicht.",
  wordWas: (answer: string) => `Das Wort war ${answer}.`,
  anotherAnswer: (typed: string, answer: string) => `${typed} passt! Wir hatten an ${answer} gedacht.`,
  hintsUsed: (hints: number) => `Du hast ${plural(hints, "Tipp", "Tipps")} genutzt.`,

  notStarted: "Noch offen",
  underWay: "Begonnen",
  gaveUp: (hints: number) => `Aufgegeben${usingHints(hints)}`,
  notSolved: (hints: number) => `Nicht gelöst${usingHints(hints)}`,

  share: "Teilen",
  copied: "Kopiert",
  textToCopy: "Text zum Kopieren",
  newPuzzlesReady: "Neue Rätsel sind da",
  newPuzzlesIn: (hours: number, minutes: number) =>
    `Neue Rätsel in ${hours > 0 ? `${hours} Std. ` : ""}${minutes} Min.`,

  connectionLost: "Keine Verbindung. Dein Zug wird so bald wie möglich gesendet.",
  waiting: "Keine Verbindung. Dein Spiel ist gespeichert.",
  movedElsewhere: "Die Seite war veraltet. So steht das Spiel jetzt.",
  cookiesNeeded: "Wordnook braucht ein Cookie, um sich dein Spiel zu merken. Erlaube es und lade neu.",
  readClue: "Hinweis vorlesen",
};

export const ending = {
  streak: (days: number) => form(days, "Tag in Folge", "Tage in Folge"),
  newStreak: "Gewinne morgen und starte eine Serie",
  today: "Heute",
  thisGame: "Diesmal",
  next: (dailyTitle: string) => `Weiter: ${dailyTitle}`,
  got: (solved: number, played: number) => `Fertig! Du hast ${solved} von ${played} gelöst.`,
  gotAll: (solved: number) => (solved > 1 ? `Du hast alle ${solved} gelöst. Gut gemacht!` : "Fertig. Gut gespielt!"),
  soFar: (solved: number, played: number) => `Bisher hast du ${solved} von ${played} gelöst.`,
  keepGoing: "Das war knifflig. Versuch es noch mal!",
  toPractise: "Zum Üben",
  solved: "Gelöst",
  andMore: (words: number) => `und noch ${format.number(words)}`,
  retry: "Diese üben",
  playAgain: "Noch mal",
  summary: "Wie läuft’s?",
};

export const refusals: Wording<Refusals> = {
  "game-over": "Dieses Spiel ist vorbei.",
  "not-letters": "Bitte nur Buchstaben.",
  "no-hint": ({ onLastLife }) =>
    onLastLife
      ? "Ein Tipp kostet ein Leben, und du hast nur noch eins."
      : "Keine Tipps mehr: Den letzten Buchstaben findest du selbst.",
  "no-playable-word": "Das Wort passt nicht zu diesem Spiel.",
  "already-tried": ({ text }) => `${text} hast du schon versucht.`,
  "not-a-word": ({ text }) => `${text} steht nicht in unserem Wörterbuch.`,
  "wrong-length": ({ length }) => `Das Wort hat ${length} Buchstaben.`,
  "wrong-letters": "Nimm genau die gezeigten Buchstaben.",
  "another-word": "Das ist ein Wort, aber nicht das gesuchte.",
  "hard-mode": (breach) => {
    const { letter } = breach;
    switch (breach.rule) {
      case "keep":
        return `Der ${breach.place + 1}. Buchstabe muss ${letter} sein.`;
      case "move":
        return `Der ${breach.place + 1}. Buchstabe kann kein ${letter} sein.`;
      case "at-least":
        return `${letter} muss ${breach.count > 1 ? `${times(breach.count)} ` : ""}vorkommen.`;
      case "at-most":
        return `${letter} kommt ${breach.count ? `nur ${times(breach.count)}` : "nicht"} vor.`;
    }
  },
};

const narrowing = (guess: string, before: number, after: number) =>
  `${guess} ließ von ${format.number(before)} möglichen Wörtern ${format.number(after)} übrig.`;

export const coach = {
  title: (game: string) => `Deine Auswertung: ${game}`,
  back: "Zurück zum Spiel",
  none: "Für dieses Spiel gibt es keine Auswertung.",
  noGuesses: "Es gab keine Versuche zum Auswerten.",
  sources: {
    "built-in": "Der Coach zählt die Wörter von Wordnook und weiß nur, was du bei jedem Zug wusstest.",
    list: "Der Coach zählt die Wörter dieser Liste und weiß nur, was du bei jedem Zug wusstest.",
    dictionary: "Der Coach zählt alle Wörter im Wörterbuch und weiß nur, was du bei jedem Zug wusstest.",
    unknown: "In dieser Sprache hat der Coach keine Wörter, mit denen er deine Versuche vergleichen kann.",
  },
  estimates: "Zahlen mit ~ sind geschätzt. Alle anderen sind genau.",
  guess: "Versuch",
  wordsBefore: "Wörter vorher",
  wordsLeft: "Wörter übrig",
  verdicts: {
    sharp: (guess: string, before: number, after: number) => `Stark gespielt: ${narrowing(guess, before, after)}`,
    sound: (guess: string, before: number, after: number) => `Solide gespielt: ${narrowing(guess, before, after)}`,
    bold: (guess: string, before: number, after: number) => `Mutig gespielt: ${narrowing(guess, before, after)}`,
  },
  stillFitting: (words: number) =>
    form(words, "Das Wort, das noch passte", `Die ${format.number(words)} Wörter, die noch passten`),
  onlyOne: "Nur ein Wort passte.",
  foundOnlyOne: "Nur ein Wort passte, und du hast es gefunden.",
  pickedOut: (words: number) => `Du hast es unter ${format.number(words)} Wörtern gefunden.`,
  narrowed: (before: number, after: number) =>
    `Vorher ${form(before, "passte", "passten")} ${wordCount(before)}, danach ${format.number(after)}.`,
};
