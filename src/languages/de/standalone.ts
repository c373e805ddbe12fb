import { format } from "./grammar.ts";

export const keeping = {
  title: "Kein Netz?",
  offer: "Speichere die Spiele auf diesem Gerät, dann laufen sie auch ohne Netz.",
  keep: "Zum Offline-Spielen speichern",
  working: "Die Wörter werden geladen …",
  kept: "Gespeichert. Die Spiele in dieser Sprache laufen jetzt ohne Netz.",
  failed:
    "Die Spiele konnten nicht gespeichert werden. Prüfe die Verbindung und den freien Speicher und versuch es noch mal.",
};

export const standalone = {
  fetching: "Die Wörter werden geladen …",
  wordsAway: "Keine Verbindung. Dein Zug wird gespielt, sobald die Wörter da sind.",
  noConnection: "Keine Verbindung",
  moveKept: "Dein Zug ist gespeichert.",
  needsNetwork: "Diese Seite braucht das Netz. Sie öffnet sich von selbst, sobald es wieder da ist.",
  offline: "Du bist offline. Beendete Spiele kommen in deine Statistik, sobald das Netz wieder da ist.",
  cannotStore: "Dieser Browser erlaubt kein Speichern. Deine Spiele bleiben nur, solange diese Seite offen ist.",
  ownWords: "Aus den Lernwörtern der Woche werden ein Link und ein QR-Code.",
  classroom: "In Teams spielen, auf einem großen Bildschirm.",
};

export const standalonePages = {
  needsScript: "Wordnook braucht hier JavaScript.",
  listsPublic: "Wer die Website öffnen kann, kann ihre Listen lesen.",
  noDailies: "Die Tagesrätsel dieser Website gibt es nur auf der Website selbst, mit Netz.",
  cleared:
    "Dieses Rätsel hast du schon gespielt. Das Ergebnis zählt weiter, aber die Züge wurden gelöscht, um Platz zu schaffen.",

  makeLink: "Link erstellen",
  linkReveals: "Die Wörter stehen im Link und auf keinem Server. Wer den Link hat, kann sie lesen.",
  linkTooLong: (length: number, most: number) =>
    `Diese Liste ist zu lang für einen Link: Sie braucht ${format.number(length)} Zeichen, und ein Link darf ${format.number(most)} haben. Kürzen Sie die Hinweise oder teilen Sie die Liste.`,
  linkDamaged: "Dieser Link ist beschädigt oder unvollständig. Lass ihn dir noch mal geben.",
  oldBrowser:
    "Dieser Browser ist zu alt, um eine Liste zu lesen. Einen anderswo erstellten Link kann er trotzdem öffnen.",

  toData: "Spielstand sichern, wiederherstellen oder löschen",
  inBrowser:
    "Dein Spielstand liegt nur in diesem Browser. Sichere ihn in einer Datei, damit er nicht verloren geht oder auf ein anderes Gerät umziehen kann.",
  save: "In einer Datei sichern",
  restore: "Aus einer Datei wiederherstellen",
  restoreHelp: "Die Spiele aus der Datei kommen zu deinen hinzu.",
  restored: (games: number) => `Wiederhergestellt. Hinzugefügte Spiele: ${format.number(games)}.`,
  notProgress: "Das ist keine Spielstand-Datei von Wordnook, oder sie ist beschädigt. Es wurde nichts geändert.",
  noRoom: "Dieser Browser hat nicht für alles Platz. Bewahre die Datei auf.",
  sure: "Meine Spiele, Statistiken, Listen und Einstellungen aus diesem Browser löschen. Das lässt sich nicht rückgängig machen.",
};
