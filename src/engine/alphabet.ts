import { remembered } from "./once-each.ts";

/** The language of a word or a request that names none, as it is released. */
export const DEFAULT_LANGUAGE = "en";
/** The tag for a language that is not known. */
export const UNKNOWN_LANGUAGE = "und";

/**
 * Which letters are the same: a language's tag, and then how it differs from English, where accents do not count.
 * `ñ` is a letter or a mark that counts, `ς=σ` types another, `œ=oe` is two, and `*` makes every marked letter its own.
 * Puzzles and views carry it, so a browser needs no table, and no collation that it may lack.
 */
export type Alphabet = string & { readonly isAlphabet: true };

export function primaryLanguage(tag: string): string {
  const dash = tag.indexOf("-");
  return dash < 0 ? tag : tag.slice(0, dash);
}

interface Parsed {
  language: string;
  differences: Map<string, string>;
  /** Each of a to z is its own key, so most words need no more thought. */
  plain: boolean;
  keys: Map<string, string>;
}

const MAX_ALPHABETS = 100;
const MAX_REMEMBERED = 20_000;

/** Emptied when full. An LRU cache would be the engine's only dependency, and would go into every page. */
const alphabets = new Map<Alphabet, Parsed>();
const collators = new Map<string, Intl.Collator>();

function parsed(alphabet: Alphabet): Parsed {
  let known = alphabets.get(alphabet);
  if (known && known.keys.size < MAX_REMEMBERED) return known;
  if (alphabets.size >= MAX_ALPHABETS) for (const memory of [alphabets, collators]) memory.clear();
  const [language = "", ...rest] = alphabet.split(" ");
  const differences = new Map(rest.map((each) => [each[0] as string, each.slice(2) || each]));
  known = { language, differences, plain: !/ [a-z]/.test(alphabet), keys: new Map() };
  alphabets.set(alphabet, known);
  return known;
}

export function languageOf(alphabet: Alphabet): string {
  return parsed(alphabet).language;
}

export const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";
const HIRAGANA = [0x3041, 83] as const;
const KATAKANA_OFFSET = 0x60;

export function charactersFrom(first: number, count: number): string[] {
  return Array.from({ length: count }, (_, step) => String.fromCodePoint(first + step));
}

/** The lower-case letters among `count` code points. */
export function lettersFrom(first: number, count: number): string[] {
  return charactersFrom(first, count).filter(
    (character) => /\p{L}/u.test(character) && character === character.toLowerCase(),
  );
}

/** One spelling for all the letters that a language sorts as the same: the first of `preferred` that is among them. */
export function sortingKey(letter: string, language: string, preferred = A_TO_Z): string {
  // Without a second choice, an unknown language would sort by the machine's own locale.
  const collator = collators.get(language) ?? new Intl.Collator([language, DEFAULT_LANGUAGE], { sensitivity: "base" });
  collators.set(language, collator);
  const same = (other: string): boolean => collator.compare(letter, other) === 0;
  const usual = [...preferred].find(same);
  if (usual) return usual;

  // Only the marks that make it another letter are kept.
  const [base = "", ...marks] = letter.normalize("NFD").slice(0, 8);
  const needed = marks.filter((_, index) => !same(base + marks.filter((_, other) => other !== index).join("")));
  const bare = [(base + needed.join("")).normalize()].find(same) ?? letter;
  if (bare.length > 1 || /[\p{Ideo}\p{sc=Hang}]/u.test(bare)) return bare;
  // Other forms of one letter, such as a final or a small one, stand near it in Unicode.
  const near = /[\p{sc=Hira}\p{sc=Kana}]/u.test(bare)
    ? lettersFrom(...HIRAGANA).reverse()
    : lettersFrom(bare.charCodeAt(0) & ~63, 64).reverse();
  return near.find((other) => same(other) && other.normalize("NFKD") === other) ?? bare;
}

/** Latin, Greek, Cyrillic, Armenian, Hebrew and Arabic: the letters for which an alphabet names every difference. */
export const NAMED_LETTERS = /^[a-\u06ff\u1e00-\u1fff]/;

/** Depends on nothing but the letter and the alphabet, since keys are stored and compared between servers. */
function findKey(letter: string, { language, differences }: Parsed): string {
  if (differences.has("*")) {
    const hiragana = (kana: string): string => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET);
    return differences.get(letter) ?? letter.normalize("NFKC").replace(/[ァ-ヶ]/, hiragana);
  }
  const [first = ""] = letter;
  if (NAMED_LETTERS.test(first))
    return differences.get(first) ?? (first <= "z" ? first : sortingKey(first, DEFAULT_LANGUAGE));
  // Of a syllable, an alphabet names only the marks that count.
  const parts = (named: boolean): string => [...letter].filter((part) => differences.has(part) === named).join("");
  return (sortingKey(parts(false), language) + parts(true)).normalize();
}

/** Loading Intl or a Unicode class such as `\p{L}` takes milliseconds, so plain text goes round them. */
const PLAIN_ASCII = /^[ -~]*$/;

let segmenter: Intl.Segmenter | undefined;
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

/** Splitting is slow, and the rules ask about the same few texts many times in a move. */
const graphemes = /* @__PURE__ */ remembered(MAX_SPLIT, segments);

const ONLY_A_TO_Z = /^[a-z]+$/;

/** Text as a puzzle holds it: in lower case and composed, with white space tidied. */
export function spellingOf(text: string, language: string): string {
  if (ONLY_A_TO_Z.test(text)) return text;
  const tidy = text.trim().replace(/\s+/g, " ");
  const lower = hasDotlessI(language) ? tidy.normalize().toLocaleLowerCase("tr") : tidy.toLowerCase();
  return PLAIN_ASCII.test(lower) ? lower : lower.normalize();
}

/** Splits text's spelling into user-perceived characters, and a ligature that is two letters into those. */
export function characters(text: string, alphabet: Alphabet): string[] {
  if (ONLY_A_TO_Z.test(text)) return [...text];
  const { language, differences } = parsed(alphabet);
  const composed = spellingOf(text, language).replace(/[œæĳ]/g, (ligature) => {
    const letters = differences.get(ligature);
    return letters?.[1] ? letters : ligature;
  });
  if (/^[ -~\u00c0-\u02af\u0386-\u0481\u048a-\u052f]*$/.test(composed)) return [...composed];
  return [...graphemes(composed)];
}

export function isLetter(character: string): boolean {
  // U+02BC is an apostrophe that Unicode files under letters.
  return character <= "~" ? /^[a-z]/i.test(character) : /^(?!\u02bc)\p{L}/u.test(character);
}

export function lettersOf(text: string, alphabet: Alphabet): string[] {
  return characters(text, alphabet).filter(isLetter);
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

/** A word that is all capitals was only typed so, unless it is one letter. */
export function hasOwnCapitals(word: string): boolean {
  return !word[1] || word !== word.toUpperCase();
}

/** Like `characters`, with the text's own capitals. */
export function writtenCharacters(text: string, alphabet: Alphabet): string[] {
  const places = characters(text, alphabet);
  for (const { index } of text.matchAll(/\p{Lu}/gu)) {
    const place = characters(`${text.slice(0, index)}x`, alphabet).length - 1;
    places[place] = capitals(places[place] ?? "", languageOf(alphabet));
  }
  return places;
}

export function hasDotlessI(language: string): boolean {
  return /^(tr|az)\b/.test(language);
}

/** The key that types `letter`. Two letters are the same when they share a key. */
export function keyOf(letter: string, alphabet: Alphabet): string {
  const known = parsed(alphabet);
  const key = known.keys.get(letter) ?? findKey(letter, known);
  known.keys.set(letter, key);
  return key;
}

const isKeysOnly = (text: string, alphabet: Alphabet): boolean => ONLY_A_TO_Z.test(text) && parsed(alphabet).plain;

/** The keys that type the letters of `text`, in order. */
export function keysOf(text: string, alphabet: Alphabet): string[] {
  if (isKeysOnly(text, alphabet)) return [...text];
  return lettersOf(text, alphabet).map((letter) => keyOf(letter, alphabet));
}

/** The form in which words are compared and looked up: their keys and nothing else. */
export function fold(text: string, alphabet: Alphabet): string {
  return isKeysOnly(text, alphabet) ? text : keysOf(text, alphabet).join("");
}

/** Whether typed text is a whole word, in which `ss` may stand for ß. */
export function spells(text: string, word: string, alphabet: Alphabet): boolean {
  const keys = fold(word, alphabet);
  return [keys, keys.replaceAll("ß", "ss")].includes(fold(text, alphabet));
}
