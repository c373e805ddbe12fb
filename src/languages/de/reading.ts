import type { Notes, Skips } from "../../codes.ts";
import type { Wording } from "../wording.ts";
import { format } from "./grammar.ts";

export const skips: Wording<Skips> = {
  "no-word": "enthält kein Wort",
  "no-letters": "enthält keine Buchstaben",
  "too-long": ({ most }) => `ist länger als ${most} Zeichen`,
  damaged: "enthält ein beschädigtes Zeichen",
  "empty-column": ({ column }) => `enthält nichts in Spalte ${column}`,
  duplicate: "kommt doppelt vor",
  offensive: "könnte anstößig sein",
  name: "ist ein Eigenname",
  possessive: "ist eine Genitivform",
  header: "ist die Kopfzeile",
  heading: "ist eine Überschrift",
  comment: "ist ein Kommentar",
  sentence: "handelt von der Liste",
  blank: "ist eine Lücke zum Ausfüllen",
  letter: "gehört zur E-Mail",
  address: "ist eine Adresse",
};

export const notes: Wording<Notes> = {
  "not-utf-8":
    "Der Text ist kein UTF-8 und wurde daher als Windows-1252 (westeuropäisch) gelesen. Sehen Buchstaben falsch aus, hat er eine andere Kodierung.",
  columns: ({ word, clue }) =>
    `Die Wörter stammen aus Spalte ${word}${clue ? `, die Hinweise aus Spalte ${clue}` : ""}.`,
  "every-cell": "Jede Zelle wurde als Wort gelesen, da keine Spalte nach Hinweisen aussieht.",
  "one-sheet": ({ name, others }) => `Nur das Blatt „${name}“ wurde gelesen. Außerdem vorhanden: ${others}.`,
  "json-pairs": "Die Namen im JSON-Objekt wurden als Wörter gelesen, ihre Werte als Hinweise.",
  stacked: "Jede zweite Zeile wurde als Hinweis zum Wort darüber gelesen.",
  doubtful: ({ count, first }) =>
    `Behalten, obwohl anders als die übrigen Einträge: ${first.map((text) => `„${text}“`).join(", ")}${count > first.length ? "…" : "."}`,
  "several-lists": ({ count }) =>
    `Die Überschriften teilen die Wörter in ${count} Listen. Sie wurden als eine gelesen.`,
  divided: "Manche Zeilen wurden in mehrere Wörter geteilt.",
  "long-clues": ({ most }) => `Hinweise mit mehr als ${most} Zeichen wurden gekürzt.`,
  dictionary: ({ count, keptNames }) =>
    `Das sieht nach einem Wörterbuch aus. Übersprungene ${keptNames ? "" : "Eigennamen, Genitivformen und "}anstößige Wörter: ${format.number(count)}.`,
  language: ({ language }) => `Die Sprache der Wörter scheint ${format.language(language)} zu sein.`,
  "other-language": ({ declared }) =>
    `Die Datei nennt als Sprache ${format.language(declared)}, aber ihre Wörter sehen nicht danach aus.`,
  "bad-language": ({ tag }) => `Die Sprachangabe der Datei, „${tag}“, ist kein Sprachcode.`,
  "unknown-language": "Die Sprache ließ sich an den Wörtern nicht erkennen.",
};
