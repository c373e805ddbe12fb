import { form, format, plural, wordCount } from "./grammar.ts";

// Teachers are addressed as “Sie”, and whoever joins a room or fills in a worksheet as “du”.

export const teacherKey = {
  key: "Schlüssel für Lehrkräfte",
  help: "Nur Lehrkräfte können hier Listen und Räume erstellen. Den Schlüssel hat, wer diese Website betreibt. Dieses Gerät merkt ihn sich.",
  enter: "Weiter",
};

export const editor = {
  title: "Eigene Wörter",
  paste: "Fügen Sie Ihre Wörter ein",
  pasteHelp: "Eins pro Zeile oder mit Kommas getrennt. Mit Hinweis: Otter - ein Tier am Fluss",
  file: "oder wählen Sie eine Datei",
  fileHelp: "Text, CSV, Excel, Quizlet, Anki, KVTML, Hunspell oder JSON. Bis zu 2 MB und 20.000 Wörter.",
  options: "Optionen zum Einlesen",
  overrides: {
    separator: { label: "Trennzeichen", help: "Ein Zeichen oder tab, comma, semicolon, space oder none." },
    column: { label: "Spalte mit den Wörtern", help: "Überschrift oder Nummer der Spalte." },
    sheet: { label: "Blatt der Arbeitsmappe", help: "Name oder Nummer des Blatts." },
    encoding: { label: "Zeichenkodierung", help: "Etwa windows-1251, wenn Buchstaben falsch erscheinen." },
  },
  keepNames: "Eigennamen aus einem Wörterbuch behalten",
  read: "Wörter prüfen",
  readAgain: "Neu einlesen",
  saved: "Ihre Listen",
  size: wordCount,

  check: "Prüfen Sie Ihre Wörter",
  changeThis: "Ändern",
  found: (words: number, language: string) => `${wordCount(words)} (${language})`,
  suited: (counts: { words: number; game: string }[]) =>
    `${format.list(counts.map(({ words, game }) => `${format.number(words)} für ${game}`))}.`,
  firstShown: (count: number) => `Die ersten ${count} werden angezeigt.`,
  table: "Die Wörter",
  headings: { word: "Wort", clue: "Hinweis", games: "Spiele", line: "Zeile", text: "Text", why: "Grund" },
  allGames: "Alle",
  skipped: (lines: number) => `${plural(lines, "Zeile", "Zeilen")} übersprungen`,
  skippedTable: "Übersprungene Zeilen",
  misread: "Anders eingelesen als gedacht?",
  fileNotKept: "Die Datei wurde nicht gespeichert. Bitte wählen Sie sie erneut.",
  anotherWay: "Anders einlesen",

  correct: "Korrigieren und speichern",
  name: "Titel",
  nameHelp: "Für alle sichtbar, die mitspielen.",
  untitled: "Meine Wörter",
  words: "Wörter",
  wordsHelp: "Eins pro Zeile. Ein Hinweis folgt nach einem senkrechten Strich: Otter | ein Tier am Fluss",
  languageHelp: "Bestimmt die Tastatur und welche Umlaute und Akzente zählen.",
  exactAccents: "Genaue Akzente: é und e sind verschiedene Buchstaben",
  showClues: "Hinweise von Anfang an zeigen",
  save: "Liste speichern",
  checkAgain: "Erneut prüfen",
  notSaved:
    "Noch nicht gespeichert: Einige Zeilen wurden übersprungen. Speichern Sie erneut, um ohne diese Zeilen fortzufahren.",
};

export const lists = {
  pickGame: (words: number) => `${wordCount(words)}. Wähle ein Spiel.`,
  summary: (words: number, language: string) => `${wordCount(words)} (${language}).`,
  edit: "Liste bearbeiten",
  forPlayers: "Für alle, die mitspielen",
  playLink: "Link zum Spielen",
  playLinkHelp: "Er zeigt die Liste nicht.",
  print: "Arbeitsblatt drucken",
  paper: "Papier",
  papers: { a4: "A4", letter: "US Letter" },
  versions: "Verschiedene Versionen",
  versionsHelp: "Die Lösungen stehen auf einer eigenen Seite.",
  downloadPdf: "PDF herunterladen",
  offlineFile: "Alle Spiele in einer Offline-Datei",
  offlineHelp: "Sie läuft von einem Datenträger oder jedem Webspace und braucht kein Netz.",
  csv: "Die Liste als CSV",
  forYou: "Nur für Sie",
  editLink: "Privater Bearbeitungslink",
  editLinkHelp:
    "Er funktioniert auf jedem Gerät. Speichern Sie ihn jetzt: Er lässt sich nicht erneut anzeigen, nur ersetzen.",
  newEditLink: "Neuen Bearbeitungslink erstellen",
  sure: "Diese Liste löschen. Begonnene Spiele können noch beendet werden.",
  delete: "Liste löschen",
};

export const rooms = {
  title: "Räume für den Unterricht",
  open: "Einen Raum öffnen",
  words: "Wörter",
  makeList: "Eigene Liste erstellen",
  rounds: "Runden",
  roundsHelp: "Alle spielen dieselben Wörter, jeweils in eigener Reihenfolge. Eine kurze Liste ergibt weniger Runden.",
  unsuitedIn: (title: string) => `Wörter aus „${title}“, die nicht zu jedem Spiel passen`,
  leavesOut: (game: string, words: number, first: string[]) =>
    `${game} lässt ${wordCount(words)} aus: ${first.join(", ")}${words > first.length ? " …" : "."}`,
  openIt: "Raum öffnen",
  earlier: "Ihre Räume",
  states: { open: "offen", locked: "gesperrt", ended: "beendet" },
  size: (players: number) => plural(players, "Person", "Personen"),
  room: (code: string) => `Raum ${code}`,
  howToJoin: "So machst du mit",
  goTo: (address: string) => `Öffne ${address} und gib ein:`,
  onlyThisComputer:
    "Diese Adresse funktioniert nur auf diesem Computer. Damit andere Geräte beitreten können, starten Sie Wordnook mit --host 0.0.0.0.",
  playerRemoved: "Die Person wurde entfernt.",
  undo: "Rückgängig",

  join: "Einem Raum beitreten",
  summary: (game: string, title: string, rounds: number) => `${game}: ${title}, ${plural(rounds, "Runde", "Runden")}.`,
  code: "Raumcode",
  nickname: "Dein Spitzname",
  nicknameHelp: "Alle im Raum sehen ihn. Der Vorname genügt.",
  joinIt: "Beitreten",
  carryOn: "Schon auf diesem Gerät gespielt?",
  carryOnAs: (name: string) => `Weiter als ${name}`,
  tryAgain: "Noch mal versuchen",
  anotherCode: "Anderen Code eingeben",
  nextPlayer: "Nicht du? Person wechseln",
  backToRoom: "Zurück zu deinem Raum",
  wellDone: (name: string) => `Gut gemacht, ${name}!`,
  thanks: (name: string) => `Danke fürs Mitspielen, ${name}!`,
  score: (solved: number, rounds: number, points: number) =>
    `Du hast ${solved} von ${plural(rounds, "Rätsel", "Rätseln")} gelöst und ${plural(points, "Punkt", "Punkte")} geholt.`,
  hasEnded: "Der Raum wurde beendet.",
  playMore: "Mehr Spiele",
};

export const scoreboard = {
  states: { open: "Beitritt möglich.", locked: "Gesperrt.", ended: "Beendet." },
  present: (players: number, finished: number) => `${plural(players, "Person", "Personen")}, ${finished} fertig.`,
  nameless: "Ohne Namen",
  reconnecting: "Verbinde neu …",
  points: (points: number) => form(points, "Punkt", "Punkte"),
  progressOf: (name: string) => `Fertige Wörter von ${name}`,
  ready: "Bereit",
  progress: (done: number, rounds: number) => `${done} von ${rounds}`,
  finished: "Fertig",
  together: (solved: number, points: number) =>
    solved > 0
      ? `Gemeinsam hat die Klasse ${solved} Rätsel gelöst und ${plural(points, "Punkt", "Punkte")} geholt!`
      : "Danke an alle fürs Mitspielen!",
  podium: "Podest",
  hideScores: "Punkte verbergen",
  showScores: "Punkte zeigen",
  lock: "Sperren",
  unlock: "Entsperren",
  end: "Beenden",
  endForAll: "Raum für alle beenden",
  removePlayer: "Jemanden entfernen",
  remove: (name: string) => `${name} entfernen`,
  removeForSure: (name: string) => `Ja, ${name} entfernen`,
  refresh: "Neu laden",
  results: "Ergebnisse ansehen",
  resultsSoFar: "Ergebnisse (zeigt die Wörter)",
};

export const results = {
  title: (list: string) => `Ergebnisse: ${list}`,
  back: "Zurück zur Punktetafel",
  csv: "Als CSV herunterladen",
  byWord: "Wörter, die schwierigsten zuerst",
  words: "Wörter",
  pupils: "Lernende",
  headings: {
    word: "Wort",
    missed: "Ungelöst",
    unfinished: "Davon unfertig",
    typed: "Eingaben",
    solved: "Gelöst",
    hints: "Tipps",
    result: "Ergebnis",
    guesses: "Versuche",
    pupil: "Name",
    points: "Punkte",
  },
  legend:
    "✓ heißt gelöst, mit Punktzahl. – heißt nicht erreicht. Wer ohne Namen erscheint, hat die eigenen Daten gelöscht.",
  withTyped: (outcome: string, typed: string) => `${outcome}: ${typed}`,
  removed: "Entfernt",
  letBack: (name: string) => `${name} wieder zulassen`,
  outcomes: { solved: "gelöst", missed: "ungelöst", unfinished: "unfertig", unreached: "nicht erreicht" },
  kept: (days: number) =>
    `Der Raum wird ${plural(days, "Tag", "Tage")} nach dem Öffnen samt Spitznamen und Spielen gelöscht.`,
  sure: "Das alles jetzt löschen",
  delete: "Raum löschen",
};

export const worksheet = {
  name: "Name",
  date: "Datum",
  version: (number: number) => `Version ${number}`,
  answerKey: (kind: string) => `Lösungen · ${kind}`,
  page: (number: number, pages: number) => `Seite ${number} von ${pages}`,
};

export const offline = {
  allGames: "Alle Spiele",
  needsScript: "Diese Seite braucht JavaScript. Wenn du sie in einer Vorschau siehst, öffne sie in einem Browser.",
  noNetwork: "Diese Seite braucht kein Netz und sendet keine Daten.",
  wordsInside: "Die Wörter stehen in der Datei: Wer sie hat, kann sie lesen.",
};
