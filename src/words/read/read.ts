import { languageName } from "../../messages/languages.ts";
import { guessLanguage, parseLanguage, UNKNOWN_LANGUAGE } from "../language.ts";
import { Collector, excerpt } from "./collector.ts";
import { decode } from "./decode.ts";
import { readEditedLines } from "./edited.ts";
import { readByFormat } from "./formats.ts";
import { checkSize } from "./limits.ts";
import { withUsualEndings } from "./lines.ts";
import { isWorkbook } from "./signatures.ts";
import type { Limits, Reading, ReadOptions } from "./types.ts";

export { editableText } from "./edited.ts";
export { LOCAL_LIMITS, UPLOAD_LIMITS } from "./limits.ts";
export type { Note, Reading, ReadOptions } from "./types.ts";

function languageOf(list: Collector): string {
  try {
    if (list.language) return parseLanguage(list.language);
  } catch {
    list.note(`The file's language, “${excerpt(list.language ?? "")}”, is not a language tag.`, "language");
  }
  const language = guessLanguage(list.entries.map(({ word }) => word));
  if (language === UNKNOWN_LANGUAGE) list.note("The language could not be told from the words.", "language");
  else if (language !== "en") list.note(`The words look ${languageName(language)}.`, "language");
  return language;
}

function readingOf(list: Collector, language = languageOf(list)): Reading {
  list.finish(language);
  const { title, entries, skipped, notes } = list;
  return { ...(title && { title: excerpt(title) }), language, entries, skipped, notes };
}

/** Reads a list in any format that is known, and reports all that it skipped or assumed. */
export async function readList(bytes: Uint8Array, given: ReadOptions, limits: Limits): Promise<Reading> {
  // A form sends the fields that were left empty too.
  const options: ReadOptions = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
  const language = options.language && parseLanguage(options.language);
  checkSize(bytes.length, limits);

  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const list = new Collector(limits);
  if (isWorkbook(buffer)) await (await import("./workbook.ts")).readWorkbook(buffer, options, list);
  else await readByFormat(withUsualEndings(await decode(buffer, options.encoding, list)), options, list);
  return readingOf(list, language);
}

/** Reads what `editableText` wrote and a person then changed, guessing nothing about its layout. */
export function readEdited(text: string, limits: Limits): Reading {
  checkSize(Buffer.byteLength(text), limits);
  const list = new Collector(limits);
  readEditedLines(withUsualEndings(text), list);
  return readingOf(list);
}
