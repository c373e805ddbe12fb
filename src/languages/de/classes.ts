import { plural, wordCount } from "./grammar.ts";

// Classes, as their teachers and pupils see them.

const children = (count: number) => plural(count, "Kind", "Kinder");
const weekCount = (count: number) => plural(count, "Woche", "Wochen");
const taskCount = (count: number) => plural(count, "Aufgabe", "Aufgaben");

export const classes = {
  title: "Klassen",
  make: "Eine Klasse erstellen",
  pitch:
    "Stellen Sie Hausaufgaben fürs ganze Jahr und sehen Sie, wer sich mit welchen Wörtern schwertut. Niemand braucht ein Konto.",
  name: "Name der Klasse",
  makeIt: "Klasse erstellen",
  navigation: "Klasse",
  tabs: {
    progress: "Fortschritt",
    words: "Schwierige Wörter",
    assignments: "Hausaufgaben",
    pupils: "Kinder",
    settings: "Verwalten",
  },
  back: "Zurück",
  print: "Drucken",
  save: "Speichern",
  saved: "Gespeichert.",
  openRoom: "Einen Raum für diese Klasse öffnen",
  roomFor: "Wer spielt",
  anyone: "Alle, mit Spitznamen",
  roomHelp: "Die Kinder einer Klasse finden den Raum bei ihren Hausaufgaben, und die Ergebnisse zählen für die Klasse.",
  keepWarning:
    "Bewahren Sie den privaten Link auf. Wenn dieser Browser die Klasse vergisst, ist der Link der einzige Weg zurück.",
  keepNow: "Jetzt aufbewahren",
  link: "Privater Link",
  linkTo: (name: string) => `Privater Link: ${name}`,
  linkHelp:
    "Er öffnet die Klasse auf jedem Gerät, mit allen Namen und Ergebnissen. Geben Sie ihn im Kollegium weiter, aber nie an ein Kind.",
  linkUnknown: "Dieser Browser kennt den Link nicht. Öffnen Sie hier Ihre Kopie oder ersetzen Sie den Link.",
  showLink: "Link anzeigen, drucken oder ersetzen",
  keepHelp: "Drucken Sie diese Seite oder schicken Sie sich den Link.",
  haveKept: "Ich habe eine Kopie",
  newLink: "Link ersetzen",
  sureOfNewLink:
    "Der alte Link geht dann für niemanden mehr. Der Browser, der die Klasse erstellt hat, kann sie weiter öffnen.",
  expires: (date: string) => `Diese Klasse wird am ${date} gelöscht, wenn bis dahin niemand etwas ändert oder spielt.`,
  sure: "Diese Klasse mit allen Namen und Ergebnissen löschen. Das lässt sich nicht rückgängig machen.",
  delete: "Klasse löschen",
  goWithData: "Auch diese Klassen werden gelöscht, mit allen Ergebnissen:",
};

export const roster = {
  names: "Vornamen oder Spitznamen der Kinder",
  namesHelp:
    "Einer pro Zeile. Für Gruppen schreiben Sie eine Zeile wie „Rot:“ über jede Gruppe oder fügen zwei Spalten aus einer Tabelle ein: Name und Gruppe.",
  name: "Name",
  group: "Gruppe",
  groupHelp: "Wählen Sie eine oder geben Sie eine neue ein. Leer heißt: keine Gruppe.",
  noGroup: "Ohne Gruppe",
  ungrouped: "Kinder ohne Gruppe bekommen nur die Aufgaben der ganzen Klasse.",
  noHomework: "Für diese Gruppe ist keine Hausaufgabe geplant:",
  groupSize: (group: string, pupils: number) => `${group} (${children(pupils)})`,
  moveTo: "Angekreuzte Kinder verschieben nach",
  move: "Verschieben",
  add: "Kinder hinzufügen",
  addThem: "Hinzufügen",
  card: "Anmeldekarte",
  cards: "Anmeldekarten",
  cardsHelp: "Schneiden Sie die Karten aus. Wer eine Karte hat, kann unter diesem Namen spielen.",
  printCards: "Anmeldekarten drucken",
  printCard: "Noch einmal drucken",
  scanOrType: (address: string) => `Scanne den QR-Code oder öffne ${address} und gib ein:`,
  newCard: "Karte ersetzen",
  newCardHelp: "Verloren? Eine neue Karte macht die alte ungültig. Der Fortschritt bleibt.",
  sure: (name: string) => `${name} mit allen Ergebnissen löschen. Das lässt sich nicht rückgängig machen.`,
  delete: "Aus der Klasse löschen",
};

export const devices = {
  title: "Klassengeräte",
  help: "Auf diesen Geräten tippen die Kinder ihren Namen an und brauchen keine Karte. Zu sehen sind die Namen, aber keine Ergebnisse.",
  getCode: "Geräte hinzufügen",
  scanOrType: (address: string) => `Scannen Sie dies mit jedem Gerät, oder öffnen Sie ${address} und geben Sie ein:`,
  lasts: (minutes: number) =>
    `Der Code gilt ${plural(minutes, "Minute", "Minuten")}. Zeigen Sie ihn nicht den Kindern.`,
  useThis: "Dieses Gerät verwenden",
  willShow: (name: string) =>
    `Dieses Gerät zeigt dann die Namen aus „${name}“, und wer es benutzt, kann jeden davon antippen.`,
  sure: "Dieser Browser öffnet meine Klassen und Listen erst wieder, wenn ich den privaten Link einfüge. Ich habe ihn aufbewahrt und lösche den Verlauf.",
  mark: "Zum Klassengerät machen",
  forget: "Alle Geräte vergessen",
  forgotten: "Kein Gerät zeigt mehr die Namen.",
  takeBack: "Für die Lehrkraft: Gerät wieder übernehmen",
  takeBackHelp: "Fügen Sie den privaten Link der Klasse ein. Das Gerät zeigt dann keine Namen mehr.",
};

export const assignments = {
  one: "Aufgabe",
  setOne: "Eine Liste als Hausaufgabe stellen",
  setFor: (name: string) => `Als Hausaufgabe für ${name}`,
  wordsHelp: (words: number) =>
    `Eigene Listen werden ganz verwendet. Listen von Wordnook liefern bis zu ${wordCount(words)}.`,
  who: "Für",
  everyone: "Die ganze Klasse",
  onlyThese: "Oder nur für einzelne Kinder",
  inRoom: "Einen Raum",
  from: "Beginn",
  due: "Fällig",
  done: "Erledigt",
  setIt: "Hausaufgabe stellen",
  wasSet: (count: number) => `${taskCount(count)} gestellt.`,
  now: "Aktuell",
  coming: "Geplant",
  past: "Vergangen",
  someLeftOut: "Einige ausgelassen",
  kept: (game: string, words: number) =>
    `${game}, ${wordCount(words)}. Änderungen an der Liste ändern die Aufgabe nicht.`,
  sure: "Diese Aufgabe mit allen Ergebnissen löschen.",
  deleteComing: "Alles Geplante löschen",
  sureOfComing: (count: number) => `${taskCount(count)} löschen, die noch kein Kind sieht.`,
};

export const term = {
  title: "Mehrere Wochen planen",
  howTo:
    "Speichern Sie die Listen aller Wochen aus einer Datei, etwa aus einer Tabelle mit den Spalten Woche, Rot und Blau.",
  again: "Wenn Sie neu planen, werden noch nicht begonnene Wochen verschoben und übernehmen Ihre korrigierten Wörter.",
  importLists: "Listen für mehrere Wochen einlesen",
  setFor: (name: string) => `Woche für Woche für ${name} planen`,
  choice: (first: string, weeks: number) => `${first} (${weekCount(weeks)})`,
  who: "Wer welche Listen bekommt",
  theseLists: "Diese Listen",
  nothing: "Keine",
  dates: "Wann jede Woche beginnt",
  datesHelp: "Eine Woche ohne Datum folgt auf die vorige. Ein Datum ist nur nach Ferien nötig.",
  days: "Tage bis zur Abgabe",
  daysHelp: "Ab Montag ist 4 der Freitag und 6 der Sonntag.",
  setIt: (weeks: number) => `${weekCount(weeks)} planen`,
};

export const progress = {
  nothingYet: "Noch hat keine Hausaufgabe begonnen",
  checkPupils: (pupils: number) => `Namen und Gruppen prüfen (${children(pupils)})`,
  grid: "Auf Anhieb gewusste Wörter, in Prozent",
  byWeek: "Woche für Woche",
  overall: "Gesamt",
  atLeast: (percent: string) => `ab ${percent}`,
  below: (percent: string) => `unter ${percent}`,
  notBegun: "nicht begonnen",
  knew: (known: number, asked: number) => `${known} von ${asked} gewusst`,
  knewSoFar: (known: number, asked: number, size: number) =>
    `${known} von ${asked} gewusst, ${size - asked} noch offen`,
  outcomes: { known: "gewusst", helped: "richtig mit Hilfe", missed: "ungelöst", unfinished: "unfertig" },
  hardest: "Die schwierigsten Wörter bisher",
  hardestOfWeek: (date: string) => `Die schwierigsten Wörter der Woche vom ${date}`,
  noMisses: "Bisher war kein Wort falsch.",
  notKnown: "Nicht gewusst",
  wrote: "So wurde es geschrieben",
  makeList: "Eine Liste daraus machen",
  worksheet: (paper: string) => `Arbeitsblatt (${paper})`,
  practiceTitle: (date: string) => `Wörter zum Üben, ${date}`,
};

/** One pupil's. */
export const record = {
  overall: (known: number, asked: number, percent: string) =>
    `${known} von ${plural(asked, "Wort", "Wörtern")} auf Anhieb gewusst (${percent}).`,
  untried: (words: number) => `Noch nicht versucht: ${plural(words, "Wort", "Wörter")}.`,
  toLearn: "Noch zu lernen",
  noneToLearn: "Zurzeit nichts.",
  earlier: "Und von früher:",
  learnt: "Zuerst falsch, inzwischen gewusst:",
  week: "Woche vom",
  misses: "Nicht gewusst, und wie es geschrieben wurde",
  forParents: "Eine Seite für die Eltern",
  reportTitle: (name: string) => `So kommt ${name} voran`,
  advice: "Üben Sie jeden Tag ein paar davon: das Wort ansehen, abdecken, schreiben und vergleichen.",
  lately: "Die letzten Hausaufgaben",
};

/** For pupils. */
export const homework = {
  title: "Meine Aufgaben",
  code: "Gib den Code von deiner Karte ein",
  codeHelp: "Oder scanne den QR-Code darauf mit der Kamera.",
  signIn: "Los",
  tapName: "Tippe auf deinen Namen",
  useCode: "Einen Code eingeben",
  hello: (name: string) => `Hallo, ${name}!`,
  nextPupil: "Nächstes Kind",
  signOut: "Abmelden",
  refresher: "Wörter zum Wiederholen",
  due: (day: string) => `Für ${day}`,
  dueToday: "Für heute",
  wasDue: (day: string) => `Das war für ${day}`,
  progress: (asked: number, size: number) => `${asked} von ${plural(size, "Wort", "Wörtern")} geschafft`,
  roomIsOpen: (game: string) => `Deine Klasse spielt gerade ${game}.`,
  roomAt: (address: string) => `Öffne ${address} und tippe auf Beitreten.`,
  allDone: "Alles geschafft. Gut gemacht!",
  nothingDue: "Gerade hast du nichts auf.",
  older: (count: number) => `Ältere Aufgaben (${count})`,
  back: "Zurück zu meinen Aufgaben",
};
