import { expect, test } from "vitest";
import { DAY_MS } from "../../src/engine/daily.ts";
import { expireOldData } from "../../src/service/expiry.ts";
import { startGame } from "../../src/service/games.ts";
import { createList } from "../../src/service/lists.ts";
import {
  createPlayer,
  createTransferCode,
  forgetPlayer,
  playerWithToken,
  redeemTransferCode,
  terminalPlayer,
} from "../../src/service/players.ts";
import { createRoom, hostedRoom, joinRoom, requireRoom } from "../../src/service/rooms.ts";
import { statsOf } from "../../src/service/stats.ts";
import { newService, win } from "../support/service.ts";

test("rooms, unfinished games and idle players go when the docs say, and nothing else does", async () => {
  const { service, store, clock, player: teacher } = await newService();
  const [regular, pupil, terminal] = [
    await createPlayer(service),
    await createPlayer(service),
    await terminalPlayer(service),
  ];
  const start = async (player, more) => (await startGame(service, player, { game: "hangman", ...more })).view;
  const { id: list } = await createList(service, teacher, {
    title: "Kept",
    language: "en",
    entries: [{ word: "otter" }],
  });
  const { code } = await createRoom(service, teacher, { game: "hangman", list });
  await joinRoom(service, pupil, await requireRoom(service, code), "Sam");
  await win(service, pupil, await start(pupil, { room: code }));
  for (const player of [regular, terminal]) await win(service, player, await start(player));
  await start(regular);
  await createTransferCode(service, regular);

  const began = clock.instant;
  function expireOnDay(day) {
    clock.instant = began + day * DAY_MS;
    return expireOldData(service);
  }
  expect(await expireOnDay(29.9)).toEqual({ rooms: 0, games: 0, codes: 1, players: 0 });
  expect(await expireOnDay(30.1)).toEqual({ rooms: 1, games: 1, codes: 0, players: 1 });
  expect(await store.db.selectFrom("members").selectAll().execute()).toEqual([]);
  expect((await expireOnDay(399)).players).toBe(0);
  expect((await expireOnDay(401)).players).toBe(1);
  expect((await store.db.selectFrom("players").select("id").orderBy("id").execute()).map(({ id }) => id)).toEqual([
    teacher.id,
    "terminal",
  ]);
});

test("a transfer code lasts fifteen minutes, and merges two players who share a room and a daily", async () => {
  const { service, clock, player: old } = await newService();
  const fresh = await createPlayer(service);
  const { code } = await createRoom(service, fresh, { game: "hangman", list: "food" });
  for (const player of [old, fresh]) {
    await joinRoom(service, player, await requireRoom(service, code), player === old ? "Old" : "New");
    for (const where of [{ room: code }, { daily: "2027-01-10" }])
      await win(service, player, (await startGame(service, player, { game: "hangman", ...where })).view);
  }
  const stale = await createTransferCode(service, old);
  clock.instant += 15 * 60_000;
  await expect(redeemTransferCode(service, fresh, stale)).rejects.toMatchObject({ code: "wrong-code" });
  await redeemTransferCode(service, fresh, await createTransferCode(service, old));
  expect((await hostedRoom(service, old, code)).code).toBe(code);
  expect((await statsOf(service, old)).hangman).toMatchObject({ played: 4, streak: 1 });
});

test("after a merge, a pupil who was in a room on both devices plays on", async () => {
  const { service, player: old } = await newService();
  const fresh = await createPlayer(service);
  const { code: room } = await createRoom(service, old, { game: "hangman", list: "food", rounds: 1 });
  const deal = async (player) => (await startGame(service, player, { game: "hangman", room })).view;
  for (const player of [old, fresh])
    await joinRoom(service, player, await requireRoom(service, room), player === old ? "Old" : "New");
  await win(service, fresh, await deal(fresh));
  await redeemTransferCode(service, fresh, await createTransferCode(service, old));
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
  await redeemTransferCode(service, fresh, await createTransferCode(service, old));
  expect(await ownerOf(fresh)).toBe(old.id);
  await forgetPlayer(service, old);
  expect([await ownerOf(fresh), await ownerOf(old)]).toEqual([undefined, undefined]);
});
