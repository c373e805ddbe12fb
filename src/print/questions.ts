import { setImmediate as letOthersRun } from "node:timers/promises";
import { characters, isLetter } from "../engine/alphabet.ts";
import type { Entry } from "../engine/game.ts";
import { isRefusal } from "../engine/game.ts";
import type { WordList } from "../engine/lists.ts";
import { lexiconFor } from "../engine/lists.ts";
import { dealWord, withoutAnswer } from "../engine/one-word.ts";
import { type Random, shuffled } from "../engine/random.ts";
import { anagram } from "../games/anagram/rules.ts";
import { PACKS } from "../languages/installed.ts";
import type { PrintGame } from "./choices.ts";
import { gapPatterns, type Pattern } from "./gaps.ts";

export interface Question extends Entry {
  scramble?: string[];
  pattern: Pattern;
}

/** Up to `count` different questions on one entry; none if it does not suit the game. */
type Setter = (entry: Entry, count: number) => Question[];

const ORDER_ATTEMPTS = 50;

const SETTERS: Record<PrintGame, (list: WordList, random: Random) => Setter> = {
  anagram(list, random) {
    const { language } = list;
    const context = { ...lexiconFor(PACKS, language, list), random };
    return (entry, count) => {
      const scrambles = new Set<string>();
      for (let deals = 0; deals < 2 * count && scrambles.size < count; deals++) {
        const state = dealWord(anagram, { word: entry.word, language }, context);
        if (isRefusal(state)) break;
        for (const scramble of state.puzzle.scrambles) scrambles.add(scramble);
      }
      const pattern = characters(entry.word, language).map((place) => (isLetter(place) ? null : place));
      return [...scrambles].map((scramble) => ({ ...entry, pattern, scramble: characters(scramble, language) }));
    };
  },

  hangman(list, random) {
    const { language } = list;
    const lexicon = lexiconFor(PACKS, language, list);
    const rivals = list.entries.map(({ word }) => characters(word, language));
    return (entry, count) =>
      gapPatterns(entry.word, language, count, rivals, lexicon, random).map((pattern) => ({ ...entry, pattern }));
  },
};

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
export async function setQuestions(
  list: WordList,
  game: PrintGame,
  count: number,
  random: Random,
): Promise<{ versions: Question[][]; leftOut: string[] }> {
  const set = SETTERS[game](list, random);
  const byEntry: Question[][] = [];
  const leftOut: string[] = [];
  for (const entry of list.entries) {
    const questions = set(
      { ...entry, clue: entry.clue && withoutAnswer(entry.clue, entry.word, list.language) },
      count,
    );
    if (questions.length > 0) byEntry.push(questions);
    else leftOut.push(entry.word);
    await letOthersRun();
  }

  const orders = new Set<string>();
  const versions = Array.from({ length: count }, (_, version) => {
    const chosen = byEntry.map((questions) => questions[version % questions.length]);
    return unusedOrder(chosen.length, orders, random).map((index) => chosen[index] as Question);
  });
  return { versions, leftOut };
}
