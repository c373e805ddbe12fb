import { form, format, plural, wordCount } from "./grammar.ts";

// Teachers are addressed as “Sie”, and whoever joins a room or fills in a worksheet as “du”.

export const teachers = {
  title: "Für Lehrkräfte",
  pitch: "Hausaufgaben fürs ganze Jahr stellen und jedes Kind begleiten, oder gemeinsam mit Live-Punktetafel spielen.",
  open: "Zur Seite für Lehrkräfte",
  rooms: "Alle spielen dieselben Wörter auf dem eigenen Gerät, mit einer Live-Punktetafel für den Beamer.",
  startMatch: "Spiel starten",
};

export const batches = {
  title: "Gemeinsam gespeicherte Listen löschen",
  choice: (first: string, lists: number) => `${first} … (${plural(lists, "Liste", "Listen")})`,
  sure: "Alle diese Listen löschen. Schon gestellte Hausaufgaben behalten ihre Wörter.",
  delete: "Listen löschen",
};

export const teacherKey = {
  key: "Schlüssel für Lehrkräfte",
  help: "Nur Lehrkräfte können hier Listen, Räume und Klassen erstellen. Den Schlüssel hat, wer diese Website betreibt. Dieses Gerät merkt ihn sich.",
  enter: "Weiter",
};

export const editor = {
  title: "Eigene Wörter",
  paste: "Fügen Sie Ihre Wörter ein",
  pasteHelp: "Eins pro Zeile oder mit Kommas getrennt. Mit Hinweis: Otter - ein Tier am Fluss",
  file: "oder wählen Sie eine Datei",
  fileHelp: "Word, Excel, CSV oder Text, oder ein Export aus Quizlet oder Anki. Bis zu 2 MB und 20.000 Wörter.",
  read: "Wörter prüfen",
  saved: "Ihre Listen",
  size: wordCount,
  savedSeveral: (lists: number) => `${plural(lists, "Liste", "Listen")} gespeichert.`,

  check: "Prüfen Sie Ihre Wörter",
  found: (words: number, language: string) => `${wordCount(words)} (${language})`,
  sheet: "Blatt",
  wordColumn: "Die Wörter stehen in",
  clueColumn: "Die Hinweise stehen in",
  column: (number: number, name: string) => `Spalte ${number}: ${name}`,
  everyColumn: "Allen Spalten",
  noColumn: "Keiner Spalte",
  chooseLanguage: "Sprache wählen",
  languageHelp: "Bestimmt die Tastatur und welche Umlaute und Akzente zählen.",
  encoding: "Zeichenkodierung",
  encodingHelp: "Wählen Sie die Zeile, deren Buchstaben richtig aussehen.",
  noEncoding: "Keine davon",
  asFound: "Wie erkannt",
  keepNames: "Eigennamen aus einem Wörterbuch behalten",
  misread: "Anders eingelesen als gedacht?",
  separator: "Spalten sind getrennt durch",
  separators: {
    tab: "Tabulatoren",
    comma: "Kommas",
    semicolon: "Semikolons",
    pipe: "Senkrechte Striche",
    colon: "Doppelpunkte",
    space: "Leerzeichen zwischen Wörtern",
    none: "Nichts: jede Zeile ganz nehmen",
  },
  update: "Tabelle aktualisieren",
  swap: "Wörter und Hinweise tauschen",

  table: "Die Wörter",
  firstShown: (count: number) => `Die ersten ${count} werden angezeigt.`,
  several: (lists: number) => `Die Überschriften ergeben ${plural(lists, "Liste", "Listen")}`,
  tableHelp: "Entfernen Sie den Haken, um eine Zeile auszulassen, oder korrigieren Sie direkt im Feld.",
  shown: "Angezeigte Zeilen",
  flagged: (rows: number) => `Ausgelassen oder fraglich (${format.number(rows)})`,
  headings: { use: "Dabei", word: "Wort", clue: "Hinweis", spoken: "Gesprochen wie", emoji: "Emoji" },
  titleOf: (number: number, words: number) => `Liste ${number} (${wordCount(words)})`,
  useRow: (row: number) => `Zeile ${row} verwenden`,
  wordIn: (row: number) => `Wort in Zeile ${row}`,
  clueIn: (row: number) => `Hinweis in Zeile ${row}`,
  leftOut: (reason: string) => `Ausgelassen: ${reason}.`,
  doubtful: "Ist das ein Wort zum Spielen?",
  more: "Weitere Wörter hinzufügen",
  affix: "Die .aff-Datei des Wörterbuchs",
  affixHelp: "Sie nennt Kodierung und Sprache.",

  name: "Titel",
  nameHelp: "Für alle sichtbar, die mitspielen.",
  nameOfOne: "Gilt, wenn Sie alles als eine Liste speichern.",
  untitled: "Meine Wörter",
  exactAccents: "Genaue Akzente: é und e sind verschiedene Buchstaben",
  showClues: "Hinweise von Anfang an zeigen",
  save: "Liste speichern",
  saveSeveral: (lists: number) => `Als ${plural(lists, "Liste", "Listen")} speichern`,
  saveOne: "Als eine Liste speichern",
  saveNew: "Als neue Liste speichern",
  replace: "Die neueren Wörter ersetzen",
  homeworkStays: "Schon gestellte Hausaufgaben behalten ihre alten Wörter, bis Sie sie neu stellen.",
  seeSaved: "Die gespeicherte Liste in einem neuen Tab ansehen",
  linkGone:
    "Dieser Bearbeitungslink wurde ersetzt, oder seine Liste wurde gelöscht. Ihre Wörter stehen unten, und Sie können sie als neue Liste speichern.",
  stillHere: "Ihre Eingaben bleiben auf dieser Seite erhalten.",
  picture: "Bild",
  pictureIn: (row: number, emoji: string) => `Bild ${emoji} in Zeile ${row}`,
  spokenIn: (row: number) => `Aussprache in Zeile ${row}`,
  extrasHelp:
    "Haken Sie ein Bild an, um es beim Wort zu zeigen, oder tippen Sie ein eigenes Emoji neben das Wort. Liest die Stimme ein Wort falsch, schreiben Sie es so, wie man es spricht: „Weeg“ für „Weg“.",
  allPictures: "Alle Bilder anhaken",
  lowerCase: "Kleinbuchstaben zeigen",
  alphabetical: "Tasten von A bis Z ordnen",
};

export const lists = {
  pickGame: (words: number) => `${wordCount(words)}. Wähle ein Spiel.`,
  summary: (words: number, language: string) => `${wordCount(words)} (${language}).`,
  edit: "Liste bearbeiten",
  forPlayers: "Für alle, die mitspielen",
  playLink: "Link zum Spielen",
  linksTo: (game: string) => `Direkte Links zum Spiel ${game}`,
  playLinkHelp: "Die Wörter bleiben verborgen.",
  print: "Arbeitsblatt drucken",
  paper: "Papier",
  papers: { a4: "A4", letter: "US Letter" },
  versions: "Verschiedene Versionen",
  versionsHelp: "Die Lösungen stehen auf einer eigenen Seite.",
  offlineFile: "Alle Spiele in einer Offline-Datei",
  offlineHelp: "Sie läuft von einem Datenträger oder jeder Website und braucht kein Netz.",
  csv: "Die Liste als CSV",
  forYou: "Nur für Sie",
  editLink: "Privater Bearbeitungslink",
  editLinkHelp:
    "Er funktioniert auf jedem Gerät. Speichern Sie ihn jetzt: Er lässt sich nicht erneut anzeigen, nur ersetzen.",
  newEditLink: "Neuen Bearbeitungslink erstellen",
  sure: "Diese Liste löschen. Begonnene Spiele können noch beendet werden.",
  delete: "Liste löschen",
  downloadPack: "Das Wochenpaket in einem PDF",
  oneSheet: "Oder ein einzelnes Blatt",
  searchHelp: "Leicht: waagerecht und senkrecht. Mittel: auch schräg. Schwer: auch rückwärts.",
  wordBank: "Einen Wortspeicher über die Aufgaben setzen",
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

export const whiteboardSetup = {
  title: "Tafel",
  open: "An der Tafel spielen",
  typeEach: "Ich tippe jedes Wort verdeckt ein",
  teams: "Teams",
  scoring: (bonus: number) =>
    `Die Teams raten abwechselnd. Ein Buchstabe an der richtigen Stelle bringt 1 Punkt, das fertige Wort ${bonus} weitere.`,
  timer: "Zeit pro Zug",
  noTimer: "Unbegrenzt",
  seconds: (seconds: number) => `${seconds} s`,
  timerHelp:
    "Ist die Zeit um, ist das nächste Team dran. Tippen Sie auf die Uhr, um sie anzuhalten. Die Uhr braucht JavaScript.",
  start: "Starten",
  typeWord: "Tippen Sie das Wort ein. Es bleibt verdeckt.",
  wins: (team: number) => `Team ${team} gewinnt!`,
  draw: "Unentschieden!",
};

export const whiteboard = {
  team: (number: number) => `Team ${number}`,
  score: "Punkte",
  turnOf: (team: number) => `Team ${team} ist dran.`,
  round: (place: number, total: number) => `${place} von ${total}`,
  pass: "Passen",
  pause: "Zeit anhalten",
  finish: "Beenden",
  next: "Nächstes Wort",
  result: "Zum Ergebnis",
  fullScreen: "Vollbild",
};

export const worksheet = {
  name: "Name",
  date: "Datum",
  version: (number: number) => `Version ${number}`,
  answerKey: (kind: string) => `Lösungen · ${kind}`,
  page: (number: number, pages: number) => `Seite ${number} von ${pages}`,
  answerKeys: "Lösungen",
  pack: "Wochenpaket",
  list: "Liste für zu Hause",
  learn: "Lies diese Wörter und übe jeden Tag ein paar.",
  playAtHome: "Scanne den Code und spiele mit diesen Wörtern",
  wordSearch: "Suchsel",
  directions: {
    easy: "Kreise jedes Wort ein. Suche waagerecht und senkrecht.",
    medium: "Kreise jedes Wort ein. Suche waagerecht, senkrecht und schräg.",
    hard: "Kreise jedes Wort ein. Suche in allen Richtungen, auch rückwärts.",
  },
  wordsToFind: "Gesuchte Wörter",
  wordBank: "Wortspeicher",
  leftOut: (kind: string, words: string[]) => `Ausgelassen, da für „${kind}“ ungeeignet: ${format.list(words)}.`,
  clueless: (kind: string, words: string[]) =>
    `„${kind}“ hat keinen Hinweis für ${format.list(words)}. Ergänzen Sie Hinweise oder drucken Sie mit Wortspeicher.`,
};

export const offline = {
  allGames: "Alle Spiele",
  needsScript: "Diese Seite braucht JavaScript. Wenn du sie in einer Vorschau siehst, öffne sie in einem Browser.",
  noNetwork: "Diese Seite braucht kein Netz und sendet keine Daten.",
  wordsInside: "Die Wörter stehen in der Datei: Wer sie hat, kann sie lesen.",
};
