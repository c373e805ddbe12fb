import { expect, test } from "vitest";
import { addDays } from "../../src/service/dates.ts";
import { findAnswer, levelList } from "../../src/words/built-in.ts";
import { CYCLE_DAYS, calendarFor, dailyEntry } from "../../src/words/daily.ts";

const dates = Array.from({ length: CYCLE_DAYS }, (_, day) => addDays("2026-01-01", day));
const wordsBy = (calendar, key) => dates.map((date) => dailyEntry(calendar, date, () => [], key).word);

test.each(["wordguess", "hangman", "anagram"])("%s has a different answer for every day of the cycle", (game) => {
  expect([...calendarFor(game).values()].filter((word) => !findAnswer(word))).toEqual([]);
  expect(new Set(wordsBy(calendarFor(game))).size).toBe(CYCLE_DAYS);
});

test.each([undefined, "a private key"])("removing a word moves no other date (key: %s)", (key) => {
  const calendar = calendarFor("wordguess");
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
  const open = wordsBy(calendarFor("wordguess"));
  const own = wordsBy(calendarFor("wordguess"), "secret");
  expect(own.toSorted()).toEqual(open.toSorted());
  expect(own.filter((word, day) => word === open[day]).length).toBeLessThan(10);
});

test("a game with no calendar draws on its pool", () => {
  const { entries } = levelList("medium");
  expect(entries).toContain(dailyEntry(calendarFor("newgame"), "2027-01-01", () => entries));
});
