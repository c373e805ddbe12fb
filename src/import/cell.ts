import { decodeHTMLStrict } from "entities/decode";
import stripAnsi from "strip-ansi";
import { tidy } from "../engine/lists.ts";
import { LOCAL_LIMITS } from "./reading.ts";

// What is in one cell: how to tidy it, and where it divides.

/** Longer than any word or clue. Cutting first keeps the work on one cell small. */
const LONGEST_CELL = 2000;
/** As much of a cell as is needed to tell what kind it is. */
export const GLANCE = 300;

/** Counts up to 20, which is enough to tell a word from a sentence. */
export const wordCount = (text: string): number => text.trim().split(/\s+/, 20).length;
export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
export const isCapitalised = (text: string): boolean => /^[¡¿]?\p{Lu}/u.test(text);
export const endsSentence = (text: string): boolean =>
  /[.!?…]["”)]?$/.test(text) && !/\b(?:[JSMD]r|Mrs|St|etc|\p{L}\.\p{L})\.$/u.test(text);
export const isSentence = (text: string): boolean => wordCount(text) > (endsSentence(text) ? 2 : 5);

export function shorten(text: string, most: number): string {
  return text.length > most ? `${tidy(text.slice(0, most - 1))}…` : text;
}

/** Text as it was written, on one line and safe to show, without the apostrophe that guards a spreadsheet's formula. */
export function plainCell(text: string): string {
  const start = text.trim().slice(0, LONGEST_CELL);
  return tidy((start.includes("\x1b") ? stripAnsi(start) : start).replace(/^'(?=[=+\-@])/, ""));
}

export const excerpt = (text: string): string => shorten(plainCell(text), 120);

/** A clue may speak of `<b>`, so it takes a closing tag, a break or an entity to show that a cell is HTML. */
const IS_HTML = /<\/[a-z]|<(?:br|hr|img)\b|&#?\w{2,8};/i;
const BLOCK_TAG = /<\/?(?:br|hr|div|p|[uo]l|li|table|tbody|t[rdh]|h\d|pre|blockquote|center)\b[^<>]*>/gi;
const INLINE_TAG = /<\/?(?:[abius]|em|strong|span|font|img|su[bp]|small|big|mark|code|ruby|r[bpt])\b[^<>]*>/gi;
const EMPHASIS = /(?<![\p{L}\d_*])(\*{1,3}|_{1,2}|~~|`)(?=[^\s*_])([^*_~`]+)(?<=\S)\1(?![\p{L}\d_*])/gu;

/** Without HTML, Markdown and Anki's sounds. */
export function tidyCell(cell: string): string {
  const text = plainCell(cell);
  if (!/[<&*_~`[]/.test(text)) return text;
  const bare = IS_HTML.test(text) ? decodeHTMLStrict(text.replace(BLOCK_TAG, " ").replace(INLINE_TAG, "")) : text;
  const unlinked = bare.replace(/\[sound:[^[\]]*\]|^_+$|\[([^[\]]+)\]\(http[^()]*\)/g, "$1");
  return plainCell(unlinked.replace(EMPHASIS, "$2"));
}

const MARKER =
  /^(?:[•◦▪▫■□●○‣⁃∙·・➢➤►→✓✔☐☑★①-⑳\uf0a7\uf0b7]\s*|[-–—*+](?:\s+|$)|o\t|\[[ x]\]\s|[(（#]?\p{Nd}{1,7}(?:[.)．）、](?!\d)|\s?[-–:]\s|\t|\s\s)\s*|\(?(?:[a-z]|[ivx]{2,4})[.)]\s+|[A-Z]\)\s+)/u;

/** Without the number or bullet before it. */
export const withoutMarker = (text: string): string => text.replace(MARKER, "").replace(MARKER, "");

/** Genders, parts of speech, cases and stand-ins for an object, as dictionaries and schoolbooks shorten them. */
const LABELS = `n?[mf](?:pl)?|nt?|pl|sg|sing|masc|fem|neut|v[btir]?|ad[jv]|agg|avv|prep|pron|conj|sust|subst|irr|irreg|inv|fam
  |noun|verbe?|adjective|adverb|preposition|pronoun|plural|nom|gen|dat|akk|acc|abl|inf|qch|qq?ch?|qq?n|sth|sb|etw|jd[mn]`;
const LABEL = `(?:${LABELS.replace(/\s/g, "")})`;
const ENDING = String.raw`[-–¨"]{1,3}\p{Ll}{0,5}`;
const NOTATION = new RegExp(`^(?:\\+.*|[äöü]|(?:(?:${LABEL}|${ENDING})(?:[./, &]+|$))+)$`, "iu");

/** Whether text only says how a word is used, as `f`, `adj.`, `-en` and `+ Dat.` do. */
export const isNotation = (text: string): boolean => text.length < 20 && NOTATION.test(text);

const INFLECTION = new RegExp(`[,;] {0,3}(?:${ENDING}|[äöüÄÖÜ]-?|[mfn]\\.)(?=$|[\\s,;:=])`, "gu");

/** Without the endings in `der Tisch, -e` and `bonus, -a, -um`, whose commas and dashes divide nothing. */
export const withoutInflections = (text: string): string => text.replace(INFLECTION, "");

const BRACKETS = /[([（【][^()[\]（）【】]*[)\]）】]/g;
const AFTER_WORD = [
  /(?<=\p{L}{3}) ?\/(?:-\p{Ll}{1,5}|(?:[aeo]s?(?:\/[aeio]s?)*|in(?:nen)?|[nltsv]e|[rn]a|[eo]na|essa|esa|ère|euse|t?ri(?:ce|z))(?!\p{L}))/gu,
  /(?<=\p{L})(?:·(?:es?|[nltsv]e|ère|euse|t?rice)(?:·s)?|[*:_]in(?:nen)?)(?!\p{L})/gu,
  // A second form in full: `alto/alta`, `el/la estudiante`, `das Kind, die Kinder`.
  /(?<=^(\p{L}{2})\p{L}+)\/\1\p{L}+$|(?<=^(?:el|le|un|il|lo|o))\/(?:la|un[ae]|a)(?= )|(?<=^d(?:er|ie|as) \p{L}+), die \p{L}+$/u,
  / ?\+ ?(?:dat|akk|acc|gen|abl|inf|sub).*$| -\p{Ll}{1,3}$/iu,
  /(?:,? (?:n?[mf](?:pl)?|n\.[mf]|(?:[nv]|pl|ad[jv])(?=\.)|qq?ch|qq?n|sth|sb|etw|jd[mn])\.?)+$/,
];
const DECORATION = /^(?:\p{So}|\ufe0f|[\s*_])+|(?:\p{So}|\p{Emoji_Modifier}|\ufe0f|\u200d|[\s*_†,;:،，、：])+$/gu;

/** The word alone: without its number, notation, stars and quotes. */
export function tidyWord(cell: string): string {
  if (/^[a-z]+$/.test(cell)) return cell;
  const whole = tidyCell(cell);
  if (whole.length > GLANCE || whole.includes("\ufffd")) return whole;
  // Twice, for brackets inside brackets.
  const outside = withoutInflections(withoutMarker(whole)).replace(BRACKETS, "").replace(BRACKETS, "");
  const word = AFTER_WORD.reduce((text, notation) => text.replace(notation, ""), tidy(outside).replace(DECORATION, ""))
    .replace(/^["“„«「]([^"“”«»]*)["”“»」]$/, "$1")
    .trim();
  // A phrase keeps its full stop.
  const isPhrase = isCapitalised(word) && word.includes(" ");
  const bare = !isPhrase && endsSentence(word) ? word.replace(/ ?(?<!\.)\.$/, "") : word;
  return hasLetter(bare) ? bare : whole;
}

/** What stands between a word and its clue. A hyphen needs a space beside it, or it belongs to the word. */
const CLUE_MARK =
  /\t|\s(?:--?>?|=>|→|\|)\s|(?<=\p{L})-\s|\s-(?=\p{L})|\s[–—]|[–—]\s|(?<!\d)[–—]|::+|:(?!\/\/|\d|in(?:nen)?\b)|=+|[：＝]|(?<=\p{L}) ?(?:##+|@@+|~+)/u;

/** Divides `word - clue` at its first mark outside brackets. */
export function splitClue(text: string): { word: string; mark: string; clue: string } | undefined {
  const start = text
    .slice(0, GLANCE)
    .replace(/\{\{.*?\}\}|\([^()]*\)|\[[^[\]]*\]|<[^<>]*>/g, (part) => "a".repeat(part.length));
  const { index = 0, 0: mark = "" } = CLUE_MARK.exec(start) ?? {};
  const word = text.slice(0, index).trim();
  const clue = text.slice(index + mark.length).trim();
  // In `cat⇥2. dog`, the tab stands between two words.
  return hasLetter(word) && !(mark === "\t" && /^\d+[.)]/.test(clue)) ? { word, mark, clue } : undefined;
}

const LINKING = /[^\p{Ll} '’-]|(^| )(the|an?|of|in|on|to|and|for|is|are|you|de|la|le|el|der|die|das) /u;

/** Words with only spaces between them, which make no phrase. */
export const isRun = (text: string): boolean => wordCount(text) > 3 && !LINKING.test(text);

const BETWEEN_WORDS = /(?:[,;\t\n•|，、；،؛]|\s\/\s|\s?·\s|\s\s|\s\d{1,3}[.)]\s)[\s,;]*(?![^()]{0,30}\))/;
const LAST_PAIR = /(?:^| )(?:and|&|et|und|y) /;

/** The items in `cat, dog and hen`. Past twice the limit some are missing, but the list is refused by then. */
export function splitWords(text: string, atSpaces = false): string[] {
  const items = (atSpaces ? text.replaceAll(" ", ",") : text)
    .split(BETWEEN_WORDS, 2 * LOCAL_LIMITS.entries + 2)
    .filter((item) => item.trim());
  if (items.length > 1) items.push(...(items.pop() ?? "").split(LAST_PAIR, 20).filter((item) => item.trim()));
  return items;
}
