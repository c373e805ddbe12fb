import { expect, test } from "vitest";
import { makeMove, resumeGame, startGame } from "../../src/service/games.ts";
import { forgetPlayer } from "../../src/service/player-data.ts";
import { createPlayer, playerWithToken } from "../../src/service/players.ts";
import { scoreboardOf } from "../../src/service/room-scores.ts";
import { createRoom, hostedRoom, requireRoom } from "../../src/service/rooms.ts";
import { joinRoom } from "../../src/service/seats.ts";
import { statsOf } from "../../src/service/stats.ts";
import { redeemTransferCode, transferCode } from "../../src/service/transfers.ts";
import { giveUp, newService, win } from "../support/service.ts";

const codeOf = async (service, player) => (await transferCode(service, player, player.token)).code;

test("a transfer code lasts fifteen minutes, and merges two players who share a room and a daily", async () => {
  const { service, clock, player: old } = await newService();
  const fresh = await createPlayer(service);
  const { code } = await createRoom(service, fresh, { game: "hangman", list: "food" });
  for (const player of [old, fresh]) {
    await joinRoom(service, player, await requireRoom(service, code), player === old ? "Old" : "New");
    for (const where of [{ room: code }, { daily: "2027-01-10" }])
      await win(service, player, (await startGame(service, player, { game: "hangman", ...where })).view);
  }
  const stale = await codeOf(service, old);
  clock.instant += 15 * 60_000;
  await expect(redeemTransferCode(service, fresh, stale)).rejects.toMatchObject({ code: "wrong-code" });
  await redeemTransferCode(service, fresh, await codeOf(service, old));
  expect((await hostedRoom(service, old, code)).code).toBe(code);
  expect((await statsOf(service, old)).hangman).toMatchObject({ played: 2, streak: 1 });
  const { players } = await scoreboardOf(service, await requireRoom(service, code));
  expect(players.map(({ name, solved }) => `${name} ${solved}`)).toEqual(["Old 1", "New 1"]);
});

test("after a merge, a pupil who was in a room on both devices plays on", async () => {
  const { service, player: old } = await newService();
  const fresh = await createPlayer(service);
  const { code: room } = await createRoom(service, old, { game: "hangman", list: "food", rounds: 1 });
  const deal = async (player) => (await startGame(service, player, { game: "hangman", room })).view;
  for (const player of [old, fresh])
    await joinRoom(service, player, await requireRoom(service, room), player === old ? "Old" : "New");
  await win(service, fresh, await deal(fresh));
  await redeemTransferCode(service, fresh, await codeOf(service, old));
  expect((await deal(old)).status).toBe("playing");
});

test("a token that was just used follows its player at once through a merge, and ends with them", async () => {
  const { service, player: old } = await newService();
  const fresh = await createPlayer(service);
  const ownerOf = async ({ token }) => (await playerWithToken(service, token))?.id;
  expect([await ownerOf(fresh), await ownerOf(fresh), await ownerOf({ token: "wrong" })]).toEqual([
    fresh.id,
    fresh.id,
    undefined,
  ]);
  await redeemTransferCode(service, fresh, await codeOf(service, old));
  expect(await ownerOf(fresh)).toBe(old.id);
  await forgetPlayer(service, old);
  expect([await ownerOf(fresh), await ownerOf(old)]).toEqual([undefined, undefined]);
});

test("asking again shows the same code until it is used, and then another", async () => {
  const { service, clock, player } = await newService();
  const first = await transferCode(service, player, player.token);
  clock.instant += 5 * 60_000;
  expect(await transferCode(service, player, player.token)).toEqual({ code: first.code, minutes: 10 });
  await redeemTransferCode(service, { id: "" }, first.code);
  expect(await codeOf(service, player)).not.toBe(first.code);
});

const hints =
  (count) =>
  async (service, player, { id }) => {
    for (let turn = 0; turn < count; turn++) await makeMove(service, player, id, turn, { type: "hint" });
  };
const ON_TIME = "2027-01-10T12:00Z";
const LATE = "2027-01-13T12:00Z";

const RECORDS = [
  ["a finished game over an unfinished one", [ON_TIME, hints(2)], [LATE, giveUp], 1],
  ["one that counts for the streak over an earlier loss", [ON_TIME, giveUp], [ON_TIME, win], 1],
  ["one that counts for the streak over a late win", [ON_TIME, win], [LATE, win], 0],
  ["otherwise the one begun first", [LATE, giveUp], [LATE, win], 0],
  ["the longer of two unfinished", [ON_TIME, hints(0)], [ON_TIME, hints(2)], 1],
];

test.each(RECORDS.flatMap((row) => [0, 1].map((keeper) => [...row, keeper])))(
  "of two records of a daily there stands %s (%#)",
  async (_rule, first, second, stands, keeper) => {
    const { service, clock, player } = await newService();
    const devices = [player, await createPlayer(service)];
    const open = async (device) => (await startGame(service, device, { game: "hangman", daily: "2027-01-10" })).view;
    const views = [];
    for (const [index, [time, play]] of [first, second].entries()) {
      clock.set(time);
      await play(service, devices[index], await open(devices[index]));
      views.push(await open(devices[index]));
    }
    await redeemTransferCode(service, devices[1 - keeper], await codeOf(service, devices[keeper]));
    expect(await open(devices[keeper])).toEqual(views[stands]);
    expect((await statsOf(service, devices[keeper])).hangman.played).toBe(Number(views[stands].status !== "playing"));
  },
);

test("joining keeps a streak that the other device replayed late, and a run that only one device has", async () => {
  const { service, clock, player: phone } = await newService();
  const tablet = await createPlayer(service);
  const winDaily = async (player, daily) =>
    win(service, player, (await startGame(service, player, { game: "anagram", daily })).view);
  for (const daily of ["2027-01-10", "2027-01-11", "2027-01-12"]) {
    clock.set(`${daily}T13:00Z`);
    await winDaily(phone, daily);
  }
  await winDaily(tablet, "2027-01-11");
  const begun = await resumeGame(service, phone, { game: "hangman", list: "food" });
  await redeemTransferCode(service, phone, await codeOf(service, tablet));
  expect((await statsOf(service, tablet)).anagram).toMatchObject({ played: 3, streak: 3 });
  expect((await resumeGame(service, tablet, { game: "hangman", list: "food" })).id).toBe(begun.id);
});
