import { collatedKey } from "./keys.ts";
import { primaryLanguage } from "./layouts.ts";

/** Loading Intl or a Unicode class such as `\p{L}` takes milliseconds, so plain text goes round them. */
const PLAIN_ASCII = /^[ -~]*$/;

/** Only a to z, which in English are their own keys. */
export function isPlainWord(text: string): boolean {
  for (let place = 0; place < text.length; place++) {
    const code = text.charCodeAt(place);
    if (code < 97 || code > 122) return false;
  }
  return true;
}

let segmenter: Intl.Segmenter | undefined;

/** Splits text into lower-case, user-perceived characters, with white space tidied. */
export function characters(text: string, language: string): string[] {
  if (isPlainWord(text)) return [...text];
  const tidy = text.trim().replace(/\s+/g, " ");
  const lower = hasDotlessI(language) ? tidy.normalize().toLocaleLowerCase("tr") : tidy.toLowerCase();
  if (PLAIN_ASCII.test(lower)) return [...lower];
  const composed = lower.normalize();
  if (/^[ -~\u00c0-\u02af\u0386-\u0481\u048a-\u052f]*$/.test(composed)) return [...composed];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(composed), ({ segment }) => segment);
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
  if (letter.length === 1 && letter <= "z" && primaryLanguage(language) === "en") return letter;
  return collatedKey(letter, language);
}

/** The keys that type the letters of `text`, in order. */
export function keysOf(text: string, language: string): string[] {
  if (language === "en" && isPlainWord(text)) return text.length === 1 ? [text] : [...text];
  return lettersOf(text, language).map((letter) => keyOf(letter, language));
}

/** The form in which words are compared and looked up: their keys and nothing else. */
export function fold(text: string, language: string): string {
  if (language === "en" && isPlainWord(text)) return text;
  return keysOf(text, language).join("");
}
