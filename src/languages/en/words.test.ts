import { expect, test } from "vitest";
import { say } from "../../../test/support/english.ts";
import { LEVELS, takesLength } from "../../engine/game.ts";
import { lexiconFor, poolFor } from "../../engine/lists.ts";
import { dealWord } from "../../engine/one-word.ts";
import { GAME_NAMES, gameNamed } from "../../games/rules.ts";
import { PACKS } from "../installed.ts";

const answers = LEVELS.flatMap((level) => PACKS.usual.levelList(level).entries);
const everyEntry = PACKS.usual.lists().flatMap(({ entries }) => entries);

test("there are enough answers of each length, and each has one level", () => {
  expect(new Set(answers.map(({ word }) => word)).size).toBe(answers.length);
  expect(answers.length).toBeGreaterThanOrEqual(5000);
  for (const length of [4, 5, 6, 7, 8]) {
    expect(answers.filter(({ word }) => word.length === length).length).toBeGreaterThanOrEqual(
      length === 5 ? 1500 : 500,
    );
  }
  expect(PACKS.usual.topicLists().filter(({ entries }) => entries.length >= 40).length).toBeGreaterThanOrEqual(10);
});

test("every answer is plain, accepted as a guess, inoffensive and can be scrambled", () => {
  const anagram = gameNamed("anagram");
  const faulty = everyEntry.filter(
    ({ word }) =>
      !/^[a-z]{3,9}$/.test(word) ||
      !PACKS.usual.inDictionary(word) ||
      PACKS.usual.isOffensive(word) ||
      dealWord(anagram, { word }, lexiconFor(PACKS, "en")).refused,
  );
  expect(faulty).toEqual([]);
});

test("nearly every answer has a short clue, free of its stem and of offensive words", () => {
  expect(answers.filter(({ clue }) => clue).length / answers.length).toBeGreaterThan(0.9);
  const faulty = everyEntry.filter(({ word, clue = "" }) => {
    const stem = word.replace(/(?<=.{4})(ing|ness|ment|ful|less|ly|er|or|e|y)$/, "");
    return (
      clue.length > 60 ||
      clue.toLowerCase().includes(stem) ||
      clue
        .toLowerCase()
        .split(/\W+/)
        .some((part) => PACKS.usual.isOffensive(part))
    );
  });
  expect(faulty).toEqual([]);
});

test("the dictionary has US and UK spellings, and nothing that is not a word", () => {
  for (const word of ["color", "colour", "theatre", "aardvark", "cafe", "a"])
    expect(PACKS.usual.inDictionary(word), word).toBe(true);
  for (const word of ["", "zzzzz", "aaaaa", "naïve", "x".repeat(30)])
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

test.each(GAME_NAMES.filter((name) => takesLength(gameNamed(name))))(
  "%s has words for every level, length and topic",
  (name) => {
    for (const level of LEVELS) {
      for (const length of [4, 5, 6, 7, 8])
        expect(poolFor(PACKS, gameNamed(name), PACKS.usual.levelList(level), { level, length }).length).toBeGreaterThan(
          40,
        );
    }
    for (const topic of PACKS.usual.topicLists())
      expect(poolFor(PACKS, gameNamed(name), topic, {}).length).toBeGreaterThanOrEqual(40);
  },
);

test("every built-in list has a title in the catalogue", () => {
  expect(PACKS.usual.lists().map(({ id }) => id)).toEqual(Object.keys(say.listTitles));
});
