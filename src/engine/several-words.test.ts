import { expect, test } from "vitest";
import { PACKS } from "../languages/installed.ts";
import { spellingOf } from "./alphabet.ts";
import { calendarOf, dailyEntries } from "./daily.ts";
import { deckFor, hasWordsFor } from "./lists.ts";
import { seededRandom } from "./random.ts";
import { dealAfresh, dealLap, lapLength } from "./run.ts";

/** A game that only deals. It will not take a word with a z. */
function gameOf(name, draws) {
  return {
    name,
    draws,
    builtInLengths: [4, 8],
    suits: () => true,
    deal({ entries, language }) {
      const words = entries.map(({ word }) => spellingOf(word, language));
      const entry = words.findIndex((word) => word.includes("z"));
      return entry < 0 ? { puzzle: { words, language }, moves: [] } : { refused: "no-playable-word", entry };
    },
  };
}

const fourOfFive = gameOf("four", [{ count: 4, length: 5 }]);
const rising = gameOf(
  "rising",
  [4, 5, 6, 7, 8].map((length) => ({ count: 1, length })),
);

const listOf = (words) => ({
  id: "own",
  title: "Own",
  language: "en",
  kind: "own",
  entries: words.split(" ").map((word) => ({ word })),
});
const deckOf = (game, list, choice = {}) => deckFor(PACKS, game, list, choice, seededRandom(1));
const lapOf = (deck, seed) => [...dealLap(deck, [], seededRandom(seed))].map(({ puzzle }) => puzzle.words);

test.each([
  [fourOfFive, [5, 5, 5, 5]],
  [rising, [4, 5, 6, 7, 8]],
])("a lap of $name has the lengths that it asks for, and no word twice", (game, lengths) => {
  const lap = lapOf(deckOf(game, PACKS.usual.levelList("medium"), { level: "medium" }), 1);
  expect(lap.length).toBeGreaterThan(100);
  expect(new Set(lap.map((words) => words.map(({ length }) => length).join()))).toEqual(new Set([lengths.join()]));
  expect(new Set(lap.flat()).size).toBe(lap.flat().length);
});

test("a word that the game will not take costs no other word its place", () => {
  const deck = deckOf(fourOfFive, listOf("zebra otter heron pizza stoat Robin ox"));
  for (let seed = 0; seed < 30; seed++) {
    expect(lapOf(deck, seed).map((words) => words.toSorted())).toEqual([["heron", "otter", "robin", "stoat"]]);
  }
});

test("a new lap begins when too few words are left, and not with those that ended the last", () => {
  const deck = deckOf(fourOfFive, listOf("otter heron stoat robin horse sheep mouse tiger llama"));
  const random = seededRandom(2);
  const played = [...dealLap(deck, [], random)].flatMap(({ puzzle }) => puzzle.words);
  expect([lapLength(deck), played.length]).toEqual([2, 8]);
  played.push(...dealAfresh(deck, played.slice(-4), random).puzzle.words);
  expect([new Set(played.slice(0, 8)).size, new Set(played.slice(4)).size]).toEqual([8, 8]);
});

test.each([
  [fourOfFive, "otter heron stoat", false],
  [fourOfFive, "otter heron ox stoat robin", true],
  [rising, "newt otter badger hamster", false],
  [rising, "newt otter badger hamster hedgehog", true],
])("whether a list is enough for a puzzle (%#)", (game, words, enough) => {
  const list = listOf(words);
  expect([hasWordsFor(PACKS, game, list), lapLength(deckOf(game, list)) > 0]).toEqual([enough, enough]);
  expect(dealAfresh(deckOf(game, list), [], seededRandom(1)) !== undefined).toBe(enough);
});

test("a calendar's line may have several words, and a day that has lost one borrows a whole other day", () => {
  const source = {
    calendar: calendarOf(["2027-01-01 newt otter", "2027-01-02 frog gone", "2027-01-03 toad gone"]),
    findEntry: (word) => (word === "gone" || !word ? undefined : { word }),
    spare: () => deckOf(fourOfFive, listOf("otter heron stoat robin horse")).piles,
    rank: (label) => label.charCodeAt(11),
  };
  const wordsOn = (date, more) => dailyEntries({ ...source, ...more }, date).map(({ word }) => word);
  for (const date of ["2027-01-01", "2027-01-02"]) expect(wordsOn(date)).toEqual(["newt", "otter"]);
  expect(wordsOn("2027-01-01", { calendar: new Map() })).toEqual(["heron", "horse", "otter", "robin"]);
});
