import type { Collector } from "./collector.ts";
import { roleOf } from "./headers.ts";
import { hasLetter, isCapitalised, share, wordCount } from "./lines.ts";
import {
  CLUE_MARK,
  endsSentence,
  hasGrammar,
  isHeading,
  isSentence,
  withClueMarked,
  withoutMarker,
  withoutWordClass,
} from "./phrases.ts";
import type { Line } from "./types.ts";

/** The habits of a whole text, which settle what a single line leaves open. */
export interface Style {
  /** It has an e-mail's header lines, such as From and Subject. */
  mail: boolean;
  /** It has a greeting or a farewell, and so prose around the list. */
  letter: boolean;
  /** Its entries are several words long, as idioms are. */
  phrases: boolean;
  numbered: boolean;
  /** It is numbered with no dot or bracket. */
  counted: boolean;
  clues: boolean;
}

const BETWEEN_WORDS = /[,;\t•·|，、]+|\s(?:\/\s|\s+|\d{1,3}[.)]\s)/;
const LAST_PAIR = / (?:and|&|et|und|y) /;

/** Without the stars, quotes, full stops and parts of speech that people put around a word. */
function bareWord(text: string): string {
  const word = text.trim();
  if (word.length > 200) return word;
  return withoutWordClass(word)
    .replace(/^[*_]+|[*_†]+$/g, "")
    .replace(/^["“„«](.*)["”“»]$/, "$1")
    .replace(/^([^.]+)\.$/, (whole, bare) => (endsSentence(whole) ? bare : whole));
}

function itemsOf(text: string, list: Collector): string[] {
  const parts = text.split(BETWEEN_WORDS, 4 * list.limits.entries);
  list.checkRoom(parts.length / 4 + 1);
  const items = parts.map((item) => withoutMarker(item.trim())).filter(Boolean);
  if (items.length > 1) items.push(...` ${items.pop()}`.split(LAST_PAIR, 20).filter((item) => item.trim()));
  return items;
}

function areWords(items: string[]): boolean {
  return share(items, (item) => wordCount(item) > 3 || hasGrammar(item.slice(0, 200))) < 0.2;
}

function addAll(line: number, items: string[], list: Collector): void {
  for (const item of items) {
    if (wordCount(item) > 4) list.skip(line, item, "looks like a sentence");
    else list.add(line, bareWord(item));
  }
}

function skipSentence({ line, text }: Line, list: Collector): "sentence" {
  list.skip(line, text, "looks like a sentence");
  list.note("Lines that look like sentences were left out. With no separator, every line is an entry.", "separator");
  return "sentence";
}

/** Reads `left: right`, which is a word and its clue, or a label and its words. */
function readPair(source: Line, mark: RegExpExecArray, marked: boolean, style: Style, list: Collector): boolean {
  const { line, text } = source;
  const left = text.slice(0, mark.index).trim();
  const right = text.slice(mark.index + mark[0].length).trim();
  const glance = left.slice(0, 200);
  if (roleOf(glance) === "word" && roleOf(right) === "clue") {
    list.skip(line, text, "is the header");
    return true;
  }
  const items = itemsOf(right, list);
  const prose = isSentence(glance) || (style.letter && !marked && hasGrammar(glance));
  const named =
    isHeading(glance) || /^(Words|Spellings?|Vocabulary|Bonus|Challenge|Mots|Wörter|Palabras)$/i.test(glance);
  const label = prose || (named && (wordCount(glance) > 1 || !style.clues));
  const group = mark[0] === ":" && isCapitalised(left) && items.length > 2 && items.every((item) => !/\S /.test(item));
  if ((label || group) && areWords(items) && (items.length > 1 || (list.entries.length > 0 && !prose && !marked))) {
    if (!label) list.note("A line such as “Label: one, two, three” was read as a heading and its words.", "separator");
    list.heading(line, left);
    addAll(line, items, list);
  } else if (marked || !(label || (style.letter && !style.clues && isCapitalised(left) && isSentence(right)))) {
    list.add(line, bareWord(left), right.replace(/^\*\* |^_+$/, ""));
  } else if (prose || !label) return false;
  else list.heading(line, text);
  return true;
}

/** Reads a line whose number or bullet is gone: a word, a word and its clue, or several words. */
export function readPastedLine(source: Line, marked: boolean, style: Style, list: Collector): "sentence" | undefined {
  const { line } = source;
  const text = withClueMarked(source.text.replace(/^"([^"]*)"[,;]*$/, "$1"));
  const mark = CLUE_MARK.exec(text);
  if (mark && hasLetter(text.slice(0, mark.index)) && !/^\t\s*\d+[.)]/.test(text.slice(mark.index))) {
    return readPair({ line, text }, mark, marked, style, list) ? undefined : skipSentence(source, list);
  }
  const [, word, clue] = /^([^(,;]{1,64}) \(([^()]+)\)$/.exec(text) ?? [];
  if (word && !isSentence(word)) {
    list.add(line, bareWord(word), clue);
    return undefined;
  }

  const items = itemsOf(text, list);
  const [first = ""] = items;
  const remark = style.letter && !marked && isCapitalised(text) && endsSentence(text);
  if (items.length > 1 && areWords(items) && !(remark && share(items, (item) => wordCount(item) > 1) >= 0.5)) {
    if (items.length === 2) list.note("Two items on a line were read as two words, not word and clue.", "separator");
    addAll(line, items, list);
  } else if (items.length > 1 && wordCount(first) === 1 && (marked || /^\S+\s\s/.test(text))) {
    list.add(line, bareWord(first), text.slice(first.length + 1));
  } else if (!marked && !style.letter && !style.phrases && isRunOfWords(text)) {
    list.note("A line of words with only spaces between them was read as separate words.", "separator");
    addAll(line, itemsOf(text.replaceAll(" ", ","), list), list);
  } else if (marked || style.phrases || !(isSentence(text) || remark || (style.letter && hasGrammar(text)))) {
    list.add(line, bareWord(items.length === 1 ? first : text));
  } else return skipSentence(source, list);
  return undefined;
}

function isRunOfWords(text: string): boolean {
  const glance = text.slice(0, 400);
  const linked = /[^\p{Ll} '’-]|(^| )(the|an?|of|in|on|to|and|for|de|la|le|el|der|die|das) /u.test(glance);
  return wordCount(glance) > 3 && !linked && !hasGrammar(glance);
}
