import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { DAILY_GAMES } from "../../src/games/rules.ts";
import { packed } from "../../src/jobs/packed-list.ts";
import { makeMove, startGame } from "../../src/service/games.ts";
import { createList } from "../../src/service/lists.ts";
import { exportPlayer } from "../../src/service/player-data.ts";
import { createPlayer } from "../../src/service/players.ts";
import { reviewGame } from "../../src/service/reviews.ts";
import { createRoom, requireRoom } from "../../src/service/rooms.ts";
import { joinRoom } from "../../src/service/seats.ts";
import { actionOf, entriesOf } from "../support/games.ts";
import { answersOf, giveUp, newService } from "../support/service.ts";

async function withList(words) {
  const { service, player: owner } = await newService();
  const { id: list } = await createList(
    service,
    owner,
    packed({ title: "Own", language: "en", entries: entriesOf(words) }),
  );
  return { service, owner, list, player: await createPlayer(service) };
}

test.each(DAILY_GAMES)("a player's download has the words of %s only once it is over", async (game) => {
  const { service, player, list } = await withList("newt otter heron stoat robin badger hamster hedgehog");
  const { view } = await startGame(service, player, { game, list });
  const words = await answersOf(service, view.id);
  async function wordsInDownload() {
    const download = await text(await exportPlayer(service, player));
    return words.filter((word) => download.includes(word));
  }
  expect(await wordsInDownload()).toEqual([]);
  await giveUp(service, player, view);
  expect(await wordsInDownload()).toEqual(words);
});

test("the coach names a list's other words to its owner alone, in free play and in a room", async () => {
  const words = ["zxqva", "zxqvb", "zxqvc"];
  const { service, owner, player, list } = await withList(words);
  const { code: room } = await createRoom(service, owner, { game: "wordguess", list });
  await joinRoom(service, player, await requireRoom(service, room), "Sam");
  async function isToldOthers(who, where) {
    const { id } = (await startGame(service, who, { game: "wordguess", ...where })).view;
    const { answer } = await giveUp(service, who, await makeMove(service, who, id, 0, actionOf("moist")));
    const review = JSON.stringify(await reviewGame(service, who, id));
    return words.some((word) => word !== answer && review.includes(word));
  }
  // The word that it suggests may be the answer, but not twice.
  const told = async (who, where) => [await isToldOthers(who, where), await isToldOthers(who, where)].includes(true);
  expect([await told(owner, { list }), await told(player, { list }), await told(player, { room })]).toEqual([
    true,
    false,
    false,
  ]);
});
