import { expect, test } from "vitest";
import { addDays, CYCLE_DAYS, dailyEntries } from "../engine/daily.ts";
import { seededRandom } from "../engine/random.ts";
import { gameNamed } from "../games/rules.ts";
import { PACKS } from "../languages/installed.ts";
import { dailySource } from "./daily.ts";
import { createService } from "./service.ts";

const dates = Array.from({ length: CYCLE_DAYS }, (_, day) => addDays("2026-01-01", day));
const sourceFor = (game, dailyKey) => dailySource(createService(undefined, { dailyKey }), game);

function wordsBy(calendar, key) {
  const source = { ...sourceFor(gameNamed("wordguess"), key), calendar };
  return dates.map((date) => dailyEntries(source, date)[0].word);
}

test.each(["wordguess", "hangman", "anagram"])("%s has a different answer for every day of the cycle", (game) => {
  expect([...PACKS.usual.calendar(game).values()].filter((word) => !PACKS.usual.findAnswer(word))).toEqual([]);
  expect(new Set(wordsBy(PACKS.usual.calendar(game))).size).toBe(CYCLE_DAYS);
});

test.each([undefined, "a private key"])("removing a word moves no other date (key: %s)", (key) => {
  const calendar = PACKS.usual.calendar("wordguess");
  const before = wordsBy(calendar, key);
  const leftTheAnswers = new Map([...calendar].map(([day, word]) => [day, word === before[40] ? "xxxxx" : word]));
  const leftTheCalendar = new Map([...calendar].filter(([, word]) => word !== before[40]));
  for (const edited of [leftTheAnswers, leftTheCalendar]) {
    const after = wordsBy(edited, key);
    expect(dates.filter((_, day) => after[day] !== before[day])).toEqual([dates[40]]);
    expect(after[40]).toHaveLength(5);
  }
});

test("a private key gives the same words in another order", () => {
  const open = wordsBy(PACKS.usual.calendar("wordguess"));
  const own = wordsBy(PACKS.usual.calendar("wordguess"), "secret");
  expect(own.toSorted()).toEqual(open.toSorted());
  expect(own.filter((word, day) => word === open[day]).length).toBeLessThan(10);
});

test("a game with no calendar draws on its pool", () => {
  const { entries } = PACKS.usual.levelList("medium");
  expect(entries).toContain(dailyEntries(sourceFor({ ...gameNamed("hangman"), name: "new" }), "2027-01-01")[0]);
});

test.each([
  ["quartet", [5, 5, 5, 5]],
  ["ladder", [4, 5, 6, 7, 8]],
])("every day of %s has its own easy and medium answers of %j letters, and can be dealt", (name, lengths) => {
  const lines = [...PACKS.usual.calendar(name).values()];
  expect(new Set(lines).size).toBe(CYCLE_DAYS);
  const faulty = lines.filter((line) => {
    const words = line.split(" ");
    const setup = { entries: words.map((word) => ({ word })), language: "en" };
    return (
      words.map(({ length }) => length).join() !== lengths.join() ||
      !words.every((word) => ["easy", "medium"].includes(PACKS.usual.findAnswer(word)?.level)) ||
      gameNamed(name).deal(setup, { ...PACKS.lexicon("en"), random: seededRandom(1) }).refused
    );
  });
  expect(faulty).toEqual([]);
});
