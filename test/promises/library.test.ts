import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { anagram, hangman, wordguess } from "../../src/index.ts";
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
