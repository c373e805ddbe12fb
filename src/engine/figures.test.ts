import { expect, test } from "vitest";
import { puzzleNumber } from "./daily.ts";
import { placeInLap } from "./run.ts";
import { practiceOf, statsFrom } from "./stats.ts";

test.each([
  ["2025-12-31", undefined],
  ["2026-01-01", 1],
  ["2026-12-25", 359],
  ["2028-03-01", 791],
  ["2030-02-09", 1501],
])("the puzzles of %s have the number %s", (date, number) => expect(puzzleNumber(date)).toBe(number));

test.each([
  [0, 0, "playing", 1],
  [1, 0, "won", 1],
  [1, 1, "playing", 3],
  [1, 2, "lost", 3],
  [2, 1, "playing", 3],
])("with %i solved and %i failed of three, a game that is %s is number %i", (solved, failed, status, place) =>
  expect(placeInLap({ solved, failed, total: 3 }, status)).toBe(place),
);

test("dailies are counted apart, late ones too, and the rest is practice", () => {
  const outcomes = [
    { status: "won", score: 0, count: 1 },
    { status: "won", score: 3, count: 4 },
    { status: "lost", score: null, count: 3 },
  ];
  const dailies = [
    { daily: "2027-01-07", status: "won", score: 0, onTime: false },
    { daily: "2027-01-08", status: "lost", score: null, onTime: true },
    { daily: "2027-01-09", status: "won", score: 3, onTime: true },
    { daily: "2027-01-10", status: "playing", score: null, onTime: true },
  ];
  const stats = statsFrom(outcomes, dailies, "2027-01-10");
  expect(stats).toMatchObject({ played: 8, won: 5, streak: 1 });
  expect(stats.daily).toEqual({ played: 3, won: 2, distribution: { 0: 1, 3: 1 } });
  expect(practiceOf(stats)).toEqual({ played: 5, won: 3, distribution: { 3: 3 } });
  expect(practiceOf(statsFrom([], [], "2027-01-10"))).toEqual({ played: 0, won: 0, distribution: {} });
});
