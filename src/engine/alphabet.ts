/** The language of a word or a request that names none, as it is released. */
export const DEFAULT_LANGUAGE = "en";
/** The tag for a language that is not known. */
export const UNKNOWN_LANGUAGE = "und";

const QWERTY = "qwertyuiop asdfghjkl zxcvbnm";
const SWEDISH = "qwertyuiopå asdfghjklöä zxcvbnm";
const NORWEGIAN = "qwertyuiopå asdfghjkløæ zxcvbnm";

/**
 * Keyboard rows. An accented letter has its own key only where the language counts it as another letter.
 * They are not in the language packs, as a list may be in a language that has none, and the library holds no pack.
 */
const LAYOUTS: Record<string, string> = {
  en: QWERTY,
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbnœæ",
  de: "qwertzuiop asdfghjklß yxcvbnm",
  it: QWERTY,
  pt: QWERTY,
  nl: QWERTY,
  tr: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
  sv: SWEDISH,
  fi: SWEDISH,
  nb: NORWEGIAN,
  nn: NORWEGIAN,
  no: NORWEGIAN,
  da: "qwertyuiopå asdfghjklæø zxcvbnm",
  hu: "qwertzuiopö asdfghjklü yxcvbnm",
  pl: `${QWERTY} ąćęłńóśźż`,
  cs: "qwertzuiop asdfghjklčř yxcvbnmšž",
  ro: "qwertyuiopăî asdfghjklșț zxcvbnmâ",
  el: "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  ru: "йцукенгшщзхъ фывапролджэ ячсмитьбю",
  uk: "йцукенгшщзхї фівапролджє ячсмитьбюґ",
};

export function primaryLanguage(tag: string): string {
  const dash = tag.indexOf("-");
  return dash < 0 ? tag : tag.slice(0, dash);
}

const ROWS = new Map(Object.entries(LAYOUTS));

function layoutOf(language: string): string[] | undefined {
  return ROWS.get(primaryLanguage(language))?.split(" ");
}

const KEYS_ONLY = new Map(
  [...ROWS].map(([language, rows]) => [language, new RegExp(`^[${rows.replaceAll(" ", "")}]+$`)]),
);

/** Most words are made of their keyboard's letters alone, and need no collator, which is slow to load and to ask. */
function isKeysOnly(text: string, language: string): boolean {
  return KEYS_ONLY.get(primaryLanguage(language))?.test(text) === true;
}

export function languagesWithLayouts(): string[] {
  return Object.keys(LAYOUTS);
}

const MAX_LANGUAGES = 100;
const MAX_REMEMBERED = 20_000;
const LATIN = "abcdefghijklmnopqrstuvwxyz";
const HIRAGANA = [0x3041, 83] as const;

/** Emptied when full. An LRU cache would be the engine's only dependency, and would go into every page. */
const languages = new Map<string, { collator: Intl.Collator; keys: Map<string, string> }>();

/** The lower-case letters among `count` code points. */
function lettersFrom(first: number, count: number): string[] {
  const characters = Array.from({ length: count }, (_, step) => String.fromCodePoint(first + step));
  return characters.filter((character) => /\p{L}/u.test(character) && character === character.toLowerCase());
}

/** Depends on nothing but the letter and the language, since keys are stored and compared between servers. */
function findKey(letter: string, language: string, collator: Intl.Collator): string {
  const same = (other: string): boolean => collator.compare(letter, other) === 0;
  const onKeyboard = [...(layoutOf(language) ?? []).join(""), ...LATIN].find(same);
  if (onKeyboard) return onKeyboard;

  // Only the marks that make it another letter are kept.
  const [base = "", ...marks] = letter.normalize("NFD").slice(0, 8);
  const needed = marks.filter((_, index) => !same(base + marks.filter((_, other) => other !== index).join("")));
  const bare = [(base + needed.join("")).normalize()].find(same) ?? letter;
  if (bare.length > 1 || /[\p{Ideo}\p{sc=Hang}]/u.test(bare)) return bare;
  // Other forms of one letter, such as a final or a small one, stand near it in Unicode.
  const near = /[\p{sc=Hira}\p{sc=Kana}]/u.test(bare)
    ? lettersFrom(...HIRAGANA).reverse()
    : lettersFrom(bare.charCodeAt(0) & ~63, 64).reverse();
  return near.find((other) => same(other) && other.normalize("NFD") === other) ?? bare;
}

/** One spelling for all the letters that a language's collation takes to be the same. */
function collatedKey(letter: string, language: string): string {
  let known = languages.get(language);
  if (!known || known.keys.size >= MAX_REMEMBERED) {
    if (languages.size >= MAX_LANGUAGES) languages.clear();
    // Without a second choice, an unknown language would sort by the machine's own locale.
    known = { collator: new Intl.Collator([language, DEFAULT_LANGUAGE], { sensitivity: "base" }), keys: new Map() };
    languages.set(language, known);
  }
  const key = known.keys.get(letter) ?? findKey(letter, language, known.collator);
  known.keys.set(letter, key);
  return key;
}

/** Loading Intl or a Unicode class such as `\p{L}` takes milliseconds, so plain text goes round them. */
const PLAIN_ASCII = /^[ -~]*$/;

let segmenter: Intl.Segmenter | undefined;
/** Splitting is slow, and the rules ask about the same few texts many times in a move. Emptied when full. */
const splitLately = new Map<string, string[]>();
const MAX_SPLIT = 2000;

function segments(text: string): string[] {
  // Firefox before 125 has no segmenter. This is a flag or any character, then its conjuncts, joined emoji and marks.
  if (!Intl.Segmenter) {
    const character =
      /(?:\p{RI}{2}|.)(?:[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u1039\u17d2]\u200d?\p{L}|\u200d\p{ExtPict}|(?![\u102b\u102c\u1038])[\p{M}\p{Gr_Ext}\p{EMod}\u0e33\u0eb3]|\u200d)*/gu;
    return text.match(character) ?? [];
  }
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function graphemes(text: string): string[] {
  const known = splitLately.get(text) ?? segments(text);
  if (splitLately.size >= MAX_SPLIT) splitLately.clear();
  splitLately.set(text, known);
  return [...known];
}

/** Text as a puzzle holds it: in lower case and composed, with white space tidied. */
export function spellingOf(text: string, language: string): string {
  if (isKeysOnly(text, language)) return text;
  const tidy = text.trim().replace(/\s+/g, " ");
  const lower = hasDotlessI(language) ? tidy.normalize().toLocaleLowerCase("tr") : tidy.toLowerCase();
  return PLAIN_ASCII.test(lower) ? lower : lower.normalize();
}

/** Splits text's spelling into user-perceived characters. */
export function characters(text: string, language: string): string[] {
  const composed = spellingOf(text, language);
  if (/^[ -~\u00c0-\u02af\u0386-\u0481\u048a-\u052f]*$/.test(composed)) return [...composed];
  return graphemes(composed);
}

export function isLetter(character: string): boolean {
  // U+02BC is an apostrophe that Unicode files under letters.
  return character <= "~" ? /^[a-z]/i.test(character) : /^(?!\u02bc)\p{L}/u.test(character);
}

export function lettersOf(text: string, language: string): string[] {
  return characters(text, language).filter(isLetter);
}

/** Upper case for display. One letter stays one letter, and keeps its accent. */
export function capitals(text: string, language: string): string {
  if (PLAIN_ASCII.test(text) && !hasDotlessI(language)) return text.toUpperCase();
  return text.replace(/\p{L}/gu, (letter) => {
    if (letter === "ß") return "ẞ";
    const upper = hasDotlessI(language) ? letter.toLocaleUpperCase("tr") : letter.toUpperCase();
    return upper.length === letter.length ? upper : letter;
  });
}

export function hasDotlessI(language: string): boolean {
  return /^(tr|az)\b/.test(language);
}

/** The key that types `letter`. Two letters are the same in a language when they share a key. */
export function keyOf(letter: string, language: string): string {
  return isKeysOnly(letter, language) ? letter : collatedKey(letter, language);
}

/** The keys that type the letters of `text`, in order. */
export function keysOf(text: string, language: string): string[] {
  if (isKeysOnly(text, language)) return [...text];
  return lettersOf(text, language).map((letter) => keyOf(letter, language));
}

/** The form in which words are compared and looked up: their keys and nothing else. */
export function fold(text: string, language: string): string {
  return isKeysOnly(text, language) ? text : keysOf(text, language).join("");
}

const ROW_LENGTH = 10;
const MAX_EXTRA_KEYS = 90;
/** A list this short would give its words away through its keys. */
const FEW_WORDS = 3;

/** The keys that `words` need beyond their language's layout. */
export function extraKeysFor(words: readonly string[], language: string): string[] {
  const needed = new Set<string>();
  for (const word of words) for (const key of keysOf(word, language)) needed.add(key);
  const layout = layoutOf(language)?.join("") ?? "";
  const offLayout = (key: string): boolean => !layout.includes(key);
  let extra = [...needed].filter(offLayout);
  if (words.length <= FEW_WORDS) {
    // Nothing can stand beside a syllable to hide it.
    if (extra.some((key) => [...key].length > 1)) return [];
    const padded = extra.flatMap((key) => [key, ...neighbours(key, language)]);
    extra = [...new Set(padded)].filter(offLayout);
  }
  // Beyond this the script is not an alphabet, and players type with their own keyboard.
  return extra.length > MAX_EXTRA_KEYS ? [] : extra.sort();
}

/** Letters that stand near `key` in Unicode, and so belong to the same alphabet. */
function neighbours(key: string, language: string): string[] {
  return lettersFrom((key.codePointAt(0) ?? 0) & ~31, 32).map((letter) => keyOf(letter, language));
}

export function keyboardRows(language: string, extraKeys: readonly string[] = []): string[][] {
  const rows = (layoutOf(language) ?? []).map((row) => row.split(""));
  const last = rows.at(-1);
  if (last && last.length + extraKeys.length <= ROW_LENGTH) {
    last.push(...extraKeys);
    return rows;
  }
  const perRow = Math.ceil(extraKeys.length / Math.ceil(extraKeys.length / ROW_LENGTH));
  for (let at = 0; at < extraKeys.length; at += perRow) rows.push(extraKeys.slice(at, at + perRow));
  return rows;
}
