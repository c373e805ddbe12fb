import { readFileSync } from "node:fs";
import { packageFile } from "../paths.ts";

export const LONGEST_DICTIONARY_WORD = 20;

/** Per length, the sorted words run together: searchable as read, with nothing to parse. */
const shelves = new Map<number, string>();
let blocked: Set<string> | undefined;

function shelf(length: number): string {
  if (length < 1 || length > LONGEST_DICTIONARY_WORD) return "";
  let words = shelves.get(length);
  if (words === undefined) {
    words = readFileSync(packageFile(`dist/words/${length}.txt`), "latin1");
    shelves.set(length, words);
  }
  return words;
}

/** Whether a lower-case a–z word is English, US or UK. */
export function inDictionary(word: string): boolean {
  const { length } = word;
  const words = shelf(length);
  let low = 0;
  let high = words ? words.length / length : 0;
  while (low < high) {
    const middle = (low + high) >> 1;
    const found = words.slice(middle * length, (middle + 1) * length);
    if (found === word) return true;
    if (found < word) low = middle + 1;
    else high = middle;
  }
  return false;
}

export function dictionaryWords(length: number): string[] {
  return shelf(length).match(new RegExp(`.{${length}}`, "g")) ?? [];
}

/** Words that are accepted when typed but never shown unasked. */
export function isOffensive(word: string): boolean {
  blocked ??= new Set(readFileSync(packageFile("dist/words/blocked.txt"), "utf8").split("\n"));
  return blocked.has(word);
}
