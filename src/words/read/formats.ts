import type { Collector } from "./collector.ts";
import { parseSeparator, readText } from "./delimited.ts";
import { isHunspell, readHunspell } from "./hunspell.ts";
import { isJson, readJson } from "./json.ts";
import { notAList } from "./signatures.ts";
import type { ReadOptions } from "./types.ts";

const ANKI_HEADER = /^#(separator|html|columns|(guid|notetype|deck|tags)( column)?):/;
/** Anki wrote no header before version 2.1.55. */
const ANKI_MARKUP = /\[sound:|&nbsp;|<(br|div|b|i|img|span)\b[^<>]*>/;

/** Picks the reader by content. Those that need a library are loaded only when their format is met. */
export async function readByFormat(text: string, options: ReadOptions, list: Collector): Promise<void> {
  if (options.separator) parseSeparator(options.separator);
  const start = text.trimStart().slice(0, 4000);
  if (start.startsWith("<") && /<kvtml|<!DOCTYPE kvtml/.test(start)) {
    (await import("./kvtml.ts")).readKvtml(text, options.column, list);
  } else if (/^<(\?xml|!doctype|html|svg|table)/i.test(start)) {
    throw notAList("a web page or an XML document other than KVTML");
  } else if (isJson(start)) {
    readJson(text, options.column, list);
  } else if (ANKI_HEADER.test(start) || (start.includes("\t") && ANKI_MARKUP.test(start))) {
    (await import("./anki.ts")).readAnki(text, options, list);
  } else if (!options.separator && isHunspell(text, options.filename)) {
    readHunspell(text, list);
    list.thinDictionary(options);
  } else {
    readText(text, options, list);
    // A header shows that someone chose these words.
    if (!list.skipped.some(({ reason }) => reason === "is the header")) list.thinDictionary(options);
  }
}
