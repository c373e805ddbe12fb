import { expect, test } from "vitest";
import { after, english, seeds } from "../../../test/support/games.ts";
import { dealWord } from "../../engine/one-word.ts";
import { anagram } from "./rules.ts";

const ordersOf = (word) =>
  new Set(
    seeds.flatMap((context) => {
      const { letters, reshuffles } = anagram.view(dealWord(anagram, { word }, context));
      return [letters, ...reshuffles].map((order) => order.join(""));
    }),
  );

test("a shuffle is another answer only where nothing else exists", () => {
  expect(ordersOf("ab")).toEqual(new Set(["ba"]));
  expect(ordersOf("on")).toEqual(new Set(["no"]));
  for (const order of ordersOf("stop")) expect(english.inDictionary(order), order).toBe(false);
});

test("a shuffle neither is nor holds an offensive word", () => {
  for (const order of [...ordersOf("this"), ...ordersOf("shirt")]) expect(order).not.toContain("shit");
});

test("a shuffle moves at least half the letters", () => {
  for (const order of ordersOf("planet"))
    expect([...order].filter((letter, place) => letter === "planet"[place]).length).toBeLessThan(4);
});

test("each word of a phrase is shuffled on its own", () => {
  for (const order of ordersOf("ice cream")) expect(order).toMatch(/^(?!ice)[ice]{3} (?!cream)[cream]{5}$/);
});

test.each(["aaa", "I", "a b", "éè"])("%s is never dealt", (word) =>
  expect(dealWord(anagram, { word })).toEqual({ refused: "no-playable-word" }),
);

test("a wrong try cannot be repeated", () =>
  expect(after(anagram, { word: "planet" }, "tenalp", "TENALP").refused).toBe("already-tried"));

test("where only the intended word wins, another real one is refused, and a made-up one is still a try", () => {
  const lexicon = { inDictionary: (word) => word === "medical" };
  const state = dealWord(anagram, { word: "decimal", intendedOnly: true }, lexicon);
  const judged = (text) => anagram.interpret(state, { type: "guess", text }, lexicon);
  expect(["medical", "lamiced", "decimal"].map(judged)).toEqual([
    { refused: "another-word" },
    { type: "guess", text: "lamiced" },
    { type: "guess", text: "decimal", wins: true },
  ]);
});
