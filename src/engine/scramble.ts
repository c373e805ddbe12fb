import { characters, fold, isLetter, keysOf } from "./alphabet.ts";
import type { Lexicon } from "./game.ts";
import { type Random, shuffled } from "./random.ts";

/** Enough to meet every order of a short word, which is where good ones are scarce. */
const ATTEMPTS = 300;
const BETWEEN_WORDS = /([ \u2010-\u2015-])/;

/** In how many ways the letters can be ordered, each word of a phrase on its own. */
export function countOrders(text: string, language: string): number {
  let orders = 1;
  for (const word of text.split(BETWEEN_WORDS)) {
    const copies = new Map<string, number>();
    keysOf(word, language).forEach((key, place) => {
      const copy = (copies.get(key) ?? 0) + 1;
      copies.set(key, copy);
      orders = (orders * (place + 1)) / copy;
    });
  }
  return orders;
}

function shuffleLetters(word: string, language: string, random: Random): string {
  const places = characters(word, language);
  const letters = shuffled(places.filter(isLetter), random);
  return places.map((character) => (isLetter(character) ? letters.pop() : character)).join("") || word;
}

function barelyMoved(folded: string, answer: string): boolean {
  const inPlace = [...folded].filter((key, place) => key === answer[place]).length;
  return answer.length > 4 && inPlace > answer.length / 2;
}

function holdsOffensiveWord(folded: string, lexicon: Lexicon): boolean {
  for (let start = 0; start < folded.length - 2; start++) {
    for (let end = start + 3; end <= Math.min(folded.length, start + 12); end++) {
      if (lexicon.isOffensive?.(folded.slice(start, end))) return true;
    }
  }
  return false;
}

/**
 * Up to `count` different scrambles of `text`: never the text itself or an offensive word and,
 * where any other order exists, not another answer, nearly the text, or one with an offensive word inside.
 */
export function scrambles(text: string, language: string, count: number, lexicon: Lexicon, random: Random): string[] {
  const answer = fold(text, language);
  const seen = new Set([answer]);
  const parts = text.split(BETWEEN_WORDS);
  const leavesAWord = (words: string[]): boolean =>
    words.some((word, index) => word === parts[index] && countOrders(word, language) > 1);
  const good: string[] = [];
  let lastResort: string | undefined;
  for (let attempt = 0; attempt < ATTEMPTS && good.length < count; attempt++) {
    const words = parts.map((word) => shuffleLetters(word, language, random));
    const scramble = words.join("");
    const folded = fold(scramble, language);
    if (seen.has(folded)) continue;
    seen.add(folded);
    if ([scramble, ...words].some((word) => lexicon.isOffensive?.(fold(word, language)))) continue;
    if (lexicon.inDictionary?.(folded) || lexicon.inList?.(folded)) lastResort ??= scramble;
    else if (leavesAWord(words) || barelyMoved(folded, answer) || holdsOffensiveWord(folded, lexicon))
      lastResort = scramble;
    else good.push(scramble);
  }
  return good.length === 0 && lastResort ? [lastResort] : good;
}
