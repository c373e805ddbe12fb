import type { Faults, OtherFile, Skips, Thing } from "../../codes.ts";
import type { Level } from "../../engine/game.ts";
import type { WordChoice } from "../../engine/lists.ts";
import type { GameName } from "../../games/rules.ts";
import { listTitle, type Wording, worded } from "../wording.ts";
import { form, format, plural } from "./grammar.ts";
import { games, listTitles } from "./names.ts";
import { play } from "./play.ts";
import { skips } from "./reading.ts";

// What a teacher may meet as well as a player gives its advice in the infinitive, which is neither “du” nor “Sie”.

/** In the accusative. */
const THINGS: Record<Thing, string> = {
  game: "Dieses Spiel",
  review: "Eine Auswertung für dieses Spiel",
  list: "Diese Liste",
  challenge: "Diese Herausforderung",
  room: "Diesen Raum",
  player: "Diese Person",
  class: "Diese Klasse",
  pupil: "Dieses Kind",
  assignment: "Diese Aufgabe",
  calendar: "Diesen Kalender",
  page: "Diese Seite",
  route: "Diese Route",
  item: "Diesen Eintrag",
};

const KEPT = { lists: "Listen", rooms: "Räume", challenges: "Herausforderungen", classes: "Klassen" };

/** Stems, which take an ending. */
const LEVELS: Record<Level, string> = { easy: "leicht", medium: "mittelschwer", hard: "schwer" };

const COPY = "Bitte die Wörter kopieren und einfügen oder als reinen Text speichern.";
const SAVE = "Bitte als .xlsx oder CSV speichern oder exportieren.";
const SHORTEN = "Bitte die Liste kürzen oder die Datei als reinen Text oder CSV neu speichern.";
const AGAIN = "Bitte gleich noch einmal versuchen.";

const OTHER_FILES: Record<OtherFile, [kind: string, advice: string]> = {
  pdf: ["ein PDF", COPY],
  rtf: ["ein RTF-Dokument", COPY],
  picture: ["ein Bild", "Bitte die Wörter abtippen oder mit der Texterkennung des Handys kopieren."],
  "old-office": [
    "eine alte (.xls, .doc) oder passwortgeschützte Office-Datei",
    "Bitte ohne Passwort als .xlsx, CSV oder reinen Text speichern.",
  ],
  affix: ["die Regeldatei eines Hunspell-Wörterbuchs (.aff)", "Die Wörter stehen in der zugehörigen .dic-Datei."],
  powerpoint: ["eine PowerPoint-Präsentation", COPY],
  xlsb: ["eine binäre Arbeitsmappe (.xlsb)", SAVE],
  ods: ["eine OpenDocument-Tabelle (.ods)", SAVE],
  opendocument: ["eine OpenDocument-Datei", COPY],
  apkg: ["ein Anki-Paket", "Bitte in Anki über „Datei“, „Exportieren“ die Notizen als Text (.txt) speichern."],
  iwork: ["ein Numbers- oder Pages-Dokument", "Bitte als .xlsx, CSV oder reinen Text exportieren."],
  zip: ["ein ZIP-Archiv oder eine beschädigte Arbeitsmappe", "Bitte entpacken oder als .xlsx oder CSV neu speichern."],
  markup: ["eine Webseite oder ein XML-Dokument (nicht KVTML)", COPY],
  binary: [
    "eine Binärdatei oder UTF-16 ohne Byte-Order-Mark",
    "Bitte die Wörter als UTF-8-Text, CSV oder .xlsx speichern oder die Kodierung angeben.",
  ],
};

const TROUBLES = {
  missing: "Datei oder Ordner nicht gefunden",
  folder: "Das ist ein Ordner",
  forbidden: "Zugriff verweigert",
};

const size = (bytes: number) =>
  bytes < 2 ** 20 ? `${format.number(bytes / 2 ** 10)} kB` : `${format.number(bytes / 2 ** 20)} MB`;

function limit({ measure, most }: Faults["list-too-large"]): string {
  const count = format.number(most);
  return {
    bytes: size(most),
    unpackedBytes: `${size(most)} nach dem Entpacken`,
    entries: `${count} Einträgen`,
    sheetRows: `${count} Zeilen pro Blatt`,
    cells: `${count} Zellen`,
    parts: `${count} Teilen pro Datei`,
    stored: `${size(most)} für Wörter und Hinweise`,
    offline: `${count} Wörtern pro Offline-Datei`,
  }[measure];
}

function noWordFor({ game, level, length }: WordChoice & { game: GameName }): string {
  const wanted = [level && `${LEVELS[level]}es`, "Wort", length && `mit ${length} Buchstaben`]
    .filter(Boolean)
    .join(" ");
  return `kein ${wanted}, das sich für ${games[game].board.title} eignet`;
}

const damagedWorkbook = (cause: string) =>
  `Die Arbeitsmappe ist beschädigt (${cause}). Bitte erneut oder als CSV speichern.`;

export const problems: Wording<Omit<Faults, "refused">> = {
  "stale-turn": ({ turn }) => `Das Spiel ist bei Zug ${turn}. Sieh es dir noch einmal an, bevor du weiterspielst.`,
  "stale-list":
    "Diese Liste wurde geändert, nachdem Sie sie geöffnet haben. Ihre Fassung steht unten und ist nicht gespeichert. Speichern Sie sie als neue Liste, oder ersetzen Sie die neueren Wörter.",
  "too-many-moves": ({ most }) => `Ein Spiel kann höchstens ${most} Züge haben. Gib auf, um das Wort zu sehen.`,
  "future-date": ({ date }) => `Das Rätsel für den ${date} gibt es noch nicht.`,
  "game-not-over": "Die Auswertung gibt es, wenn das Spiel vorbei ist.",
  "coach-busy": "Der Coach ist beschäftigt. Versuch es gleich noch einmal.",
  "not-found": ({ thing }) => `${THINGS[thing]} gibt es nicht.`,
  "too-many": ({ things, most }) =>
    `Mehr als ${most} ${KEPT[things]} sind nicht möglich. Bitte zuerst ${things === "rooms" ? "einen" : "eine"} löschen.`,
  "storage-full/lists": ({ most }) =>
    `Alle Listen zusammen dürfen höchstens ${size(most)} belegen. Bitte zuerst eine löschen oder kürzen.`,
  "storage-full/games": ({ most }) =>
    `Deine Spiele füllen die ${size(most)}, die jeder Person zustehen. Lade deine Daten herunter und lösche sie, um weiterzuspielen.`,
  "wrong-code": "Der Code ist falsch, schon benutzt oder zu alt. Hol dir auf dem anderen Gerät einen neuen.",

  "no-playable-word/none-missed": "Es gibt keine ungelösten Wörter mehr zum Üben.",
  "no-playable-word/no-clues": "Für diese Spielart sind Hinweise nötig, aber diese Wörter haben keine.",
  "no-playable-word/no-letters": "Das Wort hat keine Buchstaben.",
  "no-playable-word/too-long": ({ most }) => `Das Wort ist länger als ${most} Zeichen.`,
  "no-playable-word/in-grid": ({ most }) => `Ein Suchsel braucht ein Wort mit 2 bis ${most} Buchstaben.`,
  "no-playable-word/unsuited": ({ game }) => games[game].about.needs,
  "no-playable-word/in-levels": ({ lengths: [least, most], ...choice }) =>
    `Die mitgelieferte Liste enthält ${noWordFor(choice)}. Die Wörter darin haben ${least} bis ${most} Buchstaben.`,
  "no-playable-word/in-list": ({ list, ...choice }) =>
    `Die Liste „${listTitle({ listTitles }, list)}“ enthält ${noWordFor(choice)}.`,

  "room-locked": "Dieser Raum ist gesperrt. Die Spielleitung kann ihn entsperren.",
  "removed-from-room": "Die Spielleitung hat dich aus diesem Raum entfernt.",
  "room-ended": "Dieser Raum wurde beendet.",
  "room-full": ({ most }) => `Dieser Raum ist voll: Er hat Platz für ${most} Personen.`,
  "name-taken": "Diesen Spitznamen hat schon jemand im Raum. Nimm einen anderen.",
  "invalid-name/length": ({ most }) =>
    `Ein Spitzname braucht einen Buchstaben oder eine Ziffer und darf höchstens ${most} Zeichen haben.`,
  "invalid-name/offensive": "Bitte wähle einen anderen Spitznamen.",

  "too-many/in-class": ({ things, most }) =>
    ({
      pupils: `Eine Klasse kann höchstens ${most} Kinder haben.`,
      groups: `Eine Klasse kann höchstens ${most} Gruppen haben. Was in einer Zeile auf den Namen folgt, gilt als Gruppe.`,
      assignments: `Eine Klasse kann höchstens ${most} Aufgaben haben. Bitte zuerst eine alte löschen.`,
    })[things],
  "wrong-code/card": "Dieser Code geht nicht. Prüfe jeden Buchstaben oder frag deine Lehrkraft.",
  "wrong-code/link": "Das ist nicht der private Link einer Klasse auf diesem Gerät.",
  "invalid-name/in-class": ({ name, most }) =>
    `„${name}“ geht nicht: Ein Name braucht einen Buchstaben oder eine Ziffer und darf höchstens ${most} Zeichen haben.`,
  "name-taken/in-class": ({ name }) =>
    `Zwei Kinder würden „${name}“ heißen. Ergänzen Sie den Anfangsbuchstaben des Nachnamens, damit jedes Kind sich findet.`,
  "invalid-request/no-pupils": "Es ist kein Kind angegeben. Nennen oder wählen Sie mindestens eines.",
  "invalid-request/week-order": ({ week }) =>
    `„${week}“ muss später beginnen als die Woche davor. Ändern oder löschen Sie das Datum.`,
  "invalid-request/no-lists": "Wählen Sie die Listen für mindestens eine Gruppe.",
  "unreadable-list/groups":
    "Die zweite Spalte sieht nicht nach Gruppen aus: Fast jedes Kind hätte eine eigene. Fügen Sie nur die Vornamen ein oder schreiben Sie eine Zeile wie „Rot:“ über jede Gruppe.",
  "invalid-request/due": ({ from, due }) =>
    `Die Aufgabe kann nicht am ${format.date(due)} fällig sein, wenn sie erst am ${format.date(from)} beginnt.`,
  "invalid-request/assignment-game": ({ game }) =>
    `Diese Aufgabe gehört zum Spiel ${games[game].board.title} (${game}).`,
  "list-too-large/assignment": ({ title, most }) =>
    `Eine Aufgabe fasst höchstens ${most} Wörter, und „${title}“ hat mehr.`,
  "assignment-done": "Diese Aufgabe ist erledigt.",
  "not-for-pupils":
    "Ein Kind ist angemeldet, und diese Seite ist nicht für Kinder. Seine Ergebnisse verwaltet die Lehrkraft.",
  "class-device":
    "Das ist ein Klassengerät. Kinder tippen zuerst auf ihren Namen. Lehrkräfte wählen unterhalb der Namen „Gerät wieder übernehmen“.",

  "invalid-request/field": ({ field }) => `„${field}“ fehlt oder darf diesen Wert nicht haben.`,
  "invalid-request/type": ({ field, expected, orElse }) =>
    `„${field}“ muss ${expected === "number" ? "eine ganze Zahl" : "Text"}${orElse ? ` oder ${orElse}` : ""} sein.`,
  "invalid-request/too-big": ({ field, most }) => `„${field}“ darf höchstens ${most} sein.`,
  "invalid-request/too-small": ({ field, least }) => `„${field}“ muss mindestens ${least} sein.`,
  "invalid-request/too-long": ({ field, most }) => `„${field}“ darf höchstens ${most} Zeichen haben.`,
  "invalid-request/choice": ({ field, choices }) => `„${field}“ muss ${format.either(choices)} sein.`,
  "invalid-request/time-zone": ({ field }) => `„${field}“ muss eine IANA-Zeitzone sein, etwa Europe/Berlin.`,
  "invalid-request/body": "Die Anfrage hat nicht die Felder, die diese Adresse erwartet.",
  "invalid-request/clash": ({ first, second }) =>
    `„${first}“ bestimmt das Wort und lässt sich daher nicht mit „${second}“ kombinieren.`,
  "invalid-request/option-in-room": ({ option }) =>
    `In einem Raum spielen alle nach denselben Regeln, daher lässt sich „${option}“ nicht einstellen.`,
  "invalid-request/foreign-option": ({ game, option }) => `${games[game].board.title} hat keine Option „${option}“.`,
  "invalid-request/no-daily": ({ game }) => `${games[game].board.title} hat kein Tagesrätsel.`,
  "invalid-request/date": ({ text }) => `„${text}“ ist kein Datum. Bitte als JJJJ-MM-TT schreiben.`,
  "invalid-request/level": ({ list, level }) => `Die Liste „${list}“ enthält keine ${LEVELS[level]}en Wörter.`,
  "invalid-request/challenge-game": ({ game }) =>
    `Diese Herausforderung gehört zum Spiel ${games[game].board.title} (${game}).`,
  "invalid-request/room-game": ({ game }) => `Dieser Raum gehört zum Spiel ${games[game].board.title} (${game}).`,
  "invalid-request/long-clue": ({ most }) => `Der Hinweis ist länger als ${most} Zeichen.`,
  "invalid-request/language": ({ tag }) => `„${tag}“ ist kein Sprachcode. Möglich sind etwa de, en oder pt-BR.`,
  "invalid-request/damaged-form": "Das Formular kam beschädigt an. Bitte noch einmal senden.",
  "invalid-request/retry": "Ungelöste Wörter lassen sich nur im selben Spiel und mit derselben Liste üben.",
  "invalid-request/unconfirmed": "Es wurde nichts gelöscht: Bitte zuerst das Häkchen setzen.",
  "invalid-request/unknown-language": "Die Sprache lässt sich an der Schreibung nicht erkennen. Bitte eine auswählen.",
  "invalid-request/rows-left-out":
    "Noch nicht gespeichert: Eine eingegebene oder angehakte Zeile wurde ausgelassen. Korrigieren Sie sie, oder speichern Sie erneut, um ohne sie fortzufahren.",
  "invalid-request/column": ({ name, headings, most }) =>
    `Es gibt keine Spalte „${name}“. Bitte ${headings ? `${headings} oder ` : ""}eine Nummer ${most ? `von 1 bis ${most}` : "ab 1"} wählen.`,
  "invalid-request/encoding": ({ name }) =>
    `Es gibt keine Zeichenkodierung „${name}“. Möglich sind etwa utf-8 oder windows-1251.`,
  "invalid-request/separator": ({ name }) =>
    `„${name}“ ist kein Trennzeichen. Möglich sind ein Zeichen, tab, comma, semicolon, space oder none.`,
  "invalid-request/sheet": ({ name, sheets }) => `Es gibt kein Blatt „${name}“. Zur Wahl: ${sheets}.`,
  "invalid-request/versions": ({ most }) => `Die Anzahl der Versionen muss eine ganze Zahl von 1 bis ${most} sein.`,

  "list-too-large": (over) =>
    `Die Liste überschreitet die Grenze von ${limit(over)}. Bitte in kleinere Listen aufteilen.`,
  "unreadable-list/empty": ({ first }) =>
    `Die Liste enthält keine Wörter.${first ? ` Zeile ${first.line}, „${first.text}“, ${worded<Skips>(skips, first)}.` : ""}`,
  "unreadable-list/other-file": ({ kind }) =>
    `Das ist ${OTHER_FILES[kind][0]}, keine lesbare Textdatei oder Arbeitsmappe. ${OTHER_FILES[kind][1]}`,
  "unreadable-list/path": ({ path, trouble, cause }) =>
    `${path} lässt sich nicht lesen: ${trouble ? TROUBLES[trouble] : cause}.`,
  "unreadable-list/json": ({ cause }) => `Das sieht nach JSON aus, ist aber ungültig: ${cause}.`,
  "unreadable-list/kvtml": ({ cause, line }) => `Diese KVTML-Datei lässt sich nicht lesen: ${cause} in Zeile ${line}.`,
  "unreadable-list/kvtml-depth": ({ line }) =>
    `Diese KVTML-Datei lässt sich nicht lesen: zu tief verschachtelte Tags in Zeile ${line}.`,
  "unreadable-list/workbook": ({ cause }) => damagedWorkbook(cause),
  "unreadable-list/document": ({ cause }) =>
    `Das Word-Dokument ist beschädigt (${cause}). Bitte erneut speichern oder die Wörter einfügen.`,
  "unreadable-list/cell-address": damagedWorkbook("eine Zelle hat keine gültige Adresse"),

  "worksheet-too-large/words": ({ most, count }) =>
    `Auf ein Arbeitsblatt passen höchstens ${format.number(most)} Wörter, diese Liste hat ${format.number(count)}.`,
  "worksheet-too-large/versions": ({ most }) =>
    `Eine so lange Liste lässt sich ${form(most, "nur in einer Version", `in höchstens ${most} Versionen`)} drucken.`,
  "unprintable-text": ({ part, text, character, codePoint, backwards }) => {
    const where = { word: "Das Wort", clue: "Der Hinweis zu", title: "Der Titel" }[part];
    const named = `„${character}“ (${codePoint})`;
    const cause = backwards
      ? `${named} wird von rechts nach links geschrieben, was auf Arbeitsblättern nicht möglich ist`
      : `In der Schrift des Arbeitsblatts fehlt ${named}`;
    return `${where} „${text}“ lässt sich nicht drucken: ${cause}.`;
  },

  "invalid-json": "Der Inhalt der Anfrage ist kein gültiges JSON.",
  "unsupported-media-type": "Bitte den Inhalt als „Content-Type: application/json“ senden.",
  "body-too-large": ({ bytes }) => `Die Anfrage überschreitet die Grenze von ${size(bytes)}.`,
  unauthorized: "Bitte ein Token als „Authorization: Bearer TOKEN“ senden. POST /api/v1/players erzeugt eins.",
  "cookies-needed": play.cookiesNeeded,
  "cross-site": "Diese Anfrage kam von einer anderen Website und wurde daher nicht ausgeführt.",
  "rate-limited": ({ seconds }) => `Zu viele Versuche. Bitte ${plural(seconds, "Sekunde", "Sekunden")} warten.`,
  "too-many-streams": "Es sind zu viele Live-Punktetafeln geöffnet. Bitte zuerst eine schließen.",
  "teacher-key-needed":
    "Wer hier Listen, Räume und Klassen erstellt, braucht den Schlüssel für Lehrkräfte. Er fehlte oder war falsch.",
  "too-costly/time": `Das hat zu lange gedauert und wurde abgebrochen. ${SHORTEN}`,
  "too-costly/memory": `Das hat zu viel Arbeitsspeicher gebraucht und wurde abgebrochen. ${SHORTEN}`,
  busy: `Der Server ist ausgelastet. ${AGAIN}`,
  unavailable: `Die Datenbank ist gerade nicht verfügbar. ${AGAIN}`,
  "internal-error": "Auf dem Server ist etwas schiefgegangen.",
};
