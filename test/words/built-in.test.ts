import { expect, test } from "vitest";
import { GAME_NAMES, gameNamed } from "../../src/engine/games.ts";
import { LEVELS } from "../../src/engine/types.ts";
import { builtInLists, levelList, topicLists } from "../../src/words/built-in.ts";
import { inDictionary, isOffensive } from "../../src/words/dictionary.ts";
import { lexiconFor } from "../../src/words/list.ts";
import { poolFor } from "../../src/words/pool.ts";

const answers = LEVELS.flatMap((level) => levelList(level).entries);
const everyEntry = builtInLists().flatMap(({ entries }) => entries);

test("there are enough answers of each length, and each has one level", () => {
  expect(new Set(answers.map(({ word }) => word)).size).toBe(answers.length);
  expect(answers.length).toBeGreaterThanOrEqual(5000);
  for (const length of [4, 5, 6, 7, 8]) {
    expect(answers.filter(({ word }) => word.length === length).length).toBeGreaterThanOrEqual(
      length === 5 ? 1500 : 500,
    );
  }
  expect(topicLists().filter(({ entries }) => entries.length >= 40).length).toBeGreaterThanOrEqual(10);
});

test("every answer is plain, accepted as a guess, inoffensive and can be scrambled", () => {
  const anagram = gameNamed("anagram");
  const faulty = everyEntry.filter(
    ({ word }) =>
      !/^[a-z]{3,9}$/.test(word) ||
      !inDictionary(word) ||
      isOffensive(word) ||
      anagram.deal({ word }, lexiconFor("en")).refused,
  );
  expect(faulty).toEqual([]);
});

test("nearly every answer has a short clue, free of its stem and of offensive words", () => {
  expect(answers.filter(({ clue }) => clue).length / answers.length).toBeGreaterThan(0.9);
  const faulty = everyEntry.filter(({ word, clue = "" }) => {
    const stem = word.replace(/(?<=.{4})(ing|ness|ment|ful|less|ly|er|or|e|y)$/, "");
    return clue.length > 60 || clue.toLowerCase().includes(stem) || clue.toLowerCase().split(/\W+/).some(isOffensive);
  });
  expect(faulty).toEqual([]);
});

test("the dictionary has US and UK spellings, and nothing that is not a word", () => {
  for (const word of ["color", "colour", "theatre", "aardvark", "cafe", "a"])
    expect(inDictionary(word), word).toBe(true);
  for (const word of ["", "zzzzz", "aaaaa", "naïve", "x".repeat(30)]) expect(inDictionary(word), word).toBe(false);
  for (const word of ["cripple", "harlots", "genocide"])
    expect(inDictionary(word) && isOffensive(word), word).toBe(true);
});

test.each([
  ["anagram", "easy", [3, 4]],
  ["anagram", "medium", [5, 6]],
  ["anagram", "hard", [7, 8, 9]],
  ["wordguess", "hard", [5]],
])("%s at level %s deals words of %j letters", (game, level, lengths) => {
  const pool = poolFor(gameNamed(game), levelList(level), { level });
  expect(new Set(pool.map(({ word }) => word.length))).toEqual(new Set(lengths));
});

test.each(GAME_NAMES)("%s has words for every level, length and topic", (name) => {
  for (const level of LEVELS) {
    for (const length of [4, 5, 6, 7, 8])
      expect(poolFor(gameNamed(name), levelList(level), { level, length }).length).toBeGreaterThan(40);
  }
  for (const topic of topicLists()) expect(poolFor(gameNamed(name), topic, {}).length).toBeGreaterThanOrEqual(40);
});
