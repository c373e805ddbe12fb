import { livesLeft, plural, times, usingHints } from "../grammar.ts";

export const board = {
  title: "Galgenraten",
  dailyTitle: "Galgenraten des Tages",
  opening: "Rate einen Buchstaben.",
  hit: (letter: string, count: number) => `Ja, ${letter} kommt ${times(count)} vor.`,
  miss: (letter: string, lives: number) => `Kein ${letter}. ${livesLeft(lives)}.`,
  wrongWord: (word: string, lives: number) => `${word} ist es nicht. ${livesLeft(lives)}.`,
  won: (answer: string, lives: number) => `Du hast ${answer} erraten und hast noch ${livesLeft(lives)}!`,
  wonCleanly: (answer: string) => `Du hast ${answer} ohne Fehler erraten!`,
  solved: (lives: number, hints: number) => `Gelöst, ${livesLeft(lives)}${usingHints(hints)}`,
  solvedCleanly: (hints: number) => `Gelöst ohne Fehler${usingHints(hints)}`,
  headStart: (letters: number) => `Starthilfe: ${plural(letters, "Buchstabe", "Buchstaben")}.`,
  extraLives: (lives: number) => `Mit ${lives} Leben gespielt.`,

  word: (places: string) => `Das Wort: ${places}`,
  spokenWord: (places: string) => `Das Wort: ${places}.`,
  livesLeft,
  misses: (misses: string) => `Fehler: ${misses}`,
  solve: "Lösen",
  backToLetters: "Buchstaben raten",
  wordField: "Das ganze Wort",
  inWord: "im Wort",
  letterField: "Gib einen Buchstaben ein",
  guessField: "Ein Buchstabe oder das ganze Wort",
  escaping: "Eine Figur ist frei und springt vor Freude",
  drawings: {
    gallows: (drawn: number, parts: number) => `Ein Käfig am Galgen, ${drawn} von ${parts} Teilen gezeichnet`,
    snowman: (drawn: number, parts: number) => `Ein Schneemann, ${drawn} von ${parts} Teilen gezeichnet`,
  },
};

export const about = {
  summary: "Errate das Wort Buchstabe für Buchstabe.",
  rules: [
    "Rate einen Buchstaben. Kommt er im Wort vor, wird er überall eingesetzt.",
    "Ein falscher Buchstabe kostet ein Leben.",
    "Mit „Lösen“ versuchst du das ganze Wort. Ein falsches Wort kostet ein Leben und schließt einen seiner Buchstaben aus.",
    "Finde das Wort, bevor deine Leben aufgebraucht sind.",
  ],
  winsBy: "Siege nach Fehlerzahl",
  needs: "Galgenraten braucht ein Wort mit mindestens einem Buchstaben.",
  pictures: {
    snowman: {
      onList: "Bei Galgenraten einen Schneemann statt des Galgens zeichnen",
      inRoom: "Bei Galgenraten einen Schneemann zeichnen",
    },
  },
};

export const settings = {
  drawing: "Zeichnung",
  gallows: "Galgen",
  snowman: "Schneemann",
  lives: "Leben",
  usualLives: (usual: number, easy: number) => `${usual}, auf leichter Stufe ${easy}`,
  headStart: "Starthilfe",
  headStartHelp: "Setzt bis zu einem Drittel der Buchstaben ein.",
  off: "Aus",
  on: "An",
};

export const terminal = {
  opening: "Rate einen Buchstaben oder das ganze Wort.",
  lives: (left: number, lives: number) => `Leben:  ${left} von ${lives}`,
};

export const review = {
  chance: "Chance",
  bestLetter: "Beste Wahl",
  definition:
    "Die Chance gibt an, wie viele der passenden Wörter deinen Buchstaben enthielten. Die beste Wahl ist der Buchstabe, mit dem man am häufigsten gewinnt.",
  best: "Bestens gewählt",
  bestButUnlucky: "Bestens gewählt, aber Pech gehabt",
  hit: "Treffer",
  miss: "Daneben",
  better: (letter: string, chance: number, exact: boolean) =>
    `Die beste Wahl war ${exact ? "" : "wohl "}${letter}, mit einer Chance von ${chance} %.`,
};

export const worksheet = {
  kind: "Lückenwörter",
  instruction: "Ergänze die Wörter. Schreibe auf jede Linie einen Buchstaben.",
};
