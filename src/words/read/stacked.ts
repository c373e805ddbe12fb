import type { Collector } from "./collector.ts";
import { hasLetter, wordCount } from "./lines.ts";
import { CLUE_MARK, isHeading, withoutMarker, withoutWordClass } from "./phrases.ts";
import type { Line } from "./types.ts";

function isTerm(text: string): boolean {
  const term = withoutWordClass(withoutMarker(text));
  return hasLetter(term) && wordCount(term) <= 2 && !CLUE_MARK.test(term) && !isHeading(term);
}

/** Prose, as opposed to a row of words under a heading. */
const isDefinition = (text: string): boolean => /\p{L} \p{L}+ \p{L}/u.test(text) && !CLUE_MARK.test(text);

/** Whether words and definitions take turns, as they do when flash cards are copied from a page. */
export function cluesStandBelow(sample: Line[]): boolean {
  const [, second, third] = sample;
  const spaced = second && third && third.line > second.line + 1;
  if (sample.length < (spaced ? 4 : 6) || sample.length % 2 === 1) return false;
  return sample.every(({ text }, index) => (index % 2 === 0 ? isTerm(text) : isDefinition(text)));
}

export function readStacked(lines: Iterable<Line>, list: Collector): void {
  list.note("Every second line was read as the clue to the word above it.", "separator");
  let word: Line | undefined;
  for (const { line, text } of lines) {
    if (word) list.add(word.line, word.text, withoutMarker(text.trim()));
    word = word ? undefined : { line, text: withoutWordClass(withoutMarker(text.trim())) };
  }
  if (word) list.add(word.line, word.text);
}
