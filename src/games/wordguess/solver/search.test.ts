import fc from "fast-check";
import { expect, test } from "vitest";
import { replayTree } from "../../../../test/support/trees.ts";
import { PACKS } from "../../../languages/installed.ts";
import { findBreach, MODES } from "../rules.ts";
import { MarksTable, marksText } from "./marks-table.ts";
import { RepeatCounter } from "./repeats.ts";
import { contradiction, marksOf } from "./rows.ts";
import { advise, bestTree } from "./strategy.ts";

const SEED = { seed: 5, numRuns: 200 };

/** Few letters, so that words repeat them often, and families that differ in one place, which are the hard ones. */
function wordsOf(length, most) {
  const random = fc.string({ unit: fc.constantFrom(..."aaabbcd"), minLength: length, maxLength: length });
  const family = fc.constantFrom(..."bcdefgh").map((letter) => letter + "a".repeat(length - 1));
  return fc.uniqueArray(fc.oneof(random, family), { minLength: 1, maxLength: most, size: "max" });
}
const lists = fc
  .constantFrom(3, 4, 5, 6, 8, 12)
  .chain((length) => fc.record({ answers: wordsOf(length, 10), guesses: wordsOf(length, 5) }));

/** Tries every guess at every turn, with no bound and no cache. */
function bruteForce(answers, guesses, mode, left, only = guesses) {
  if (left === 0) return Number.POSITIVE_INFINITY;
  if (answers.length === 1 && only === guesses) return 1;
  const costs = only.map((guess) => {
    const groups = new Map();
    for (const answer of answers.filter((word) => word !== guess))
      groups.set(marksOf(guess, answer), [...(groups.get(marksOf(guess, answer)) ?? []), answer]);
    let total = answers.length;
    for (const [marks, group] of groups) {
      if (group.length === answers.length && only === guesses) return Number.POSITIVE_INFINITY;
      const allowed = guesses.filter(
        (next) =>
          mode === "normal" || !findBreach([...next], { keys: [...guess], marks: [...marks] }, mode === "strict"),
      );
      total += bruteForce(group, allowed, mode, left - 1);
    }
    return total;
  });
  return Math.min(...costs);
}

test("the table holds the engine's marks, at every length", () => {
  const check = ({ answers, guesses }) => {
    const table = new MarksTable(answers, guesses);
    for (const [g, guess] of table.guesses.entries()) {
      expect(answers.map((_, a) => marksText(table.code(g, a), guess.length))).toEqual(
        answers.map((answer) => marksOf(guess, answer)),
      );
    }
  };
  fc.assert(fc.property(lists, check), {
    ...SEED,
    examples: [[{ answers: ["aaaab", "baaaa", "abaaa"], guesses: ["aaaaa", "bbbba"] }]],
  });
});

test("the vector code counts as the plain loop does", () => {
  const words = PACKS.usual
    .levelList("medium")
    .entries.map(({ word }) => word)
    .filter(({ length }) => length === 5);
  const counter = new RepeatCounter(new MarksTable(words, []));
  for (const size of [1, 2, 7, 60, 160]) {
    const answers = Array.from({ length: size }, (_, index) => 3 * index);
    const least = counter.countAll(answers, Int32Array.from(words.keys()));
    const expected = words.map((_, guess) => counter.countOne(answers, guess));
    expect(counter.counts).toBeInstanceOf(Uint8Array);
    expect([...counter.counts.slice(0, words.length)]).toEqual(expected);
    expect(least).toBe(Math.min(...expected));
  }
});

test.each(MODES)("in %s mode the search agrees with brute force, and its tree replays", (mode) => {
  let impossible = 0;
  const check = ({ answers, guesses }, guessesLeft, fixed) => {
    const all = [...new Set([...answers, ...guesses])];
    const opener = fixed ? guesses[0] : undefined;
    const found = bestTree({ answers, guesses, mode, opener, guessesLeft });
    expect(found?.total ?? Number.POSITIVE_INFINITY).toBe(
      bruteForce(answers, all, mode, guessesLeft, opener ? [opener] : all),
    );
    if (found) expect(replayTree(found.tree, answers, mode, guessesLeft)).toBe(found.total);
    else impossible++;
  };
  fc.assert(fc.property(lists, fc.constantFrom(2, 3, 4, 6), fc.boolean(), check), SEED);
  expect(impossible).toBeGreaterThan(0);
});

test("advice is exact in time, and says when it is not", () => {
  const check = ({ answers, guesses }) => {
    const all = [...new Set([...answers, ...guesses])];
    const { best, extraGuesses, exact } = advise({
      answers,
      guesses,
      mode: "normal",
      played: guesses[0],
      budgetMs: Number.POSITIVE_INFINITY,
    });
    const [least, ofBest, ofPlayed] = [all, [best], [guesses[0]]].map((only) =>
      bruteForce(answers, all, "normal", 20, only),
    );
    expect([exact, ofBest, extraGuesses]).toEqual([true, least, (ofPlayed - least) / answers.length]);
  };
  fc.assert(fc.property(lists, check), { ...SEED, numRuns: 40 });
  const answers = [..."bcfhmprs"].map((letter) => `${letter}at`);
  expect(advise({ answers, guesses: ["bcf"], mode: "normal", budgetMs: -1 })).toEqual({
    best: "bcf",
    extraGuesses: 0,
    exact: false,
  });
});

test("rows are blamed exactly when no letters at all could earn them", () => {
  const everyWord = [..."abcx"].flatMap((a) =>
    [..."abcx"].flatMap((b) => [..."abcx"].flatMap((c) => [..."abcx"].map((d) => a + b + c + d))),
  );
  const four = (units) => fc.string({ unit: fc.constantFrom(...units), minLength: 4, maxLength: 4 });
  const possible = (rows) =>
    everyWord.some((answer) => rows.every(({ word, marks }) => marksOf(word, answer) === marks));
  const row = fc
    .tuple(four("abc"), four("abx"), four("cmw"), fc.nat(5))
    .map(([word, answer, marks, pick]) => ({ word, marks: pick ? marksOf(word, answer) : marks }));
  const check = (rows) => {
    const blamed = contradiction(rows);
    expect(blamed.length === 0).toBe(possible(rows));
    for (const one of blamed)
      expect([possible(blamed), possible(blamed.filter((other) => other !== one))]).toEqual([false, true]);
  };
  fc.assert(fc.property(fc.array(row, { maxLength: 3 }), check), { ...SEED, numRuns: 500 });
});
