import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { anagram, hangman, ladder, quartet, wordguess } from "../../src/index.ts";
import { newPage } from "../support/browser.ts";
import { readmeExample } from "../support/readme.ts";

test("the README's example prints what it says", () => {
  const { code, output } = readmeExample();
  expect(output).not.toBe("");
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" })).toBe(output);
});

test("the library runs in a browser", async () => {
  const page = await newPage();
  const source = `data:text/javascript,${encodeURIComponent(readFileSync("dist/index.js", "utf8"))}`;
  const view = await page.evaluate(
    `import(${JSON.stringify(source)}).then(({ hangman }) => hangman.view(hangman.deal({ word: "añejo", language: "es" })))`,
  );
  expect(view).toMatchObject({ pattern: Array(5).fill(null), livesLeft: 6 });
});

test("options, helpers and refusals are as documented", () => {
  const helpers = {
    inDictionary: (word) => ["rouge", "rogue"].includes(word),
    random: () => 0.5,
    isOffensive: () => false,
  };
  const state = wordguess.deal({ word: "rouge", mode: "hard" }, helpers);
  expect(wordguess.play(state, { type: "guess", text: "zzzzz" }, helpers)).toEqual({
    state,
    refusal: { code: "not-a-word", message: "ZZZZZ is not in our dictionary." },
  });
  expect(
    anagram.view(anagram.play(anagram.deal({ word: "rouge" }), { type: "guess", text: "rogue" }, helpers).state).status,
  ).toBe("won");
  expect(hangman.view(hangman.deal({ word: "otter", lives: 3, reveal: 2 }))).toMatchObject({
    livesLeft: 3,
    hits: { length: 2 },
  });
  expect(() => anagram.deal({ word: "aaa" })).toThrow(RangeError);
  expect(() => hangman.deal({ word: "otter", lives: 11 })).toThrow(RangeError);
  expect(() => wordguess.deal({ word: "otter", mode: "brutal" })).toThrow(RangeError);
});

test("a state that was saved by 1.0.0 plays on", () => {
  const saved =
    '{"puzzle":{"lives":6,"revealed":["r"],"word":"otter","language":"en","clue":"Swims"},"moves":[{"type":"guess","text":"z"},{"type":"hint"},{"type":"hint","place":0}]}';
  const { state } = hangman.play(JSON.parse(saved), { type: "guess", text: "t" });
  expect(hangman.view(state)).toMatchObject({ pattern: ["o", "t", "t", null, "r"], misses: ["z"], clue: "Swims" });
});

const FOUR = ["otter", "heron", "stoat", "robin"];
const RUNGS = ["newt", "otter", "badger", "hamster", "hedgehog"];

test.each([
  ["quartet", quartet, FOUR],
  ["ladder", ladder, RUNGS],
])("%s is dealt words, with or without clues, and its state is plain JSON", (_name, game, [first, ...others]) => {
  let state = game.deal({ words: [{ word: first.toUpperCase(), clue: "Swims" }, ...others] });
  expect(game.view(state)).not.toHaveProperty("answers");
  expect(game.play(state, { type: "guess", text: "?" })).toEqual({
    state,
    refusal: { code: "not-letters", message: "Use letters only." },
  });
  for (const text of [first, ...others])
    ({ state } = game.play(JSON.parse(JSON.stringify(state)), { type: "guess", text }));
  expect(game.view(state)).toMatchObject({
    status: "won",
    answers: [first, ...others],
    meanings: ["Swims", ...others.map(() => "")],
  });
});

test("games of several words take a language and helpers", () => {
  const guess = (text) => ({ type: "guess", text });
  expect(quartet.view(quartet.deal({ words: ["canon", "cañon", "perro", "gatos"], language: "es" })).language).toBe(
    "es",
  );
  const helpers = { inDictionary: (word) => [...FOUR, "went"].includes(word) };
  expect(quartet.play(quartet.deal({ words: FOUR }), guess("zzzzz")).refusal).toBeUndefined();
  expect(quartet.play(quartet.deal({ words: FOUR }, helpers), guess("zzzzz"), helpers).refusal.code).toBe("not-a-word");
  const rungAfter = (given) => ladder.view(ladder.play(ladder.deal({ words: RUNGS }), guess("went"), given).state).rung;
  expect([rungAfter(), rungAfter(helpers)]).toEqual([0, 1]);
});

test.each([
  [quartet, { word: "otter" }, "words must be four different words of five letters"],
  [quartet, { words: "frog" }, "words must be four"],
  [quartet, { words: FOUR.slice(1) }, "words must be four"],
  [quartet, { words: [...FOUR, "horse"] }, "words must be four"],
  [quartet, { words: FOUR.with(1, null) }, "words must be four"],
  [quartet, { words: FOUR.with(1, { clue: "Wades" }) }, "words must be four"],
  [quartet, { words: FOUR.with(1, "cat") }, "words[1], “cat”, does not fit: words must be four"],
  [quartet, { words: FOUR.with(3, "Héron") }, "words[3], “Héron”, does not fit"],
  [ladder, { words: [] }, "of 4, 5, 6, 7 and 8 letters in that order"],
  [ladder, { words: RUNGS.toReversed() }, "words[0], “hedgehog”, does not fit"],
  [ladder, { words: RUNGS.with(1, "aaaaa") }, "words[1], “aaaaa”, does not fit: words must be five words that can be"],
])("wrong words are a RangeError that says what is needed (%#)", (game, setup, message) => {
  expect(() => game.deal(setup)).toThrow(RangeError);
  expect(() => game.deal(setup)).toThrow(message);
});
