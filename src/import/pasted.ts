import type { Collector } from "./collector.ts";
import { roleOf } from "./headers.ts";
import {
  CLUE_MARK,
  endsSentence,
  hasGrammar,
  hasLetter,
  isAddress,
  isCapitalised,
  isFarewell,
  isFormField,
  isGreeting,
  isHeading,
  isMailField,
  isSentence,
  isTitledName,
  sampleOf,
  share,
  withClueMarked,
  withoutMarker,
  withoutWordClass,
  wordCount,
} from "./lines.ts";
import type { Line, Source } from "./reading.ts";

/** The habits of a whole text, which settle what a single line leaves open. */
interface Habits {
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
    if (wordCount(item) > 4) list.skip(line, item, { code: "sentence" });
    else list.add(line, bareWord(item));
  }
}

function skipSentence({ line, text }: Line, list: Collector): "sentence" {
  list.skip(line, text, { code: "sentence" });
  list.note({ code: "sentences", option: "separator" });
  return "sentence";
}

/** Reads `left: right`, which is a word and its clue, or a label and its words. */
function readPair(source: Line, mark: RegExpExecArray, marked: boolean, habits: Habits, list: Collector): boolean {
  const { line, text } = source;
  const left = text.slice(0, mark.index).trim();
  const right = text.slice(mark.index + mark[0].length).trim();
  const glance = left.slice(0, 200);
  if (roleOf(glance) === "word" && roleOf(right) === "clue") {
    list.skip(line, text, { code: "header" });
    return true;
  }
  const items = itemsOf(right, list);
  const prose = isSentence(glance) || (habits.letter && !marked && hasGrammar(glance));
  const named =
    isHeading(glance) || /^(Words|Spellings?|Vocabulary|Bonus|Challenge|Mots|Wörter|Palabras)$/i.test(glance);
  const label = prose || (named && (wordCount(glance) > 1 || !habits.clues));
  const group = mark[0] === ":" && isCapitalised(left) && items.length > 2 && items.every((item) => !/\S /.test(item));
  if ((label || group) && areWords(items) && (items.length > 1 || (list.entries.length > 0 && !prose && !marked))) {
    if (!label) list.note({ code: "label-line", option: "separator" });
    list.heading(line, left);
    addAll(line, items, list);
  } else if (marked || !(label || (habits.letter && !habits.clues && isCapitalised(left) && isSentence(right)))) {
    list.add(line, bareWord(left), right.replace(/^\*\* |^_+$/, ""));
  } else if (prose || !label) return false;
  else list.heading(line, text);
  return true;
}

/** Reads a line whose number or bullet is gone: a word, a word and its clue, or several words. */
function readPastedLine(source: Line, marked: boolean, habits: Habits, list: Collector): "sentence" | undefined {
  const { line } = source;
  const text = withClueMarked(source.text.replace(/^"([^"]*)"[,;]*$/, "$1"));
  const mark = CLUE_MARK.exec(text);
  if (mark && hasLetter(text.slice(0, mark.index)) && !/^\t\s*\d+[.)]/.test(text.slice(mark.index))) {
    return readPair({ line, text }, mark, marked, habits, list) ? undefined : skipSentence(source, list);
  }
  const [, word, clue] = /^([^(,;]{1,64}) \(([^()]+)\)$/.exec(text) ?? [];
  if (word && !isSentence(word)) {
    list.add(line, bareWord(word), clue);
    return undefined;
  }

  const items = itemsOf(text, list);
  const [first = ""] = items;
  const remark = habits.letter && !marked && isCapitalised(text) && endsSentence(text);
  if (items.length > 1 && areWords(items) && !(remark && share(items, (item) => wordCount(item) > 1) >= 0.5)) {
    if (items.length === 2) list.note({ code: "two-items", option: "separator" });
    addAll(line, items, list);
  } else if (items.length > 1 && wordCount(first) === 1 && (marked || /^\S+\s\s/.test(text))) {
    list.add(line, bareWord(first), text.slice(first.length + 1));
  } else if (!marked && !habits.letter && !habits.phrases && isRunOfWords(text)) {
    list.note({ code: "spaced-words", option: "separator" });
    addAll(line, itemsOf(text.replaceAll(" ", ","), list), list);
  } else if (marked || habits.phrases || !(isSentence(text) || remark || (habits.letter && hasGrammar(text)))) {
    list.add(line, bareWord(items.length === 1 ? first : text));
  } else return skipSentence(source, list);
  return undefined;
}

function isRunOfWords(text: string): boolean {
  const glance = text.slice(0, 400);
  const linked = /[^\p{Ll} '’-]|(^| )(the|an?|of|in|on|to|and|for|de|la|le|el|der|die|das) /u.test(glance);
  return wordCount(glance) > 3 && !linked && !hasGrammar(glance);
}

function isTerm(text: string): boolean {
  const term = withoutWordClass(withoutMarker(text));
  return hasLetter(term) && wordCount(term) <= 2 && !CLUE_MARK.test(term) && !isHeading(term);
}

/** Prose, as opposed to a row of words under a heading. */
const isDefinition = (text: string): boolean => /\p{L} \p{L}+ \p{L}/u.test(text) && !CLUE_MARK.test(text);

/** Whether words and definitions take turns, as they do when flash cards are copied from a page. */
function cluesStandBelow(sample: Line[]): boolean {
  const [, second, third] = sample;
  const spaced = second && third && third.line > second.line + 1;
  if (sample.length < (spaced ? 4 : 6) || sample.length % 2 === 1) return false;
  return sample.every(({ text }, index) => (index % 2 === 0 ? isTerm(text) : isDefinition(text)));
}

function readStacked(lines: Iterable<Line>, list: Collector): void {
  list.note({ code: "stacked", option: "separator" });
  let word: Line | undefined;
  for (const { line, text } of lines) {
    if (word) list.add(word.line, word.text, withoutMarker(text.trim()));
    word = word ? undefined : { line, text: withoutWordClass(withoutMarker(text.trim())) };
  }
  if (word) list.add(word.line, word.text);
}

/** As much of a line as is needed to tell what kind it is. */
const GLANCE = 400;

const unquoted = (text: string): string => text.trim().replace(/^>[> ]*/, "");

function habitsOf(lines: string[]): Habits {
  const bare = lines.map(withoutMarker);
  // “Hello,” and “Thanks,” are entries where nearly every line has that form.
  const alike = share(lines, (text) => isCapitalised(text) && text.endsWith(",")) > 0.6;
  const greets = !alike && lines.slice(0, 8).some((text) => isGreeting(text) && /[,:]$/.test(text));
  const phrases = !greets && lines.length > 2 && share(bare, (text) => wordCount(text) > 2) > 0.7;
  const prose = bare.some((text) => isSentence(text) && endsSentence(text) && !CLUE_MARK.test(text));
  const glossary = lines.length > 1 && lines.every((text) => CLUE_MARK.test(text.slice(0, -1)));
  const mail = lines.filter(isMailField).length > 1 || (!glossary && /^Subject:/.test(lines[0] ?? ""));
  const [farewell = "", name = ""] = lines.slice(-2);
  const signed = !alike && isFarewell(farewell) && (isTitledName(name) || (/,$/.test(farewell) && isCapitalised(name)));
  return {
    mail,
    letter: greets || mail || signed || (prose && (isGreeting(lines[0] ?? "") || lines.slice(-5).some(isFarewell))),
    phrases: phrases && !prose,
    numbered: share(lines, (text) => withoutMarker(text) !== text) >= 0.5,
    counted: share(lines, (text) => /^\d+ \p{L}/u.test(text)) > 0.6,
    clues: bare.filter((text) => CLUE_MARK.test(text.slice(0, -1))).length > Math.max(1, lines.length / 3),
  };
}

/** A first line is a title if it names a column, is underlined, or stands apart from a plainer list. */
function startsWithTitle([first, second, third]: Line[], habits: Habits): boolean {
  if (!first || !second) return false;
  const text = first.text.trim().replace(/^"|[",;]{1,20}$/g, "");
  if (/^[-=_]{3,}\s*$/.test(second.text)) return true;
  if (!isCapitalised(text) || /[,;]/.test(text) || CLUE_MARK.test(text) || isSentence(text)) return false;
  if (roleOf(text) === "word") return true;
  if (habits.numbered || habits.counted || habits.clues) return withoutMarker(text) === text && !endsSentence(text);
  const apart = second.line > first.line + 1 && third?.line === second.line + 1;
  return apart && (wordCount(text) > 1 || !isCapitalised(second.text));
}

/** Reads text as people write it, leaving out what surrounds the list in a document or an e-mail. */
export function readPasted(source: Source<Line>, list: Collector): void {
  const sample = sampleOf(source()).map(({ line, text }) => ({ line, text: unquoted(text).slice(0, GLANCE) }));
  const habits = habitsOf(sample.map(({ text }) => text));
  if (!habits.letter && cluesStandBelow(sample)) {
    readStacked(source(), list);
    return;
  }
  const titleLine = startsWithTitle(sample, habits) ? sample[0]?.line : undefined;
  let signed = false;
  let afterNumber = false;
  let previous = { line: -1, sentence: false };

  for (const { line, text: raw } of source()) {
    if (!signed && !previous.sentence && /^[a-z]+$/.test(raw)) {
      list.add(line, raw);
      previous.line = line;
      afterNumber = false;
      continue;
    }
    const whole = unquoted(raw);
    const text = withoutMarker(habits.counted ? whole.replace(/^\d+ /, "") : whole);
    const marked = text !== whole || afterNumber;
    const glance = text.slice(0, GLANCE);
    const adjoins = previous.line === line - 1;
    const inLetter = habits.letter && !marked;
    let sentence = false;
    afterNumber = text === "";
    if (marked || isGreeting(glance)) signed = false;

    if (!hasLetter(text)) {
      signed ||= inLetter && text === "--";
      if (whole) list.skip(line, whole, { code: "no-letters" });
    } else if (!marked && isFormField(glance)) {
      list.skip(line, text, { code: "blank" });
    } else if (habits.mail && !marked && isMailField(glance)) {
      list.skip(line, text, { code: "mail-header" });
    } else if (inLetter && list.entries.length === 0 && isGreeting(glance)) {
      list.skip(line, text, { code: "greeting" });
    } else if (signed || (inLetter && signsOff(glance, !adjoins || previous.sentence) && list.entries.length > 0)) {
      signed = true;
      list.skip(line, text, { code: "signature" });
    } else if (previous.sentence && adjoins && !marked && endsSentence(glance) && !/[,:]/.test(glance)) {
      list.skip(line, text, { code: "in-sentence" });
    } else if (line === titleLine || /^#+\s|^\/\/|^#\p{L}/u.test(glance) || isWholeHeading(glance, marked)) {
      list.heading(line, text.replace(/^[#/]+/, ""));
    } else if (list.title && list.entries.length === 0 && !marked && isCapitalised(text) && roleOf(glance) === "word") {
      list.skip(line, text, { code: "header" });
    } else if (isAddress(glance.split(/\s[-–]|: |\t/, 1)[0] ?? "")) {
      list.skip(line, text, { code: "address" });
    } else {
      sentence = readPastedLine({ line, text }, marked, habits, list) === "sentence";
    }
    previous = { line, sentence };
  }
}

function signsOff(text: string, standsApart: boolean): boolean {
  if (isTitledName(text)) return standsApart;
  return isFarewell(text) && (standsApart || /[,!.]$| /.test(text));
}

function isWholeHeading(text: string, marked: boolean): boolean {
  if (text.endsWith(":")) return !marked && !isSentence(text);
  return !marked && isHeading(text) && !/[,;]/.test(text) && !CLUE_MARK.test(text) && !endsSentence(text);
}
