import { type Alphabet, characters, isLetter, keyOf } from "./alphabet.ts";
import type { Lexicon } from "./game.ts";
import { type Random, shuffled } from "./random.ts";

/** Enough to meet every order of a short word, which is where good ones are scarce. */
const ATTEMPTS = { most: 300, perOrder: 15 };
/** Letters shuffled in all, so that a long phrase costs no more than a word. */
const EFFORT = 3000;
const BETWEEN_WORDS = /^[ \u2010-\u2015-]$/;

/** A character, with its key if it is a letter. */
interface Place {
  character: string;
  key: string;
}

/** A phrase's words and what stands between them. It is split once, as that is slow in some scripts. */
function partsOf(text: string, alphabet: Alphabet): Place[][] {
  const parts: Place[][] = [[]];
  for (const character of characters(text, alphabet)) {
    const place = { character, key: isLetter(character) ? keyOf(character, alphabet) : "" };
    if (BETWEEN_WORDS.test(character)) parts.push([place], []);
    else parts.at(-1)?.push(place);
  }
  return parts;
}

const spelt = (places: Place[]): string => places.map(({ character }) => character).join("");
const folded = (places: Place[]): string => places.map(({ key }) => key).join("");

function ordersOf(part: Place[]): number {
  const copies = new Map<string, number>();
  let orders = 1;
  for (const [index, { key }] of part.filter((place) => place.key).entries()) {
    const copy = (copies.get(key) ?? 0) + 1;
    copies.set(key, copy);
    orders = (orders * (index + 1)) / copy;
  }
  return orders;
}

const ordersIn = (parts: Place[][]): number => parts.reduce((orders, part) => orders * ordersOf(part), 1);

/** In how many ways the letters can be ordered, each word of a phrase on its own. */
export function countOrders(text: string, alphabet: Alphabet): number {
  return ordersIn(partsOf(text, alphabet));
}

/** It needs another order, and no offensive word that has only one. */
export function canScramble(text: string, alphabet: Alphabet, lexicon: Lexicon): boolean {
  const parts = partsOf(text, alphabet);
  const fixed = parts.filter((part) => ordersOf(part) === 1);
  return fixed.length < parts.length && !fixed.some((part) => folded(part) && lexicon.isOffensive?.(folded(part)));
}

function shuffleLetters(part: Place[], random: Random): Place[] {
  const letters = shuffled(
    part.filter(({ key }) => key),
    random,
  );
  return part.map((place) => (place.key && letters.pop()) || place);
}

function barelyMoved(keys: string, answer: string): boolean {
  const inPlace = [...keys].filter((key, place) => key === answer[place]).length;
  return answer.length > 4 && inPlace > answer.length / 2;
}

function holdsOffensiveWord(keys: string, lexicon: Lexicon): boolean {
  for (let start = 0; start < keys.length - 2; start++) {
    for (let end = start + 3; end <= Math.min(keys.length, start + 12); end++) {
      if (lexicon.isOffensive?.(keys.slice(start, end))) return true;
    }
  }
  return false;
}

/**
 * Up to `count` different scrambles of `text`: never the text itself or an offensive word and,
 * where any other order exists, not another answer, nearly the text, or one with an offensive word inside.
 */
export function scrambles(text: string, alphabet: Alphabet, count: number, lexicon: Lexicon, random: Random): string[] {
  const parts = partsOf(text, alphabet);
  const answer = parts.map(folded).join("");
  const seen = new Set([answer]);
  const movable = parts.map((part) => (ordersOf(part) > 1 ? spelt(part) : undefined));
  const attempts = Math.min(ATTEMPTS.most, ATTEMPTS.perOrder * ordersIn(parts), EFFORT / parts.flat().length);
  const good: string[] = [];
  let lastResort: string | undefined;
  for (let attempt = 0; attempt < attempts && good.length < count; attempt++) {
    const words = parts.map((part) => shuffleLetters(part, random));
    const keys = words.map(folded).join("");
    if (seen.has(keys)) continue;
    seen.add(keys);
    if ([keys, ...words.map(folded)].some((word) => word && lexicon.isOffensive?.(word))) continue;
    const scramble = words.map(spelt).join("");
    const leavesAWord = words.some((word, index) => spelt(word) === movable[index]);
    if (lexicon.inDictionary?.(keys) || lexicon.inList?.(keys)) lastResort ??= scramble;
    else if (leavesAWord || barelyMoved(keys, answer) || holdsOffensiveWord(keys, lexicon)) lastResort = scramble;
    else good.push(scramble);
  }
  return good.length === 0 && lastResort ? [lastResort] : good;
}
