import type { Notes, Skips, Suspect } from "../../codes.ts";
import type { Wording } from "../wording.ts";
import { format } from "./grammar.ts";

export const skips: Wording<Skips> = {
  "no-word": "enthält kein Wort",
  "no-letters": "enthält keine Buchstaben",
  "too-long": ({ most }) => `ist länger als ${most} Zeichen`,
  damaged: "enthält ein beschädigtes Zeichen",
  markdown: "ist Markdown",
  "not-text": "ist kein Text",
  "no-field": ({ name }) => `hat kein Feld namens „${name}“`,
  "empty-column": ({ column }) => `enthält nichts in Spalte ${column}`,
  duplicate: "kommt doppelt vor",
  offensive: "könnte anstößig sein",
  name: "ist ein Eigenname",
  possessive: "ist eine Genitivform",
  header: "ist die Kopfzeile",
  heading: "ist eine Überschrift",
  comment: "ist ein Kommentar",
  sentence: "sieht wie ein Satz aus",
  "in-sentence": "ist Teil eines Satzes",
  blank: "ist eine Lücke zum Ausfüllen",
  "mail-header": "ist eine E-Mail-Kopfzeile",
  greeting: "ist eine Grußformel",
  signature: "ist Teil der Signatur",
  address: "ist eine Adresse",
};

const SUSPECTS: Record<Suspect, string> = {
  mixed: "ist UTF-8 mit einer anderen Zeichenkodierung gemischt",
  "cyrillic-or-greek": "ist er kyrillisch (windows-1251, koi8-r) oder griechisch (windows-1253)",
  turkish: "ist er türkisch (windows-1254), falls er nicht isländisch ist",
  "central-european": "ist er mitteleuropäisch kodiert (windows-1250, iso-8859-2)",
  "dos-or-mac": "stammt er aus DOS (cp850) oder von einem alten Mac (macintosh)",
};

const CARD_ENDS = { ";": "Semikolons", "|": "Senkrechte Striche", ",": "Kommas" };

export const notes: Wording<Notes> = {
  "not-utf-8": ({ suspect }) =>
    `Der Text ist kein UTF-8 und wurde daher als Windows-1252 (westeuropäisch) gelesen.${suspect ? ` Er wirkt fehlerhaft. Vielleicht ${SUSPECTS[suspect]}.` : ""}`,
  garbled:
    "Manche Buchstaben wirken fehlerhaft, etwa „Ã¤“ statt „ä“. Bitte die Liste aus dem ursprünglichen Programm neu exportieren.",
  columns: ({ word, clue }) =>
    `Die Wörter stammen aus Spalte ${word}${clue ? `, die Hinweise aus Spalte ${clue}` : ""}.`,
  "every-cell": "Jede Zelle wurde als Wort gelesen, da keine Spalte nach Hinweisen aussieht.",
  "one-sheet": ({ name, others }) => `Nur das Blatt „${name}“ wurde gelesen. Außerdem vorhanden: ${others}.`,
  "first-language": "Die Wörter stammen aus der ersten Sprache.",
  "json-pairs": "Die Namen im JSON-Objekt wurden als Wörter gelesen, ihre Werte als Hinweise.",
  "json-lists": ({ names }) => `Die Wörter stammen aus den JSON-Listen unter: ${names}.`,
  cards: ({ end }) => `${CARD_ENDS[end]} wurden jeweils als Ende einer Karte gelesen.`,
  stacked: "Jede zweite Zeile wurde als Hinweis zum Wort darüber gelesen.",
  sentences: "Zeilen, die wie Sätze aussehen, wurden ausgelassen. Ohne Trennzeichen ist jede Zeile ein Eintrag.",
  "label-line": "Eine Zeile wie „Titel: eins, zwei, drei“ wurde als Überschrift mit ihren Wörtern gelesen.",
  "two-items": "Zwei Angaben in einer Zeile wurden als zwei Wörter gelesen, nicht als Wort und Hinweis.",
  "spaced-words": "Eine Zeile, in der nur Leerzeichen die Wörter trennen, wurde als einzelne Wörter gelesen.",
  "long-clues": ({ most }) => `Hinweise mit mehr als ${most} Zeichen wurden gekürzt.`,
  dictionary: ({ count, keptNames }) =>
    `Das sieht nach einem Wörterbuch aus. Übersprungene ${keptNames ? "" : "Eigennamen, Genitivformen und "}anstößige Wörter: ${format.number(count)}.`,
  language: ({ language }) => `Die Sprache der Wörter scheint ${format.language(language)} zu sein.`,
  "bad-language": ({ tag }) => `Die Sprachangabe der Datei, „${tag}“, ist kein Sprachcode.`,
  "unknown-language": "Die Sprache ließ sich an den Wörtern nicht erkennen.",
};
