import { withoutAnswer } from "../engine/clue.ts";
import type { Entry, Lexicon } from "../engine/game.ts";
import { lexiconFor, type WordList } from "../engine/lists.ts";
import { type Random, shuffled } from "../engine/random.ts";
import { PACKS } from "../languages/installed.ts";

export const PAPERS = ["a4", "letter"] as const;
/** One each for a large class. */
export const MAX_VERSIONS = 35;

export type Paper = (typeof PAPERS)[number];

/** A word, a character to a place, with `null` where the pupil writes. */
export type Pattern = (string | null)[];

export interface Question extends Entry {
  scramble?: string[];
  pattern: Pattern;
}

/** A game's worksheet. For each entry it sets up to `count` different questions, or none if the entry does not suit. */
export type Worksheet = (
  list: WordList,
  lexicon: Lexicon,
  random: Random,
) => (entry: Entry, count: number) => Question[];

const ORDER_ATTEMPTS = 50;

function unusedOrder(length: number, used: Set<string>, random: Random): number[] {
  let order = Array.from({ length }, (_, index) => index);
  for (let attempt = 0; attempt < ORDER_ATTEMPTS; attempt++) {
    order = shuffled(order, random);
    if (!used.has(order.join())) break;
  }
  used.add(order.join());
  return order;
}

/** The questions of each version. An order, a scramble or a pattern comes again only when no new one is found. */
export function setQuestions(
  list: WordList,
  worksheet: Worksheet,
  count: number,
  random: Random,
): { versions: Question[][]; leftOut: string[] } {
  const set = worksheet(list, lexiconFor(PACKS, list.language, list), random);
  const byEntry: Question[][] = [];
  const leftOut: string[] = [];
  for (const entry of list.entries) {
    const questions = set(
      { ...entry, clue: entry.clue && withoutAnswer(entry.clue, entry.word, list.language) },
      count,
    );
    if (questions.length > 0) byEntry.push(questions);
    else leftOut.push(entry.word);
  }

  const orders = new Set<string>();
  const versions = Array.from({ length: count }, (_, version) => {
    const chosen = byEntry.map((questions) => questions[version % questions.length]);
    return unusedOrder(chosen.length, orders, random).map((index) => chosen[index] as Question);
  });
  return { versions, leftOut };
}
