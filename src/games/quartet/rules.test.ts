import { expect, test } from "vitest";
import { after, english, entriesOf, stateAfter } from "../../../test/support/games.ts";
import { quartet } from "./rules.ts";

const words = "otter heron stoat robin";
const WRONG = "crane slate pious dumpy fight vowel quick jazzy blimp".split(" ");
const played = (...texts) => after(quartet, { words }, ...texts);
const marksOf = ({ boards }) => boards.map(({ rows }) => rows.map(({ marks }) => marks).join(" "));
const patternsOf = ({ boards }) => boards.map(({ pattern }) => pattern.map((place) => place ?? "_").join(""));

test("a guess is marked on every open board, and a solved one takes no more rows", () => {
  const view = played("HERON", "toast");
  expect(marksOf(view)).toEqual(["wmmmw mmwwm", "ccccc", "wwwmw mmmmc", "wwmmc wcwww"]);
  expect(view.boards.map(({ solved }) => solved)).toEqual([false, true, false, false]);
  expect(view).toMatchObject({ status: "playing", guessesLeft: 7, last: { type: "guess", text: "toast" } });
});

test("a key has its own mark on each board", () => {
  const { boards } = played("heron", "toast");
  expect(boards.map(({ keyboard }) => [keyboard.o, keyboard.t])).toEqual([
    ["m", "m"],
    ["c", undefined],
    ["m", "c"],
    ["c", "w"],
  ]);
});

test.each([
  ["all four, in any order", ["robin", "otter", "stoat", "heron"], "won", 4],
  ["the last word with the last guess", [...WRONG.slice(0, 5), ...words.split(" ")], "won", 9],
  ["three words in nine guesses", [...WRONG.slice(0, 6), "otter", "heron", "stoat"], "lost", 9],
  ["nine wrong guesses", WRONG, "lost", 9],
  ["hints, which use no guess", ["?", "?", ...words.split(" ")], "won", 4],
  ["giving up", ["otter", "!"], "lost", 1],
])("%s: the game ends, and shows its words", (_name, texts, status, guesses) => {
  const state = stateAfter(quartet, { words }, ...texts);
  expect(quartet.view(state)).toMatchObject({ status, guessesLeft: 9 - guesses, answers: words.split(" ") });
  expect(quartet.score(state)).toBe(guesses);
  expect(played(...texts.slice(0, -1))).not.toHaveProperty("answers");
  for (const late of ["robin", "?", "!"]) expect(played(...texts, late)).toEqual({ refused: "game-over" });
});

test("giving up leaves solved boards solved", () =>
  expect(played("heron", "!").boards.map(({ solved }) => solved)).toEqual([false, true, false, false]));

test.each([
  [["cat"], { refused: "wrong-length", length: 5 }],
  [["otter", "badger"], { refused: "wrong-length", length: 5 }],
  [[""], { refused: "not-letters" }],
  [["ot-er"], { refused: "not-letters" }],
  [["ott\u001ber"], { refused: "not-letters" }],
  [["zzzzz"], { refused: "not-a-word", text: "zzzzz" }],
  [["otter", "zzzzz"], { refused: "not-a-word", text: "zzzzz" }],
  [["crane", "CRÂNE"], { refused: "already-tried", text: "crâne" }],
  [["otter", "otter"], { refused: "already-tried", text: "otter" }],
  [["robin", "robin"], { refused: "already-tried", text: "robin" }],
])("%j is refused", (texts, refusal) => expect(played(...texts)).toEqual(refusal));

test("one word that no dictionary has frees every board, even once it is solved", () => {
  const view = after(quartet, { words: "otter Priya stoat robin" }, "zzzzz", "priya", "qqqqq");
  expect(view.boards.map(({ rows }) => rows.length)).toEqual([3, 2, 3, 3]);
  expect(after(quartet, { words, withoutDictionary: true }, "zzzzz").turn).toBe(1);
});

test("a word of the list in play is a guess", () => {
  const lexicon = { ...english, inList: (word) => word === "priya" };
  const guess = { type: "guess", text: "priya" };
  expect(quartet.interpret(stateAfter(quartet, { words }), guess, lexicon)).toEqual(guess);
});

test("accents decide nothing unless the language says so, and a solved board shows its own", () => {
  const { boards } = after(quartet, { words: "Crème heron stoat robin" }, "creme");
  expect(boards.map(({ rows }) => rows[0].word)).toEqual(["crème", "creme", "creme", "creme"]);
  const spanish = after(quartet, { words: "cañón canon perro gatos", language: "es" }, "cañon");
  expect(marksOf(spanish).slice(0, 2)).toEqual(["ccccc", "ccwcc"]);
});

test.each([
  ["otter heron cat robin", 2],
  ["otter badger stoat robin", 1],
  ["otter heron stoat yo-yo", 3],
  ["o'clock heron stoat robin", 0],
  ["otter heron OTTER robin", 2],
  ["otter heron stoat héron", 3],
])("%s is not dealt, because of word %i", (given, entry) =>
  expect(after(quartet, { words: given })).toEqual({ refused: "no-playable-word", entry }),
);

test("it takes four words", () =>
  expect(() => quartet.deal({ entries: entriesOf("otter heron stoat"), language: "en" })).toThrow(RangeError));

const clued = [{ word: "otter", clue: "An otter is no heron" }, { word: "heron", clue: "Wades" }, "stoat", "robin"];

test("hints go to the first open board: its clue, then letters that it has not found", () => {
  const hinted = (...texts) => after(quartet, { words: clued }, ...texts);
  expect(hinted().boards.map(({ clue }) => clue)).toEqual(Array(4).fill(undefined));
  expect(hinted("otter", "?")).toMatchObject({ hinted: 1, hintsUsed: 1, boards: [{}, { clue: "Wades" }, {}, {}] });
  expect(hinted("otter", "?").last).toEqual({ type: "hint" });
  const view = hinted("otter", "?", "house", "?");
  expect(view).toMatchObject({ hinted: 1, hintsUsed: 2, last: { type: "hint", letter: "e", place: 1 } });
  expect(patternsOf(view)).toEqual(["_____", "_e___", "_____", "_____"]);
  expect(hinted("?", "crane")).not.toHaveProperty("hinted");
});

test("no hint gives a board's last letter", () => {
  const hints = Array(16).fill("?");
  expect(patternsOf(played(...hints))).toEqual(["otte_", "hero_", "stoa_", "robi_"]);
  expect(played(...hints, "?")).toEqual({ refused: "no-hint" });
});

test("a clue names no word that is still to be found, and is whole at the end", () => {
  const shown = (...texts) => after(quartet, { words: clued, showClue: true }, ...texts);
  expect(shown().boards.map(({ clue }) => clue)).toEqual(["An ___ is no ___", "Wades", undefined, undefined]);
  expect(shown("heron").boards[0].clue).toBe("An ___ is no heron");
  expect(shown("!").meanings).toEqual(["An otter is no heron", "Wades", "", ""]);
});
