import { expect, test } from "vitest";
import { LEVELS } from "../engine/game.ts";
import { seededRandom } from "../engine/random.ts";
import { hideWords } from "./letter-grid.ts";

const STEPS = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => [across, down])).filter(([x, y]) => x || y);

function gridFor(words, { level = "easy", seed = 1, blocked = [], filler = words.join("") } = {}) {
  const rules = { level, filler: [...filler], keyOf: String, isOffensive: (keys) => blocked.includes(keys) };
  return hideWords(
    words.map((word) => [...word]),
    { ...rules, random: seededRandom(seed) },
  );
}

/** The step of each place where a word can be read, in any of the eight directions. */
function readings({ size, letters }, word) {
  const at = (x, y) => (x < 0 || x >= size ? "" : letters[y * size + x]);
  return letters.flatMap((_, cell) =>
    STEPS.filter(([across, down]) =>
      [...word].every(
        (letter, step) => at((cell % size) + step * across, Math.floor(cell / size) + step * down) === letter,
      ),
    ).map(String),
  );
}

test.each(LEVELS)(
  "on %s, each word is there once and nothing blocked is, though the filler is their own letters",
  (level) => {
    const [words, blocked] = [
      ["at", "tea", "rest", "stare", "sister"],
      ["sat", "set", "tit"],
    ];
    const steps = new Set();
    for (let seed = 0; seed < 25; seed++) {
      const grid = gridFor(words, { level, seed, blocked, filler: "aeirstx" });
      for (const word of blocked) expect(readings(grid, word)).toEqual([]);
      // The word at is also stare's second and third letters, backwards.
      for (const [index, word] of words.entries()) {
        if (word === "at") continue;
        expect(readings(grid, word)).toHaveLength(1);
        expect(grid.places[index].map((cell) => grid.letters[cell]).join("")).toBe(word);
        steps.add(readings(grid, word)[0]);
      }
    }
    expect(steps.size).toBe({ easy: 2, medium: 4, hard: 8 }[level]);
    if (level === "easy") expect([...steps].sort()).toEqual(["0,1", "1,0"]);
  },
);

test("a word inside another is found there, and one inside two is left out", () => {
  const grid = gridFor(["cat", "cattle"]);
  expect([readings(grid, "cat").length, grid.places[0]]).toEqual([1, grid.places[1].slice(0, 3)]);
  expect(gridFor(["cat", "cattle", "cats"]).places.map(Boolean)).toEqual([false, true, true]);
});

test("words that differ by an accent are both hidden", () => {
  const keyOf = (letter) => letter.normalize("NFD")[0];
  const rules = { level: "easy", filler: [..."abc"], keyOf, isOffensive: () => false, random: seededRandom(1) };
  expect(hideWords([[..."ou"], [..."où"]], rules).places.map(Boolean)).toEqual([true, true]);
});

test.each(LEVELS)("on %s, a palindrome and a word's reverse are both kept", (level) => {
  expect(gridFor(["level", "was", "saw"], { level, filler: "levwasxy" }).places.map(Boolean)).toEqual([
    true,
    true,
    true,
  ]);
});
