import { plural } from "./grammar.ts";

export const site = {
  navigation: "Website",
  help: "Anleitung",
  stats: "Statistik",
  settings: "Einstellungen",
  backToGames: "Zurück zu den Spielen",
  notFound: "Nicht gefunden",
  failed: "Das hat nicht geklappt",
};

export const forms = {
  game: "Spiel",
  language: "Sprache",
  anotherLanguage: "Andere Sprache",
  shareOrCopy: "Teilen oder kopieren",
  qrCode: "Derselbe Link als QR-Code",
  delete: "Löschen",
  download: "Herunterladen",
};

export const cards = {
  play: "Spielen",
  continue: "Weiter",
  result: "Ergebnis",
};

export const home = {
  title: "Wortspiele",
  pitch: "Jeden Tag neue Worträtsel und Spiele mit deinen eigenen Wörtern. Ohne Werbung, ohne Konto, ohne Tracking.",
  today: "Die Rätsel von heute",
  pastDates: "Frühere Tage",
  streak: (days: number) => `Serie: ${days}`,
  finishYesterday: (dailyTitle: string) => `Von gestern weiterspielen: ${dailyTitle}`,
  freePlay: "Freies Spiel",
  pickGame: "Wähle ein Spiel",
  thenWords: "Tippe dann auf eine Stufe oder ein Thema",
  moreChoices: "Mehr Auswahl",
  ownWords: "Aus den Lernwörtern der Woche werden Spiele, ein Arbeitsblatt oder eine Offline-Datei.",
  makeList: "Liste erstellen",
  classroom: "Im Unterricht",
  challenge: "Wähle selbst ein Wort, verschicke den Link und sieh, wer es löst.",
  makeChallenge: "Herausfordern",
  promise: "Ohne Werbung, ohne Konto, ohne Tracking.",
};

export const help = {
  play: (game: string) => `${game} spielen`,
  everyGame: "In jedem Spiel",
  hints: "Der erste Tipp ist ein Hinweis. Jeder weitere verrät einen Buchstaben, aber nie den letzten, der noch fehlt.",
  dailies:
    "Jedes Spiel außer dem Diktat hat ein Rätsel pro Tag, für alle dasselbe. Gewinnst du Tag für Tag, wächst deine Serie.",
  typing: "Du kannst auch auf deiner eigenen Tastatur tippen, mit Rücktaste und Enter.",
};

export const around = {
  challenge: "Eine Herausforderung für dich",
  preview: (source: string, summary: string) => `${source}. ${summary}`,
  deletedList: "Eine gelöschte Liste",
  nextPuzzle: "Nächstes Rätsel",
  nextWord: "Nächstes Wort",
  playMore: "Noch eins",
  otherGames: "Andere Spiele",
  review: "Auswertung",
  challengeBack: "Jemanden herausfordern",
};

export const challenges = {
  title: "Fordere jemanden heraus",
  word: "Dein Wort",
  wordHelp: "Ein Wort, ein Name oder ein kurzer Ausdruck.",
  clue: "Ein Hinweis, wenn du magst",
  clueHelp: "Wer rät, bekommt ihn als ersten Tipp.",
  guessLanguage: "Automatisch erkennen",
  make: "Link erstellen",
  earlier: "Deine Herausforderungen",
  made: "Deine Herausforderung",
  yourWord: (game: string, word: string) => `Dein Wort für ${game} ist ${word}. Der Link verrät nichts.`,
  link: "Link zum Verschicken",
  results: "So lief es",
  nobodyYet:
    "Noch hat niemand gespielt. Schau später wieder vorbei: Du findest diese Seite bei deinen Herausforderungen.",
  attempt: (player: number, result: string) => `Person ${player}: ${result}`,
  sure: "Diese Herausforderung löschen. Der Link funktioniert dann nicht mehr.",
  delete: "Herausforderung löschen",
};

export const stats = {
  dailies: "Tagesrätsel",
  practice: "Übung",
  nothingYet: "Noch nichts gespielt.",
  played: "Spiele",
  winRate: "Siegquote",
  streak: "Serie",
  bestStreak: "Beste Serie",
  calendar: (dailyTitle: string) => `Kalender: ${dailyTitle}`,
};

export const calendar = {
  statuses: { won: "gelöst", playing: "begonnen", lost: "nicht gelöst" },
  notPlayed: "nicht gespielt",
  earlier: "Früher",
  later: "Später",
  explanation:
    "Du kannst jeden früheren Tag nachspielen. Für die Serie zählt ein Rätsel nur, wenn du es spätestens an seinem Tag beginnst.",
};

export const settings = {
  saved: "Gespeichert. Ein begonnenes Spiel behält seine Regeln.",
  everyGame: "Alle Spiele",
  level: "Stufe",
  theme: "Design",
  asDevice: "Automatisch",
  light: "Hell",
  dark: "Dunkel",
  timeZone: "Zeitzone",
  timeZoneHelp:
    "Neue Rätsel kommen um Mitternacht in dieser Zeitzone. Ohne JavaScript kann dein Gerät sie uns nicht nennen. Wähle sie dann selbst.",
  save: "Speichern",
  toData: "Deine Daten: auf ein neues Gerät umziehen, herunterladen oder löschen",
};

export const languages = {
  words: "Sprache der Wörter",
  wordsNow: (language: string) => `Sprache der Wörter: ${language}`,
  clues: "Hinweise bei Themen",
  cluesIn: (language: string) => `Auf ${language}`,
  pictures: "Nur Bilder",
};

export const languageSettings = {
  interface: "Sprache der Seiten",
  asInterface: "Wie die Seitensprache",
  wordsHelp: "Jede Sprache hat eigene Tagesrätsel, Serien und Statistiken.",
  usualKeys: "Je nach Sprache",
  alphabetical: "A bis Z",
  letters: "Buchstaben",
  capitals: "Groß",
  lowerCase: "Klein",
};

export const data = {
  title: "Deine Daten",
  deleted: "Deine Daten wurden gelöscht.",
  noAccount: "Es gibt kein Konto. Nur ein Cookie auf diesem Gerät verbindet dich mit deinen Spielen.",
  move: "Auf ein neues Gerät umziehen",
  useCode: (minutes: number) =>
    `Öffne auf dem neuen Gerät „Einstellungen“, dann „Deine Daten“, und gib diesen Code innerhalb von ${plural(minutes, "Minute", "Minuten")} ein. Er gilt nur einmal.`,
  onOldDevice: "Hol dir auf dem alten Gerät einen Einmalcode.",
  getCode: "Code holen",
  code: "Gib auf dem neuen Gerät den Code ein",
  codeHelp: "Beide Geräte teilen dann alles, was auf einem von ihnen gespielt wird. Gib nur deinen eigenen Code ein.",
  bring: "Meine Spiele hierherholen",
  download: "Meine Daten als JSON herunterladen",
  sure: "Meine Spiele, meine Statistik und alles, was ich erstellt habe, auf allen Geräten löschen. Ein Raum behält meine Ergebnisse, ohne meinen Namen. Das lässt sich nicht rückgängig machen.",
  delete: "Meine Daten löschen",
};
