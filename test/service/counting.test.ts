import { expect, test } from "vitest";
import { boardOf } from "../../src/games/boards.ts";
import { packed } from "../../src/jobs/packed-list.ts";
import { challengeResults, createChallenge, removeChallenge } from "../../src/service/challenges.ts";
import { makeMove, resumeGame, startGame, viewGame } from "../../src/service/games.ts";
import { createList, createLists, editList, removeList } from "../../src/service/lists.ts";
import { createPlayer } from "../../src/service/players.ts";
import { statsOf } from "../../src/service/stats.ts";
import { boardText } from "../../src/ui/board.ts";
import { resultText } from "../../src/ui/result.ts";
import { say } from "../support/english.ts";
import { entriesOf } from "../support/games.ts";
import { answerOf, giveUp, newService, win } from "../support/service.ts";

const start = async (service, player, request) => (await startGame(service, player, request)).view;
const draft = (words) => packed({ title: "Week", language: "en", entries: entriesOf(words) });

test("winning tomorrow's daily early adds to the streak, whichever is played first", async () => {
  const { service, clock, player: created } = await newService();
  const player = { ...created, timeZone: "America/Los_Angeles" };
  async function streakAfter(daily) {
    await win(service, player, await start(service, player, { game: "hangman", daily }));
    return (await statsOf(service, player)).hangman.streak;
  }
  const streaks = [];
  for (const [now, daily] of [
    ["10", "10"],
    ["10", "11"],
    ["12", "13"],
    ["12", "12"],
    ["14", "14"],
  ]) {
    clock.set(`2027-01-${now}T20:00Z`);
    streaks.push(await streakAfter(`2027-01-${daily}`));
  }
  expect(streaks).toEqual([1, 2, 2, 4, 5]);
});

test("a daily takes new options until its first move", async () => {
  const { service, player } = await newService();
  const open = (game, options) => start(service, player, { game, daily: "2027-01-10", ...options });
  const { id } = await open("wordguess");
  expect(await open("wordguess", { mode: "hard" })).toMatchObject({ id, mode: "hard" });
  await open("hangman");
  const view = await open("hangman", { lives: 3 });
  await makeMove(service, player, view.id, 0, { type: "hint" });
  expect([view.lives, (await open("hangman", { lives: 10 })).lives]).toEqual([3, 3]);
});

test("turning a head start off and on shows no more letters, and does not hide that there was one", async () => {
  const { service, player } = await newService();
  const challenge = await createChallenge(service, player, { game: "hangman", word: "blackthorn" });
  const open = (reveal) => start(service, player, { game: "hangman", challenge, reveal });
  const { hits } = await open(2);
  for (const reveal of [undefined, 2, 1, 2, undefined])
    expect(await open(reveal)).toMatchObject({ hits, headStart: 2 });
  const lost = await giveUp(service, player, await open());
  expect(boardOf("hangman").status(lost, boardText(say, "hangman"))).toBe(
    "The word was BLACKTHORN. Head start: 2 letters.",
  );
});

test("a run has one tally, however it is asked for and in however many tabs", async () => {
  const { service, player } = await newService();
  const ways = [{}, { list: "medium" }, { level: "medium" }];
  const resumed = [];
  for (const way of ways) resumed.push((await resumeGame(service, player, { game: "anagram", ...way })).id);
  expect(new Set(resumed).size).toBe(1);

  const tabs = [];
  for (const way of ways) tabs.push(await start(service, player, { game: "anagram", ...way }));
  await win(service, player, tabs[2]);
  expect((await win(service, player, tabs[1])).tally.solved).toBe(2);
  expect((await viewGame(service, player, tabs[0].id)).tally.solved).toBe(2);
  expect((await makeMove(service, player, tabs[0].id, 0, { type: "hint" })).tally.solved).toBe(2);
});

test("after a list is edited, its tally counts only the words that it still has", async () => {
  const { service, player } = await newService();
  const { id: list } = await createList(service, player, draft("Otter heron stoat robin horse sheep"));
  for (let count = 0; count < 6; count++)
    await win(service, player, await start(service, player, { game: "hangman", list }));
  await editList(service, player, list, draft("Otter newt toad"));
  expect((await start(service, player, { game: "hangman", list })).tally).toEqual({ solved: 1, failed: 0, total: 3 });
});

test("a list that is deleted, and saved again by the same form, is not dealt from its earlier edit", async () => {
  const { service, clock, player } = await newService();
  for (const word of ["heron", "stoat"]) {
    const [{ id: list }] = await createLists(service, player, [draft("otter")], "ticket");
    await editList(service, player, list, draft(word));
    expect(await answerOf(service, (await start(service, player, { game: "hangman", list })).id)).toBe(word);
    await removeList(service, player, list);
    clock.instant += 1000;
  }
});

test("a challenge's setter sees the others, with their head start, and can delete it", async () => {
  const { service, player: setter } = await newService();
  const friend = await createPlayer(service);
  const challenge = await createChallenge(service, setter, { game: "hangman", word: "blackthorn" });
  await giveUp(service, setter, await start(service, setter, { game: "hangman", challenge }));
  const { id } = await win(
    service,
    friend,
    await start(service, friend, { game: "hangman", challenge, reveal: 3, lives: 9 }),
  );
  const { games } = await challengeResults(service, setter, challenge);
  expect(games.map((view) => resultText(boardOf("hangman"), view, boardText(say, "hangman")))).toEqual([
    "Solved without a miss. Head start: 3 letters. Played with 9 lives.",
  ]);
  await removeChallenge(service, setter, challenge);
  await expect(start(service, friend, { game: "hangman", challenge })).rejects.toMatchObject({ code: "not-found" });
  expect((await viewGame(service, friend, id)).status).toBe("won");
});
