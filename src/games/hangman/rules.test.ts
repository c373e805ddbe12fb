import { expect, test } from "vitest";
import { after, seeds } from "../../../test/support/games.ts";
import { dealWord } from "../../engine/one-word.ts";
import { hangman, partsDrawn } from "./rules.ts";

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
  "with %i lives each miss adds to the drawing, and the last completes it",
  (lives) => {
    const parts = Array.from({ length: lives + 1 }, (_, lost) => partsDrawn({ lives, livesLeft: lives - lost }));
    expect(new Set(parts).size).toBe(lives + 1);
    expect(parts.indexOf(10)).toBe(lives);
  },
);

test("the easy level has eight lives", () => expect(after(hangman, { word: "cat", level: "easy" }).livesLeft).toBe(8));

test("a head start fills whole letters, up to a third when random, and never all", () => {
  const hits = (setup) => new Set(seeds.map((context) => hangman.view(dealWord(hangman, setup, context)).hits.length));
  expect(hits({ word: "banana", reveal: 9 })).toEqual(new Set([2]));
  expect(hits({ word: "chemistry", reveal: true })).toEqual(new Set([1, 2, 3]));
  expect(hits({ word: "aaa", reveal: true })).toEqual(new Set([0]));
});

test("a wrong word, and the miss that it added, count as tried", () => {
  expect(after(hangman, { word: "otter" }, "tiger", "TIGER").refused).toBe("already-tried");
  expect(after(hangman, { word: "otter" }, "tiger", "i").refused).toBe("already-tried");
});

test("a clue hides its own word until the game is over", () => {
  const setup = { word: "Rhythm", clue: "RHYTHM is rhythmic", showClue: true };
  expect([after(hangman, setup).clue, after(hangman, setup, "rhythm").clue]).toEqual(["___ is ___ic", setup.clue]);
  expect(after(hangman, { ...setup, word: "c++", clue: "C++ or c" }).clue).toBe("___ or c");
  expect(after(hangman, { ...setup, word: "at", clue: "A cat at home" }).clue).toBe("A cat ___ home");
});

test("hints give the clue, then letters, never the last", () => {
  const setup = { word: "otter", clue: "Swims" };
  expect(after(hangman, setup).clue).toBeUndefined();
  expect(after(hangman, setup, "?")).toMatchObject({ clue: "Swims", hits: [], hintsUsed: 1 });
  expect(after(hangman, setup, "?", "?", "?", "?").pattern).toEqual(["o", "t", "t", "e", null]);
  expect(after(hangman, setup, "?", "?", "?", "?", "?").refused).toBe("no-hint");
});
