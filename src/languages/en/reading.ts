import type { Notes, Skips, Suspect } from "../../codes.ts";
import type { Wording } from "../wording.ts";
import { format } from "./grammar.ts";

/** Each follows the line that was skipped, or stands alone under the heading “Why”. */
export const skips: Wording<Skips> = {
  "no-word": "has no word",
  "no-letters": "has no letters",
  "too-long": ({ most }) => `is longer than ${most} characters`,
  damaged: "has a damaged character",
  markdown: "is Markdown",
  "not-text": "is not text",
  "no-field": ({ name }) => `has no field named “${name}”`,
  "empty-column": ({ column }) => `has nothing in column ${column}`,
  duplicate: "is a duplicate",
  offensive: "may offend",
  name: "is a name",
  possessive: "is a possessive",
  header: "is the header",
  heading: "is a heading",
  comment: "is a comment",
  sentence: "looks like a sentence",
  "in-sentence": "is part of a sentence",
  blank: "is a blank to fill in",
  "mail-header": "is an e-mail header",
  greeting: "is a greeting",
  signature: "is part of the signature",
  address: "is an address",
};

const SUSPECTS: Record<Suspect, string> = {
  mixed: "UTF-8 mixed with another encoding",
  "cyrillic-or-greek": "Cyrillic (windows-1251, koi8-r) or Greek (windows-1253)",
  turkish: "Turkish (windows-1254), unless it is Icelandic",
  "central-european": "Central European (windows-1250, iso-8859-2)",
  "dos-or-mac": "from DOS (cp850) or an old Mac (macintosh)",
};

const CARD_ENDS = { ";": "Semicolons", "|": "Bars", ",": "Commas" };

export const notes: Wording<Notes> = {
  "not-utf-8": ({ suspect }) =>
    `The text is not UTF-8, so it was read as Windows-1252 (Western European).${suspect ? ` It looks garbled, and may be ${SUSPECTS[suspect]}.` : ""}`,
  garbled: "Some letters look garbled, as in “Ã©”. Export the list again from where it was written.",
  columns: ({ word, clue }) =>
    `The words were taken from column ${word}${clue ? ` and the clues from column ${clue}` : ""}.`,
  "every-cell": "Every cell was read as a word, since no column looks like clues.",
  "one-sheet": ({ name, others }) => `Only the sheet “${name}” was read. The others: ${others}.`,
  "first-language": "The words were taken from the first language.",
  "json-pairs": "The names in the JSON object were read as words, and their values as clues.",
  "json-lists": ({ names }) => `The words were taken from the JSON lists under: ${names}.`,
  cards: ({ end }) => `${CARD_ENDS[end]} were taken to end each card.`,
  stacked: "Every second line was read as the clue to the word above it.",
  sentences: "Lines that look like sentences were left out. With no separator, every line is an entry.",
  "label-line": "A line such as “Label: one, two, three” was read as a heading and its words.",
  "two-items": "Two items on a line were read as two words, not word and clue.",
  "spaced-words": "A line of words with only spaces between them was read as separate words.",
  "long-clues": ({ most }) => `Clues longer than ${most} characters were cut short.`,
  dictionary: ({ count, keptNames }) =>
    `This looks like a dictionary: skipped ${format.number(count)} ${keptNames ? "" : "names, possessives and "}offensive words.`,
  language: ({ language }) => `The words look ${format.language(language)}.`,
  "bad-language": ({ tag }) => `The file's language, “${tag}”, is not a language tag.`,
  "unknown-language": "The language could not be told from the words.",
};
