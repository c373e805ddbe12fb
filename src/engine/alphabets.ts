import {
  A_TO_Z,
  type Alphabet,
  charactersFrom,
  DEFAULT_LANGUAGE,
  lettersFrom,
  NAMED_LETTERS,
  primaryLanguage,
  sortingKey,
} from "./alphabet.ts";
import { keyboardLayoutOf, languagesWithLayouts } from "./keyboards.ts";
import { remembered } from "./once-each.ts";

// Which alphabet a language, a list or a puzzle has.

export const ACCENTS = ["exact"] as const;

/** A list or a deal. With `accents: "exact"`, every marked letter is its own. */
export interface Written {
  language: string;
  accents?: (typeof ACCENTS)[number];
}

const NORDIC = "å ä ö æ ø";

/** As each language's word games and schools have it. */
const DIFFERENCES: Record<string, string> = {
  en: "",
  fr: "œ=oe æ=ae",
  it: "",
  pt: "",
  nl: "ĳ=ij",
  es: "ñ",
  de: "ä ö ü",
  hu: "*",
  cs: "*",
  sk: "*",
  lt: "*",
  lv: "*",
  et: "*",
  eo: "*",
  vi: "*",
  pl: "*",
  ja: "*",
  fi: NORDIC,
  sv: NORDIC,
  da: NORDIC,
  nb: NORDIC,
  nn: NORDIC,
  no: NORDIC,
  tr: "ç ğ ö ş ü",
  ru: "й",
  el: "ς=σ",
  he: "ך=כ ם=מ ן=נ ף=פ ץ=צ",
  fa: "ك=ک ي=ی ى=ی",
};

/** Those that have rules or a keyboard of their own. */
export function knownLanguages(): string[] {
  return [...new Set([...Object.keys(DIFFERENCES), ...languagesWithLayouts()])];
}

const joined = (...parts: string[]): Alphabet => parts.filter(Boolean).join(" ") as Alphabet;

/** By collation, of which there are few, whatever tags are asked for. */
const bySorting = /* @__PURE__ */ new Map([[DEFAULT_LANGUAGE, ""]]);

/** From Devanagari to Khmer. */
const SYLLABIC = [0x900, 0xf00] as const;

/** Whether a mark makes another letter of the first in its script. */
function counts(mark: string, collation: string): boolean {
  const [first = ""] = lettersFrom(mark.charCodeAt(0) & ~127, 8);
  return sortingKey(first + mark, collation, first) !== first;
}

function sortingDifferences(collation: string, language: string): string {
  // Where a keyboard has one of the letters that sort alike, as Danish has æ for ä, that is their key.
  const preferred = A_TO_Z + (keyboardLayoutOf(language) ?? "").replaceAll(" ", "");
  const letters = lettersFrom(0, 0x2000).filter(
    (letter) => NAMED_LETTERS.test(letter) && letter === letter.normalize(),
  );
  const named = letters
    .map((letter) => ({ letter, key: sortingKey(letter, collation, preferred) }))
    .filter(({ letter, key }) => key !== sortingKey(letter, DEFAULT_LANGUAGE))
    .map(({ letter, key }) => (key === letter ? letter : `${letter}=${key}`));
  const marks = charactersFrom(...SYLLABIC).filter(
    (mark) => /\p{M}/u.test(mark) && !counts(mark, DEFAULT_LANGUAGE) && counts(mark, collation),
  );
  return [...named, ...marks].join(" ");
}

const MAX_LANGUAGES = 100;

/** Letters are the same where the language's sorting order takes them to be. */
const sortingAlphabet = /* @__PURE__ */ remembered(MAX_LANGUAGES, (language: string): Alphabet => {
  const { locale } = new Intl.Collator([language, DEFAULT_LANGUAGE]).resolvedOptions();
  const differences = bySorting.get(locale) ?? sortingDifferences(locale, language);
  bySorting.set(locale, differences);
  return joined(language, differences);
});

/** Sorting order is only the default, for a language with no entry. */
export function alphabetFor({ language, accents }: Written): Alphabet {
  const differences = DIFFERENCES[primaryLanguage(language)];
  if (accents) return joined(language, differences?.replace("*", "") ?? "", "*");
  return differences === undefined ? sortingAlphabet(language) : joined(language, differences);
}

/** A puzzle from version 1.0 names no alphabet, and was dealt by sorting order in every language. */
export function alphabetOf({ language, alphabet }: { language: string; alphabet?: Alphabet }): Alphabet {
  return alphabet ?? sortingAlphabet(language);
}

/** Hebrew, Arabic, and the scripts between and after them in Unicode. */
export function runsRightToLeft(word: string): boolean {
  return /^[^a-z]*[\u0590-\u08ff\ufb1d-\ufdff]/.test(word);
}
