import { layoutOf } from "./layouts.ts";

const MAX_LANGUAGES = 100;
const MAX_REMEMBERED = 20_000;
const LATIN = "abcdefghijklmnopqrstuvwxyz";
const HIRAGANA = [0x3041, 83] as const;

const languages = new Map<string, { collator: Intl.Collator; keys: Map<string, string> }>();

/** The lower-case letters among `count` code points. */
export function lettersFrom(first: number, count: number): string[] {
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
export function collatedKey(letter: string, language: string): string {
  let known = languages.get(language);
  if (!known || known.keys.size >= MAX_REMEMBERED) {
    if (languages.size >= MAX_LANGUAGES) languages.clear();
    // Without "en", an unknown language would sort by the machine's own locale.
    known = { collator: new Intl.Collator([language, "en"], { sensitivity: "base" }), keys: new Map() };
    languages.set(language, known);
  }
  const key = known.keys.get(letter) ?? findKey(letter, language, known.collator);
  known.keys.set(letter, key);
  return key;
}
