import { expect, test } from "vitest";
import { PACKS } from "../../src/languages/installed.ts";
import { localDate } from "../../src/service/daily.ts";
import { startGame } from "../../src/service/games.ts";
import { createPlayer } from "../../src/service/players.ts";
import { statsOf } from "../../src/service/stats.ts";
import { giveUp, newService, win } from "../support/service.ts";

async function inNewYork() {
  const { service, clock, ...rest } = await newService();
  const player = { ...rest.player, timeZone: "America/New_York" };
  const start = async (daily) => (await startGame(service, player, { game: "wordguess", daily })).view;
  async function playOn(date, end = win) {
    clock.set(`${date}T17:00Z`);
    await end(service, player, await start(date));
  }
  async function streaks() {
    const { streak, bestStreak } = (await statsOf(service, player)).wordguess;
    return [streak, bestStreak];
  }
  return { service, clock, player, start, playOn, streaks };
}

test("the date turns at midnight on the day after the clocks change", () => {
  expect(localDate(Date.parse("2027-03-14T23:59:59-04:00"), "America/New_York")).toBe("2027-03-14");
  expect(localDate(Date.parse("2027-03-15T00:00:00-04:00"), "America/New_York")).toBe("2027-03-15");
});

test("a date is refused until it has begun somewhere", async () => {
  const { clock, start } = await inNewYork();
  clock.set("2027-01-10T09:59Z");
  await expect(start("2027-01-11")).rejects.toMatchObject({ code: "future-date" });
  clock.set("2027-01-10T10:00Z");
  expect((await start("2027-01-11")).status).toBe("playing");
  await expect(start("2026-02-30")).rejects.toMatchObject({ code: "invalid-request" });
});

test("a date has one word in every time zone and installation, and one try", async () => {
  const here = await inNewYork();
  const there = await newService();
  const tokyo = { ...(await createPlayer(there.service)), timeZone: "Asia/Tokyo" };
  const { view } = await startGame(there.service, tokyo, { game: "wordguess", daily: "2027-01-05" });
  const lost = await giveUp(here.service, here.player, await here.start("2027-01-05"));
  expect((await giveUp(there.service, tokyo, view)).answer).toBe(lost.answer);
  expect(await here.start("2027-01-05")).toEqual(lost);
});

test("a daily begun at 23:59 and finished at 00:01 counts for its own date", async () => {
  const { service, player, clock, start, playOn, streaks } = await inNewYork();
  await playOn("2027-01-09");
  clock.set("2027-01-10T23:59-05:00");
  const late = await start("2027-01-10");
  clock.set("2027-01-11T00:01-05:00");
  expect(await streaks()).toEqual([1, 1]);
  expect(await start("2027-01-11")).toMatchObject({ status: "playing", turn: 0 });
  await win(service, player, late);
  expect(await streaks()).toEqual([2, 2]);
});

test("a skipped date or a loss ends a streak, and catching up does not mend it", async () => {
  const { service, player, clock, start, playOn, streaks } = await inNewYork();
  for (const date of ["2027-01-10", "2027-01-11", "2027-01-12"]) await playOn(date);
  expect(await streaks()).toEqual([3, 3]);
  clock.set("2027-01-14T17:00Z");
  expect(await streaks()).toEqual([0, 3]);
  await playOn("2027-01-14");
  await win(service, player, await start("2027-01-13"));
  expect(await streaks()).toEqual([1, 3]);
  await playOn("2027-01-15", giveUp);
  expect(await streaks()).toEqual([0, 3]);
});

test("a look at tomorrow's puzzle does not spoil its streak", async () => {
  const { start, playOn, streaks } = await inNewYork();
  await start("2027-01-11");
  await playOn("2027-01-11");
  expect(await streaks()).toEqual([1, 1]);
});

test("with a private key, one game's word does not point to another's", async () => {
  const { service, player } = await newService({ dailyKey: "secret" });
  async function lineOf(game) {
    const { answer } = await giveUp(
      service,
      player,
      (await startGame(service, player, { game, daily: "2027-01-10" })).view,
    );
    return [...PACKS.usual.calendar(game).values()].indexOf(answer);
  }
  expect(await lineOf("hangman")).not.toBe(await lineOf("wordguess"));
});
