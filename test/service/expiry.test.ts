import { expect, test } from "vitest";
import { DAY_MS } from "../../src/engine/daily.ts";
import { expireOldData } from "../../src/service/expiry.ts";
import { startGame } from "../../src/service/games.ts";
import { createList } from "../../src/service/lists.ts";
import { createPlayer, terminalPlayer } from "../../src/service/players.ts";
import { createRoom, requireRoom } from "../../src/service/rooms.ts";
import { joinRoom } from "../../src/service/seats.ts";
import { transferCode } from "../../src/service/transfers.ts";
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
    entries: JSON.stringify([{ word: "otter" }]),
    size: 1,
  });
  const { code } = await createRoom(service, teacher, { game: "hangman", list });
  await joinRoom(service, pupil, await requireRoom(service, code), "Sam");
  await win(service, pupil, await start(pupil, { room: code }));
  for (const player of [regular, terminal]) await win(service, player, await start(player));
  await start(regular);
  await transferCode(service, regular, regular.token);

  const began = clock.instant;
  function expireOnDay(day) {
    clock.instant = began + day * DAY_MS;
    return expireOldData(service);
  }
  expect(await expireOnDay(29.9)).toEqual({ rooms: 0, games: 0, codes: 1, classes: 0, players: 0 });
  expect(await expireOnDay(30.1)).toEqual({ rooms: 1, games: 1, codes: 0, classes: 0, players: 1 });
  expect(await store.db.selectFrom("members").selectAll().execute()).toEqual([]);
  expect((await expireOnDay(399)).players).toBe(0);
  expect((await expireOnDay(401)).players).toBe(1);
  expect((await store.db.selectFrom("players").select("id").orderBy("id").execute()).map(({ id }) => id)).toEqual([
    teacher.id,
    "terminal",
  ]);
});
