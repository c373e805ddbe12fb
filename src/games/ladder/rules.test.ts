import { expect, test } from "vitest";
import { after, english, entriesOf, seeds, stateAfter } from "../../../test/support/games.ts";
import { ladder } from "./rules.ts";

const words = ["newt", "otter", "badger", "hamster", "hedgehog"];
const WRONG = ["wnet", "wnte", "tnew", "tnwe", "ntew"];
const played = (...texts) => after(ladder, { words }, ...texts);
const sorted = (letters) => [...letters].sort().join("");

test.each(words.map((word, rung) => [rung, word]))("rung %i shows the letters of %s, and no others", (rung, word) => {
  const view = played(...words.slice(0, rung));
  expect(view).toMatchObject({ status: "playing", rung, solved: words.slice(0, rung), livesLeft: 5, tries: [] });
  expect(view.pattern).toEqual(Array(word.length).fill(null));
  for (const order of [view.letters, ...view.reshuffles]) expect(sorted(order)).toBe(sorted(word));
  expect(view).not.toHaveProperty("answers");
});

test("a shuffle is no answer", () => {
  const entries = entriesOf(words.with(0, "stop"));
  for (const context of seeds) {
    const { letters } = ladder.view(ladder.deal({ entries, language: "en" }, context));
    expect(english.inDictionary(letters.join(""))).toBe(false);
  }
});

test.each([
  ["a clean climb", words, "won", 4, 0],
  ["a wrong try and a hint", ["wnet", "newt", "?", ...words.slice(1)], "won", 4, 2],
  ["a climb on the last life", [...WRONG.slice(0, 4), ...words], "won", 4, 4],
  ["five wrong tries", WRONG, "lost", 0, 5],
  ["five slips over three rungs", ["wnet", "?", "newt", "ttoer", "otter", "?", "regdab"], "lost", 2, 5],
  ["giving up, which costs no life", ["newt", "!"], "lost", 1, 0],
])("%s: the game ends, and shows its words", (_name, texts, status, rung, livesLost) => {
  const state = stateAfter(ladder, { words }, ...texts);
  expect(ladder.view(state)).toMatchObject({ status, rung, livesLeft: 5 - livesLost, answers: words });
  expect(ladder.score(state)).toBe(livesLost);
  expect(played(...texts.slice(0, -1)).status).toBe("playing");
  for (const late of [words[rung], "?", "!"]) expect(played(...texts, late)).toEqual({ refused: "game-over" });
});

test("wrong tries are shown on their own rung only", () => {
  expect(played("WNET")).toMatchObject({ tries: ["wnet"], livesLeft: 4, last: { type: "guess", text: "wnet" } });
  expect(played("wnet", "newt")).toMatchObject({ tries: [], livesLeft: 4, last: { type: "guess", text: "newt" } });
});

test.each([
  [["nest"], { refused: "wrong-letters" }],
  [["new"], { refused: "wrong-letters" }],
  [["otter"], { refused: "wrong-letters" }],
  [["newt", "newt"], { refused: "wrong-letters" }],
  [["1234"], { refused: "not-letters" }],
  [["wnet", "WNÉT"], { refused: "already-tried", text: "wnét" }],
  [["?", "?", "?", "?"], { refused: "no-hint" }],
  [[...WRONG.slice(0, 4), "?"], { refused: "no-hint", onLastLife: true }],
  [[...WRONG.slice(0, 4), "newt", "?"], { refused: "no-hint", onLastLife: true }],
])("%j is refused", (texts, refusal) => expect(played(...texts)).toEqual(refusal));

test("another real word wins a rung, and the one that was dealt is shown until the next move", () => {
  expect(played("went")).toMatchObject({ rung: 1, solved: ["went"], intended: "newt", livesLeft: 5 });
  for (const texts of [["newt"], ["went", "?"], ["went", "otter"], ["went", "!"]])
    expect(played(...texts)).not.toHaveProperty("intended");
  const top = after(ladder, { words: words.with(4, "triangle") }, ...words.with(4, "integral"));
  expect(top).toMatchObject({ status: "won", solved: words.with(4, "integral"), intended: "triangle" });
});

test("a word of the list wins too, and the move says so, so that a replay needs no words", () => {
  const state = stateAfter(ladder, { words });
  const move = ladder.interpret(state, { type: "guess", text: "wnet" }, { inList: (word) => word === "wnet" });
  expect(move).toEqual({ type: "guess", text: "wnet", wins: true });
  expect(ladder.view({ ...state, moves: [move] }).solved).toEqual(["wnet"]);
});

test.each([
  ["Café", "en", "CAFE", ["café"]],
  ["Priy", "en", "priy", ["priy"]],
  ["yo-yo", "en", "yoyo", ["yo-yo"]],
  ["niño", "es", "niño", ["niño"]],
])("%s (%s) is solved by %s, and shown in its own spelling", (word, language, text, solved) => {
  const view = after(ladder, { words: words.with(0, word), language }, text);
  expect([view.solved, view.intended]).toEqual([solved, undefined]);
});

test("in Spanish, n is not ñ", () =>
  expect(after(ladder, { words: words.with(0, "niño"), language: "es" }, "nino").refused).toBe("wrong-letters"));

const clued = [{ word: "newt", clue: "A newt is no otter" }, { word: "otter", clue: "Eats a newt" }, ...words.slice(2)];

test("each rung's hints give its clue and then its letters, for a life each", () => {
  const hinted = (...texts) => after(ladder, { words: clued }, ...texts);
  expect(hinted()).not.toHaveProperty("clue");
  expect(hinted("?")).toMatchObject({ clue: "A ___ is no ___", livesLeft: 4, pattern: Array(4).fill(null) });
  expect(hinted("?", "?")).toMatchObject({ pattern: ["n", null, null, null], last: { letter: "n", place: 0 } });
  expect(hinted("?", "?", "newt")).not.toHaveProperty("clue");
  expect(hinted("?", "?", "newt", "?")).toMatchObject({ clue: "Eats a newt", hintsUsed: 3, livesLeft: 2 });
  expect(hinted("!").meanings).toEqual(["A newt is no otter", "Eats a newt", "", "", ""]);
});

test("a clue that is shown from the start is free, and is the current rung's", () =>
  expect(after(ladder, { words: clued, showClue: true }, "newt")).toMatchObject({ clue: "Eats a newt", livesLeft: 5 }));

test.each([
  [words.toReversed(), 0],
  [words.with(2, "stoat"), 2],
  [words.with(1, "aaaaa"), 1],
  [words.with(4, "crocodile"), 4],
])("%j is not dealt, because of word %i", (given, entry) =>
  expect(after(ladder, { words: given })).toEqual({ refused: "no-playable-word", entry }),
);

test("it takes five words", () => expect(() => after(ladder, { words: words.slice(1) })).toThrow(RangeError));
