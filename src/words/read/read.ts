import { languageName } from "../../messages/languages.ts";
import { guessLanguage, parseLanguage, UNKNOWN_LANGUAGE } from "../language.ts";
import { Collector, excerpt } from "./collector.ts";
import { decode } from "./decode.ts";
import { readEditedLines } from "./edited.ts";
import { checkSize } from "./limits.ts";
import { linesOf, withUsualEndings } from "./lines.ts";
import { isWorkbook } from "./signatures.ts";
import type { Limits, Reading, ReadOptions } from "./types.ts";

export { editableText } from "./edited.ts";
export { LOCAL_LIMITS, UPLOAD_LIMITS } from "./limits.ts";
export type { Note, Reading, ReadOptions } from "./types.ts";

async function readDecoded(text: string, options: ReadOptions, list: Collector): Promise<void> {
  if (options.separator || options.column || /[^a-z\r\n]/.test(text)) {
    await (await import("./formats.ts")).readByFormat(text, options, list);
    return;
  }
  // One plain word a line leaves nothing to work out, and spares a game the time to load the other readers.
  for (const { line, text: word } of linesOf(text)) list.add(line, word);
  list.thinDictionary(options);
}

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
  else await readDecoded(withUsualEndings(await decode(buffer, options.encoding, list)), options, list);
  return readingOf(list, language);
}

/** Reads what `editableText` wrote and a person then changed, guessing nothing about its layout. */
export function readEdited(text: string, limits: Limits): Reading {
  checkSize(Buffer.byteLength(text), limits);
  const list = new Collector(limits);
  readEditedLines(withUsualEndings(text), list);
  return readingOf(list);
}
