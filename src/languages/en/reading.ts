import type { Notes, Skips } from "../../codes.ts";
import type { Wording } from "../wording.ts";
import { format } from "./grammar.ts";

/** Each follows the line that was skipped, or stands alone under the heading “Why”. */
export const skips: Wording<Skips> = {
  "no-word": "has no word",
  "no-letters": "has no letters",
  "too-long": ({ most }) => `is longer than ${most} characters`,
  damaged: "has a damaged character",
  "empty-column": ({ column }) => `has nothing in column ${column}`,
  duplicate: "is a duplicate",
  offensive: "may offend",
  name: "is a name",
  possessive: "is a possessive",
  header: "is the header",
  heading: "is a heading",
  comment: "is a comment",
  sentence: "is about the list",
  blank: "is a blank to fill in",
  letter: "is part of the e-mail",
  address: "is an address",
};

export const notes: Wording<Notes> = {
  "not-utf-8":
    "The text is not UTF-8, so it was read as Windows-1252 (Western European). If letters look wrong, it has another encoding.",
  columns: ({ word, clue }) =>
    `The words were taken from column ${word}${clue ? ` and the clues from column ${clue}` : ""}.`,
  "every-cell": "Every cell was read as a word, since no column looks like clues.",
  "one-sheet": ({ name, others }) => `Only the sheet “${name}” was read. The others: ${others}.`,
  "json-pairs": "The names in the JSON object were read as words, and their values as clues.",
  stacked: "Every second line was read as the clue to the word above it.",
  doubtful: ({ count, first }) =>
    `Kept, though unlike the other entries: ${first.map((text) => `“${text}”`).join(", ")}${count > first.length ? "…" : "."}`,
  "several-lists": ({ count }) => `The headings divide the words into ${count} lists. They were read as one.`,
  divided: "Some lines were divided into several words.",
  "long-clues": ({ most }) => `Clues longer than ${most} characters were cut short.`,
  dictionary: ({ count, keptNames }) =>
    `This looks like a dictionary: skipped ${format.number(count)} ${keptNames ? "" : "names, possessives and "}offensive words.`,
  language: ({ language }) => `The words look ${format.language(language)}.`,
  "other-language": ({ declared }) =>
    `The file says that it is in ${format.language(declared)}, but its words do not look it.`,
  "bad-language": ({ tag }) => `The file's language, “${tag}”, is not a language tag.`,
  "unknown-language": "The language could not be told from the words.",
};
