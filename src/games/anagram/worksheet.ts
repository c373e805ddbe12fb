import { characters, isLetter, writtenCharacters } from "../../engine/alphabet.ts";
import { alphabetFor } from "../../engine/alphabets.ts";
import { isRefusal } from "../../engine/game.ts";
import { dealWord } from "../../engine/one-word.ts";
import { questionSheet } from "../../print/questions.ts";
import { anagram } from "./rules.ts";

/** Scrambles, with a line for each letter of the answer. */
export const worksheet = questionSheet(({ language, accents }, lexicon, random) => (entry, count) => {
  const scrambles = new Set<string>();
  for (let deals = 0; deals < 2 * count && scrambles.size < count; deals++) {
    const state = dealWord(anagram, { word: entry.word, language, accents }, { ...lexicon, random });
    if (isRefusal(state)) break;
    for (const scramble of state.puzzle.scrambles) scrambles.add(scramble);
  }
  const alphabet = alphabetFor({ language, accents });
  const [places, written] = [characters(entry.word, alphabet), writtenCharacters(entry.word, alphabet)];
  const pattern = places.map((place) => (isLetter(place) ? null : place));
  function tilesOf(scramble: string): string[] {
    const unused = [...places];
    return characters(scramble, alphabet).map((tile) => {
      const place = unused.indexOf(tile);
      unused[place] = "";
      return written[place] ?? tile;
    });
  }
  return [...scrambles].map((scramble) => ({ ...entry, pattern, scramble: tilesOf(scramble) }));
});
