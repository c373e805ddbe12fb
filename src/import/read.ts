import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";
import { type Faults, Problem } from "../codes.ts";
import { causeOf } from "../command-error.ts";
import { DEFAULT_LANGUAGE, UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import type { Entry } from "../engine/game.ts";
import { decode, isWorkbook, notAList } from "./bytes.ts";
import { Collector, excerpt } from "./collector.ts";
import { parseSeparator, readText } from "./delimited.ts";
import { isJson, readJson } from "./json.ts";
import { guessLanguage, parseLanguage } from "./language.ts";
import { linesOf, sampleOf, share, withUsualEndings } from "./lines.ts";
import { checkSize, type Limits, LOCAL_LIMITS, type Reading, type ReadOptions } from "./reading.ts";

/** A count comes first, and then words with flags such as `/MS`. */
function isHunspell(text: string, filename = ""): boolean {
  const [count, ...words] = sampleOf(linesOf(text.slice(0, 50_000)));
  if (!count || !/^\d+\s*(#.*)?$/.test(count.text)) return false;
  return /\.dic$/i.test(filename) || share(words, (word) => /^[^\s/]+\/\S+(\s|$)/.test(word.text)) > 0.1;
}

function readHunspell(text: string, list: Collector): void {
  const lines = linesOf(text);
  lines.next();
  for (const { line, text: entry } of lines) {
    if (/^[\s#/]/.test(entry)) list.skip(line, entry, { code: "comment" });
    else list.add(line, (entry.split(/(?<!\\)\/|\t| [a-z]{2}:/, 1)[0] ?? "").replaceAll("\\/", "/"));
  }
}

const ANKI_HEADER = /^#(separator|html|columns|(guid|notetype|deck|tags)( column)?):/;
/** Anki wrote no header before version 2.1.55. */
const ANKI_MARKUP = /\[sound:|&nbsp;|<(br|div|b|i|img|span)\b[^<>]*>/;

/** Picks the reader by content. Those that need a library are loaded only when their format is met. */
async function readByFormat(text: string, options: ReadOptions, list: Collector): Promise<void> {
  if (options.separator) parseSeparator(options.separator);
  const start = text.trimStart().slice(0, 4000);
  if (start.startsWith("<") && /<kvtml|<!DOCTYPE kvtml/.test(start)) {
    (await import("./kvtml.ts")).readKvtml(text, options.column, list);
  } else if (/^<(\?xml|!doctype|html|svg|table)/i.test(start)) {
    throw notAList("markup");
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
    if (!list.skipped.some(({ code }) => code === "header")) list.thinDictionary(options);
  }
}

function languageOf(list: Collector): string {
  try {
    if (list.language) return parseLanguage(list.language);
  } catch {
    list.note({ code: "bad-language", tag: excerpt(list.language ?? ""), option: "language" });
  }
  const language = guessLanguage(list.entries.map(({ word }) => word));
  if (language === UNKNOWN_LANGUAGE) list.note({ code: "unknown-language", option: "language" });
  else if (language !== DEFAULT_LANGUAGE) list.note({ code: "language", language, option: "language" });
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
  else
    await readByFormat(withUsualEndings(await decode(buffer, options.encoding, list)), { ...options, language }, list);
  return readingOf(list, language);
}

/** Reads what `editableText` wrote and a person then changed, guessing nothing about its layout. */
export function readEdited(text: string, limits: Limits): Reading {
  checkSize(Buffer.byteLength(text), limits);
  const list = new Collector(limits);
  readEditedLines(withUsualEndings(text), list);
  return readingOf(list);
}

/** One `word` or `word | clue` a line. A bar inside a word is doubled. */
export function editableText(entries: readonly Entry[]): string {
  return entries.map(({ word, clue }) => word.replaceAll("|", "||") + (clue ? ` | ${clue}` : "")).join("\n");
}

function readEditedLines(text: string, list: Collector): void {
  for (const { line, text: entry } of linesOf(text)) {
    let bar = entry.indexOf("|");
    while (bar >= 0 && entry[bar + 1] === "|") bar = entry.indexOf("|", bar + 2);
    const word = bar < 0 ? entry : entry.slice(0, bar);
    list.add(line, word.replaceAll("||", "|"), bar < 0 ? "" : entry.slice(bar + 1));
  }
}

const TROUBLES: Record<string, Faults["unreadable-list/path"]["trouble"]> = {
  ENOENT: "missing",
  ENOTDIR: "missing",
  EISDIR: "folder",
  EACCES: "forbidden",
  EPERM: "forbidden",
};

/** Stops a byte past the limit, since a pipe has no size to ask for and may never end. */
function readUpTo(path: string, limit: number): Buffer {
  // Standard input may be a socket, which cannot be opened by its name.
  const isInput = path === "/dev/stdin" || path === "-";
  const file = isInput ? 0 : openSync(path, "r");
  try {
    const known = fstatSync(file);
    const bytes = Buffer.allocUnsafe((known.isFile() && known.size > 0 ? Math.min(known.size, limit) : limit) + 1);
    let size = 0;
    for (let count = 1; count > 0 && size < bytes.length; size += count) {
      count = readSync(file, bytes, size, bytes.length - size, null);
    }
    return bytes.subarray(0, size);
  } finally {
    if (!isInput) closeSync(file);
  }
}

export async function readListFile(path: string, options: ReadOptions): Promise<Reading> {
  let bytes: Buffer;
  try {
    bytes = readUpTo(path, LOCAL_LIMITS.bytes);
  } catch (error) {
    const trouble = TROUBLES[(error as NodeJS.ErrnoException).code ?? ""];
    throw new Problem({ code: "unreadable-list/path", path, trouble, cause: causeOf(error) });
  }
  return readList(bytes, { filename: basename(path), ...options }, LOCAL_LIMITS);
}

export function titleFromFilename(filename = ""): string {
  return filename
    .replace(/^.*[/\\]/, "")
    .replace(/\.\w{1,5}$/, "")
    .replaceAll("_", " ");
}
