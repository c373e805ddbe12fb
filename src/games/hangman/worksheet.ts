import { A_TO_Z, type Alphabet, characters, isLetter, keyOf, writtenCharacters } from "../../engine/alphabet.ts";
import { alphabetFor } from "../../engine/alphabets.ts";
import { hasClue, type Lexicon } from "../../engine/game.ts";
import { type Random, shuffled } from "../../engine/random.ts";
import { PACKS } from "../../languages/installed.ts";
import { type Pattern, questionSheet } from "../../print/questions.ts";

const SHARE_MISSING = 0.4;
const GAP = "_";
/** With more gaps than this, a word no longer suggests any one filling. */
const MAX_SUGGESTIVE_GAPS = 2;

/** The pattern's words as the lexicon spells them, gaps included. */
function wordsOf(pattern: Pattern, alphabet: Alphabet): string[] {
  const keys = pattern.map((place) => (place === null ? GAP : isLetter(place) ? keyOf(place, alphabet) : " "));
  return keys.join("").split(" ");
}

function showsOffence(words: string[], lexicon: Lexicon): boolean {
  return [...words, words.join("")].some((word) =>
    [word.replaceAll(GAP, ""), ...word.split(GAP)].some((shown) => shown && lexicon.isOffensive?.(shown)),
  );
}

function fillings(word: string): string[] {
  return word.includes(GAP) ? [...A_TO_Z].flatMap((letter) => fillings(word.replace(GAP, letter))) : [word];
}

/** Whether other letters in the gaps would be rude, as a class is sure to notice. */
function invitesOffence(words: string[], answers: string[], lexicon: Lexicon): boolean {
  return words.some(
    (word, index) =>
      word.split(GAP).length - 1 <= MAX_SUGGESTIVE_GAPS &&
      fillings(word).some((filled) => filled && filled !== answers[index] && lexicon.isOffensive?.(filled)),
  );
}

function fits(pattern: Pattern, places: string[]): boolean {
  return pattern.length === places.length && pattern.every((shown, place) => shown === null || shown === places[place]);
}

/**
 * Up to `count` different ways to take letters out of `word`. What is left is never offensive and,
 * where it can be helped, neither invites an offensive answer nor fits one of the `rivals` too.
 */
export function gapPatterns(
  word: string,
  alphabet: Alphabet,
  count: number,
  rivals: string[][],
  lexicon: Lexicon,
  random: Random,
): Pattern[] {
  const places = characters(word, alphabet);
  const answers = wordsOf(places, alphabet);
  const letters = places.flatMap((character, place) => (isLetter(character) ? [place] : []));
  if (letters.length === 0) return [];

  const usual = Math.max(1, Math.round(letters.length * SHARE_MISSING));
  const attempts = 20 + 4 * count;
  const seen = new Set<string>();
  const good: Pattern[] = [];
  const ambiguous: Pattern[] = [];
  let lastResort: Pattern | undefined;
  for (let attempt = 0; attempt < attempts && good.length < count; attempt++) {
    // A short word has few patterns, so later attempts take out one letter more.
    const missing = attempt > attempts / 2 && usual + 1 < letters.length ? usual + 1 : usual;
    const gaps = new Set(shuffled(letters, random).slice(0, missing));
    const pattern = places.map((character, place) => (gaps.has(place) ? null : character));
    if (seen.has(pattern.join())) continue;
    seen.add(pattern.join());
    const words = wordsOf(pattern, alphabet);
    if (showsOffence(words, lexicon)) continue;
    if (invitesOffence(words, answers, lexicon)) lastResort = pattern;
    else if (rivals.some((rival) => fits(pattern, rival) && !fits(places, rival))) ambiguous.push(pattern);
    else good.push(pattern);
  }
  if (good.length > 0) return good;
  return ambiguous.length === 0 && lastResort ? [lastResort] : ambiguous.slice(0, count);
}

/** Words with letters missing. */
export const worksheet = questionSheet((list, lexicon, random) => {
  const alphabet = alphabetFor(list);
  const placesOf = (word: string): string[] => characters(word, alphabet);
  const inList = list.entries.map(({ word }) => placesOf(word));
  const common = (PACKS.of(list.language)?.answers() ?? []).map(placesOf);
  return (entry, count) => {
    const written = writtenCharacters(entry.word, alphabet);
    const isHinted = hasClue(entry);
    if (written.length === 1 && !isHinted) return [];
    // With nothing to point to the word, any common one that fits is as good an answer.
    const others = isHinted ? [] : common.filter(({ length }) => length === written.length);
    return gapPatterns(entry.word, alphabet, count, [...inList, ...others], lexicon, random).map((pattern) => ({
      ...entry,
      pattern: pattern.map((shown, place) => shown && (written[place] ?? shown)),
    }));
  };
});
