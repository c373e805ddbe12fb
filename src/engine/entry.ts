import { characters, UNKNOWN_LANGUAGE } from "./alphabet.ts";

export const MAX_WORD_LENGTH = 64;
export const MAX_CLUE_LENGTH = 300;

/** Text as it is safe to show anywhere: in NFC, on one line, with no control or direction characters. */
export function tidy(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return text
    .replace(/[\s\u0085]+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/gu, "")
    .replace(/ {2,}/g, " ")
    .trim()
    .normalize();
}

/** Why tidied text cannot be an entry, if it cannot. */
export function faultIn(word: string): { code: "no-letters" } | { code: "too-long"; most: number } | undefined {
  if (!/[a-z]/.test(word) && !/\p{L}/u.test(word)) return { code: "no-letters" };
  if (
    word.length > MAX_WORD_LENGTH &&
    (word.length > 4 * MAX_WORD_LENGTH || characters(word, UNKNOWN_LANGUAGE).length > MAX_WORD_LENGTH)
  ) {
    return { code: "too-long", most: MAX_WORD_LENGTH };
  }
  return undefined;
}
