import fc from "fast-check";
import { expect, test } from "vitest";
import { markEdits } from "./edits.ts";

const marks = (typed, word) => markEdits([...typed], [...word], Object.is);
const SIGNS = { right: ".", wrong: "x", extra: "+", missing: "_" };

test.each([
  ["becuase", "because", "...xx.."],
  ["runing", "running", "..._..."],
  ["untill", "until", ".....+"],
  ["nife", "knife", "_...."],
  ["frend", "friend", ".._..."],
  ["saw", "was", "x.x"],
  ["", "a", "_"],
])("%s for %s is %s", (typed, word, signs) => {
  expect(
    marks(typed, word)
      .map(({ mark }) => SIGNS[mark])
      .join(""),
  ).toBe(signs);
});

function distance(a, b) {
  if (!a || !b) return a.length + b.length;
  const [restA, restB] = [a.slice(1), b.slice(1)];
  return Math.min(distance(restA, restB) + Number(a[0] !== b[0]), distance(restA, b) + 1, distance(a, restB) + 1);
}

test("the marks are a shortest edit, and hold no letter but those typed", () => {
  const text = fc.string({ unit: fc.constantFrom(..."abc"), maxLength: 6 });
  const property = fc.property(text, text, (typed, word) => {
    const found = marks(typed, word);
    expect(found.map(({ letter = "" }) => letter).join("")).toBe(typed);
    expect(found.filter(({ mark }) => mark !== "extra")).toHaveLength(word.length);
    expect(found.filter(({ mark }) => mark !== "right")).toHaveLength(distance(typed, word));
  });
  fc.assert(property, { seed: 2027, numRuns: 300 });
});
