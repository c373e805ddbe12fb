import { A_TO_Z, type Alphabet, fold, keyOf, keysOf, languageOf, lettersFrom, primaryLanguage } from "./alphabet.ts";
import { remembered } from "./once-each.ts";

// They are not in the language packs, as a list may be in a language that has none, and the library holds no pack.

const QWERTY = "qwertyuiop asdfghjkl zxcvbnm";
const QWERTZ = "qwertzuiop asdfghjkl yxcvbnm";
const SWEDISH = "qwertyuiopå asdfghjklöä zxcvbnm";
const NORWEGIAN = "qwertyuiopå asdfghjkløæ zxcvbnm";

/** A language's rows, and its other letters. One of those has a key only where the alphabet makes it a letter of its own. */
const KEYBOARDS: Record<string, [rows: string, others?: string]> = {
  en: [QWERTY],
  es: ["qwertyuiop asdfghjklñ zxcvbnm", "áéíóúü"],
  fr: ["azertyuiop qsdfghjklm wxcvbn", "œæàâçéèêëîïôùûüÿ"],
  de: ["qwertzuiopü asdfghjklöä yxcvbnmß"],
  it: [QWERTY, "àèéìòù"],
  pt: [QWERTY, "áâãàçéêíóôõú"],
  nl: [QWERTY, "éèëïöü"],
  tr: ["qwertyuıopğü asdfghjklşi zxcvbnmöç", "âîû"],
  sv: [SWEDISH, "é"],
  fi: [SWEDISH, "šž"],
  nb: [NORWEGIAN, "é"],
  nn: [NORWEGIAN, "é"],
  no: [NORWEGIAN, "é"],
  da: ["qwertyuiopå asdfghjklæø zxcvbnm", "é"],
  hu: ["qwertzuiopö asdfghjklü yxcvbnm", "áéíóőúű"],
  pl: [QWERTY, "ąćęłńóśźż"],
  cs: ["qwertzuiop asdfghjklčř yxcvbnmšž", "áďéěíňóťúůý"],
  sk: [QWERTZ, "áäčďéíĺľňóôŕšťúýž"],
  lt: [QWERTY, "ąčęėįšųūž"],
  lv: [QWERTY, "āčēģīķļņšūž"],
  et: ["qwertyuiopüõ asdfghjklöä zxcvbnm", "šž"],
  eo: [QWERTY, "ĉĝĥĵŝŭ"],
  ro: ["qwertyuiopăî asdfghjklșț zxcvbnmâ"],
  el: ["ερτυθιοπ ασδφγηξκλ ζχψωβνμ", "άέήίόύώϊϋ"],
  ru: ["йцукенгшщзхъ фывапролджэ ячсмитьбю", "ё"],
  uk: ["йцукенгшщзхї фівапролджє ячсмитьбюґ"],
  he: ["קראטופ שדגכעיחל זסבהנמצת"],
  ar: ["ضصثقفغعهخحج شسيبلاتنمكط ذروزظد", "ءأإآؤئةى"],
  fa: ["ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزرذدپوژ", "آء"],
};

const keyboardOf = (language: string) => KEYBOARDS[primaryLanguage(language)];

export function keyboardLayoutOf(language: string): string | undefined {
  return keyboardOf(language)?.[0];
}

/** Every letter that a language is written with, marked ones too. */
export function lettersOfLanguage(language: string): string {
  return keyboardOf(language)?.join("") ?? "";
}

export function languagesWithLayouts(): string[] {
  return Object.keys(KEYBOARDS);
}

const ROW_LENGTH = 10;
/** Enter and Delete stand beside it. */
const LAST_ROW_LENGTH = 9;

/** Keys go at the end of the last row if they fit, and else in even rows below it. */
function withMoreKeys(rows: string[][], more: readonly string[]): string[][] {
  const last = rows.at(-1);
  if (last && last.length + more.length <= LAST_ROW_LENGTH) return [...rows.slice(0, -1), [...last, ...more]];
  const count = Math.ceil(more.length / ROW_LENGTH);
  const perRow = Math.ceil(more.length / count);
  return [...rows, ...Array.from({ length: count }, (_, row) => more.slice(row * perRow, (row + 1) * perRow))];
}

interface OwnKeys {
  rows: string[][];
  others: string[];
  all: ReadonlySet<string>;
}

const MAX_ALPHABETS = 100;

/** Every view and every guess asks. */
const ownKeys = /* @__PURE__ */ remembered(MAX_ALPHABETS, (alphabet: Alphabet): OwnKeys => {
  const [layout = "", marked = ""] = keyboardOf(languageOf(alphabet)) ?? [];
  const keysIn = (letters: string): string[] => [...letters].filter((letter) => fold(letter, alphabet) === letter);
  const [rows, others] = [layout ? layout.split(" ").map(keysIn) : [], keysIn(marked)];
  return { rows, others, all: new Set([...rows.flat(), ...others]) };
});

/** Every letter of the language, in its own layout, and then `extraKeys`. */
export function keyboardRows(alphabet: Alphabet, extraKeys: readonly string[] = []): string[][] {
  const { rows, others, all } = ownKeys(alphabet);
  const extra = new Set(extraKeys.map((key) => keyOf(key, alphabet)).filter((key) => !all.has(key)));
  return withMoreKeys(
    rows.map((row) => [...row]),
    [...others, ...extra],
  );
}

const MAX_EXTRA_KEYS = 90;
/** A list this short would give its words away through its keys. */
const FEW_WORDS = 3;

/** The keys that `words` need beyond their language's. */
export function extraKeysFor(words: readonly string[], alphabet: Alphabet): string[] {
  const needed = new Set<string>();
  for (const word of words) for (const key of keysOf(word, alphabet)) needed.add(key);
  const isExtra = (key: string): boolean => !ownKeys(alphabet).all.has(key);
  let extra = [...needed].filter(isExtra);
  if (words.length <= FEW_WORDS) {
    // Nothing can stand beside a syllable to hide it, and marked letters lie too far apart to hide each other.
    const allMarked = ownKeys(alphabet).all.size === 0 && alphabet.endsWith("*");
    if (allMarked || extra.some((key) => [...key].length > 1)) return [];
    const padded = extra.flatMap((key) => [key, ...neighbours(key, alphabet)]);
    extra = [...new Set(padded)].filter(isExtra);
  }
  // Beyond this the script is not an alphabet, and players type with their own keyboard.
  return extra.length > MAX_EXTRA_KEYS ? [] : extra.sort();
}

/** Letters that stand near `key` in Unicode, and so belong to the same alphabet. */
function neighbours(key: string, alphabet: Alphabet): string[] {
  return lettersFrom((key.codePointAt(0) ?? 0) & ~31, 32).flatMap((letter) => keysOf(letter, alphabet));
}

/** Whether a guess has a letter with no key. It goes by keys only where the language's own can type the answer. */
export function lacksKey(text: string, word: string, alphabet: Alphabet, extraKeys?: readonly string[]): boolean {
  const { all } = ownKeys(alphabet);
  const canType = (typed: string): boolean =>
    keysOf(typed, alphabet).every((key) => all.has(key) || extraKeys?.includes(key));
  return all.size > 0 && !canType(text) && canType(word);
}

export const LAYOUT_CHOICES = ["alphabetical"] as const;
const ALPHABETICAL = "abcdefghij klmnopqrs tuvwxyz";

/** A view's keys in the layout of the player's own language, or from a to z. Another script keeps its own. */
export function arranged(keys: string[][], language: string, alphabetical?: boolean): string[][] {
  const layout = alphabetical ? ALPHABETICAL : (keyboardLayoutOf(language) ?? "");
  const all = keys.flat();
  const order = (letters: readonly string[]): string => letters.filter((key) => A_TO_Z.includes(key)).join("");
  if (order(all).length < A_TO_Z.length || order([...layout]) === order(all)) return keys;
  return withMoreKeys(
    layout.split(" ").map((row) => [...row].filter((key) => all.includes(key))),
    all.filter((key) => !layout.includes(key)).sort(),
  );
}
