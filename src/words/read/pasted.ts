import type { Collector } from "./collector.ts";
import { roleOf } from "./headers.ts";
import { hasLetter, isCapitalised, sampleOf, share, wordCount } from "./lines.ts";
import { readPastedLine, type Style } from "./pasted-line.ts";
import {
  CLUE_MARK,
  endsSentence,
  isAddress,
  isFarewell,
  isFormField,
  isGreeting,
  isHeading,
  isMailField,
  isSentence,
  isTitledName,
  withoutMarker,
} from "./phrases.ts";
import { cluesStandBelow, readStacked } from "./stacked.ts";
import type { Line, Source } from "./types.ts";

/** As much of a line as is needed to tell what kind it is. */
const GLANCE = 400;

const unquoted = (text: string): string => text.trim().replace(/^>[> ]*/, "");

function styleOf(lines: string[]): Style {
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
function startsWithTitle([first, second, third]: Line[], style: Style): boolean {
  if (!first || !second) return false;
  const text = first.text.trim().replace(/^"|[",;]{1,20}$/g, "");
  if (/^[-=_]{3,}\s*$/.test(second.text)) return true;
  if (!isCapitalised(text) || /[,;]/.test(text) || CLUE_MARK.test(text) || isSentence(text)) return false;
  if (roleOf(text) === "word") return true;
  if (style.numbered || style.counted || style.clues) return withoutMarker(text) === text && !endsSentence(text);
  const apart = second.line > first.line + 1 && third?.line === second.line + 1;
  return apart && (wordCount(text) > 1 || !isCapitalised(second.text));
}

/** Reads text as people write it, leaving out what surrounds the list in a document or an e-mail. */
export function readPasted(source: Source<Line>, list: Collector): void {
  const sample = sampleOf(source()).map(({ line, text }) => ({ line, text: unquoted(text).slice(0, GLANCE) }));
  const style = styleOf(sample.map(({ text }) => text));
  if (!style.letter && cluesStandBelow(sample)) {
    readStacked(source(), list);
    return;
  }
  const titleLine = startsWithTitle(sample, style) ? sample[0]?.line : undefined;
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
    const text = withoutMarker(style.counted ? whole.replace(/^\d+ /, "") : whole);
    const marked = text !== whole || afterNumber;
    const glance = text.slice(0, GLANCE);
    const adjoins = previous.line === line - 1;
    const inLetter = style.letter && !marked;
    let sentence = false;
    afterNumber = text === "";
    if (marked || isGreeting(glance)) signed = false;

    if (!hasLetter(text)) {
      signed ||= inLetter && text === "--";
      if (whole) list.skip(line, whole, "has no letters");
    } else if (!marked && isFormField(glance)) {
      list.skip(line, text, "is a blank to fill in");
    } else if (style.mail && !marked && isMailField(glance)) {
      list.skip(line, text, "is an e-mail header");
    } else if (inLetter && list.entries.length === 0 && isGreeting(glance)) {
      list.skip(line, text, "is a greeting");
    } else if (signed || (inLetter && signsOff(glance, !adjoins || previous.sentence) && list.entries.length > 0)) {
      signed = true;
      list.skip(line, text, "is part of the signature");
    } else if (previous.sentence && adjoins && !marked && endsSentence(glance) && !/[,:]/.test(glance)) {
      list.skip(line, text, "is part of a sentence");
    } else if (line === titleLine || /^#+\s|^\/\/|^#\p{L}/u.test(glance) || isWholeHeading(glance, marked)) {
      list.heading(line, text.replace(/^[#/]+/, ""));
    } else if (list.title && list.entries.length === 0 && !marked && isCapitalised(text) && roleOf(glance) === "word") {
      list.skip(line, text, "is the header");
    } else if (isAddress(glance.split(/\s[-–]|: |\t/, 1)[0] ?? "")) {
      list.skip(line, text, "is an address");
    } else {
      sentence = readPastedLine({ line, text }, marked, style, list) === "sentence";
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
