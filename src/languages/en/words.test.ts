import { expect, test } from "vitest";
import { LEVELS } from "../../engine/game.ts";
import { poolFor } from "../../engine/lists.ts";
import { gameNamed, ONE_WORD_GAMES } from "../../games/rules.ts";
import { PACKS } from "../installed.ts";

const answers = LEVELS.flatMap((level) => PACKS.usual.levelList(level).entries);
const everyEntry = PACKS.usual.lists().flatMap(({ entries }) => entries);

test("English has more answers than a pack must", () => {
  expect(answers.length).toBeGreaterThanOrEqual(5000);
  for (const length of [4, 5, 6, 7, 8]) {
    expect(answers.filter(({ word }) => word.length === length).length).toBeGreaterThanOrEqual(
      length === 5 ? 1500 : 500,
    );
  }
});

test("every word is 3 to 9 letters from a to z, and its clue is free of its stem", () => {
  const faulty = everyEntry.filter(({ word, clue }) => {
    const stem = word.replace(/(?<=.{4})(ing|ness|ment|ful|less|ly|er|or|e|y)$/, "");
    return !/^[a-z]{3,9}$/.test(word) || clue.toLowerCase().includes(stem);
  });
  expect(faulty).toEqual([]);
});

test("the dictionary has US and UK spellings, and nothing that is not a word", () => {
  for (const word of ["color", "colour", "theatre", "aardvark", "cafe", "a"])
    expect(PACKS.usual.inDictionary(word), word).toBe(true);
  for (const word of ["", "zzzzz", "aaaaa", "naïvv", "x".repeat(30)])
    expect(PACKS.usual.inDictionary(word), word).toBe(false);
  for (const word of ["cripple", "harlots", "genocide"])
    expect(PACKS.usual.inDictionary(word) && PACKS.usual.isOffensive(word), word).toBe(true);
});

test.each([
  ["anagram", "easy", [3, 4]],
  ["anagram", "medium", [5, 6]],
  ["anagram", "hard", [7, 8, 9]],
  ["wordguess", "hard", [5]],
])("%s at level %s deals words of %j letters", (game, level, lengths) => {
  const pool = poolFor(PACKS, gameNamed(game), PACKS.usual.levelList(level), { level });
  expect(new Set(pool.map(({ word }) => word.length))).toEqual(new Set(lengths));
});

test.each(ONE_WORD_GAMES)("%s has 40 words in every topic", (name) => {
  for (const topic of PACKS.usual.topicLists())
    expect(poolFor(PACKS, gameNamed(name), topic, {}).length).toBeGreaterThanOrEqual(40);
});
