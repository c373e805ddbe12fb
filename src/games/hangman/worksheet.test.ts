import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../engine/random.ts";
import { gapPatterns } from "./worksheet.ts";

function patterns(word, { blocked = [], rivals = [], seed = 1 } = {}) {
  const lexicon = { isOffensive: (text) => blocked.includes(text) };
  const others = rivals.map((rival) => [...rival]);
  return gapPatterns(word, "en", 35, others, lexicon, seededRandom(seed)).map((pattern) =>
    pattern.map((place) => place ?? "_").join(""),
  );
}

test("every pattern is different, hides a letter, shows a letter and keeps punctuation", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z]{1,6}['-]?[a-z]{1,6}$/), fc.integer(), (word, seed) => {
      const found = patterns(word, { seed });
      expect(found.length).toBeGreaterThan(0);
      expect(new Set(found).size).toBe(found.length);
      for (const pattern of found) {
        expect(pattern).toContain("_");
        expect(pattern).toMatch(/[a-z]/);
        expect(word).toMatch(new RegExp(`^${pattern.replaceAll("_", "[a-z]")}$`));
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("a word of one letter is one gap", () => {
  expect(patterns("I")).toEqual(["_"]);
});

test.each([
  ["a run of shown letters", "scatter", "_cat__r", { blocked: ["cat"] }],
  ["the shown letters together", "chart", "c_a_t", { blocked: ["cat"] }],
  ["another filling", "cot", "c_t", { blocked: ["cat"] }],
  ["another word of the list", "cot", "c_t", { rivals: ["cot", "cut"] }],
])("avoids a pattern because of %s", (_, word, pattern, context) => {
  const found = (options) => [1, 2, 3].flatMap((seed) => patterns(word, { ...options, seed }));
  expect(found({})).toContain(pattern);
  expect(found(context)).not.toContain(pattern);
  expect(found(context)).not.toEqual([]);
});
