import { dictionaryWords, isOffensive } from "./dictionary.ts";

/** The same for all words that are made of the same letters. */
export function signature(word: string): string {
  return [...word].sort().join("");
}

/** Much quicker than a signature, and different for nearly all words whose signatures differ. */
function checksum(word: string): number {
  let sum = 0;
  for (let place = 0; place < word.length; place++) sum += word.charCodeAt(place) ** 3;
  return sum;
}

/** The dictionary's inoffensive words that are made of exactly the letters of one of `words`, which are folded. */
export function dictionaryAnagrams(words: readonly string[]): string[] {
  const checksums = new Set(words.map(checksum));
  const signatures = new Set(words.map(signature));
  return [...new Set(words.map(({ length }) => length))]
    .flatMap(dictionaryWords)
    .filter((word) => checksums.has(checksum(word)) && signatures.has(signature(word)) && !isOffensive(word));
}
