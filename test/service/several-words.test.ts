import { describe, expect, test } from "vitest";
import { LEVELS } from "../../src/engine/game.ts";
import { packed } from "../../src/jobs/packed-list.ts";
import { PACKS } from "../../src/languages/installed.ts";
import { makeMove, startGame } from "../../src/service/games.ts";
import { createList, listToPlay } from "../../src/service/lists.ts";
import { createPlayer } from "../../src/service/players.ts";
import { resultsOf } from "../../src/service/room-results.ts";
import { createRoom, requireRoom } from "../../src/service/rooms.ts";
import { joinRoom } from "../../src/service/seats.ts";
import { dailiesLeft } from "../../src/service/stats.ts";
import { inEnglish } from "../support/english.ts";
import { actionOf, entriesOf } from "../support/games.ts";
import { answersOf, giveUp, newService, win } from "../support/service.ts";

async function newPlay(game, words) {
  const { service, player } = await newService();
  const entries = words && entriesOf(words);
  const list = entries && (await createList(service, player, packed({ title: "Own", language: "en", entries }))).id;
  const start = async (more, who = player) => (await inEnglish(startGame(service, who, { game, list, ...more }))).view;
  return { service, player, list, start, dealt: async (...given) => answersOf(service, (await start(...given)).id) };
}

describe.each([
  ["quartet", [5, 5, 5, 5], ["beech", "blush", "quiet", "stake"]],
  ["ladder", [4, 5, 6, 7, 8], ["bark", "mince", "cobweb", "special", "position"]],
])("%s", (game, lengths, firstDaily) => {
  test("a daily has its calendar's words for everyone, is played once, and ends with their meanings", async () => {
    const { service, player, start, dealt } = await newPlay(game);
    const daily = "2026-01-01";
    expect(await dealt({ daily }, await createPlayer(service))).toEqual(firstDaily);
    const won = await win(service, player, await start({ daily }));
    expect(won.meanings).toEqual(firstDaily.map((word) => PACKS.usual.findAnswer(word).entry.clue));
    expect(await start({ daily })).toEqual(won);
  });

  test("free play deals each level's own words", async () => {
    const { dealt } = await newPlay(game);
    for (const level of [...LEVELS, undefined]) {
      const words = await dealt({ level });
      expect(words.map(({ length }) => length)).toEqual(lengths);
      for (const word of words) expect(PACKS.usual.findAnswer(word).level).toBe(level ?? "medium");
    }
  });

  test("every topic can be played, on its own words", async () => {
    const { service, dealt } = await newPlay(game);
    for (const { id, entries } of PACKS.usual.topicLists()) {
      expect((await listToPlay(service, id)).games, id).toContain(game);
      const words = await dealt({ list: id });
      expect(words.map(({ length }) => length)).toEqual(lengths);
      expect(entries.map(({ word }) => word)).toEqual(expect.arrayContaining(words));
    }
  });
});

test.each([
  ["quartet", "Otter heron stoat priya", "ox yo-yo"],
  ["ladder", "Newt priya badger hamster hedgehog", "ox aaaa crocodile"],
])("%s plays on and on with just enough words: %s", async (game, words, others) => {
  const { service, player, list, start } = await newPlay(game, `${others} ${words}`);
  expect((await listToPlay(service, list)).games).toContain(game);
  for (let lap = 0; lap < 3; lap++) {
    const { answers, tally } = await win(service, player, await start());
    expect(answers.toSorted()).toEqual(words.toLowerCase().split(" ").sort());
    expect(tally).toEqual({ solved: 1, failed: 0, total: 1 });
  }
});

test.each([
  ["quartet", "otter heron stoat badger", "four different words of five letters"],
  ["quartet", "otter heron stoat héron", "four different words of five letters"],
  ["ladder", "newt toad otter badger hamster", "a word of each length"],
  ["ladder", "aaaa otter badger hamster hedgehog", "a word of each length"],
])("%s is not offered on %s, and is refused with the reason", async (game, words, reason) => {
  const { service, player, list, start } = await newPlay(game, words);
  expect((await listToPlay(service, list)).games).not.toContain(game);
  await expect(start()).rejects.toThrow(reason);
  await expect(inEnglish(createRoom(service, player, { game, list }))).rejects.toThrow(reason);
});

test("words that differ by an accent count once, so a lap is as long as its tally says", async () => {
  const { service, player, start } = await newPlay("quartet", "crème creme héron heron otter stoat robin horse");
  for (let lap = 0; lap < 4; lap++)
    expect((await win(service, player, await start())).tally).toEqual({ solved: 1, failed: 0, total: 1 });
});

test("a lap leaves out what is left over, and the next opens with other words than it ended on", async () => {
  const words = "otter heron stoat robin horse sheep mouse tiger llama";
  const { service, player, start } = await newPlay("quartet", words);
  const ends = [];
  for (let count = 0; count < 3; count++) ends.push(await giveUp(service, player, await start()));
  expect(ends.map(({ tally }) => `${tally.failed} of ${tally.total}`)).toEqual(["1 of 2", "2 of 2", "1 of 2"]);
  for (const two of [ends.slice(0, 2), ends.slice(1)])
    expect(new Set(two.flatMap(({ answers }) => answers)).size).toBe(8);
});

test("another word of the list wins a rung", async () => {
  const { service, player, start } = await newPlay("ladder", "Anik Kian otter badger hamster hedgehog");
  const { id } = await start();
  const [intended] = await answersOf(service, id);
  const text = intended === "anik" ? "kian" : "anik";
  expect(await makeMove(service, player, id, 0, actionOf(text))).toMatchObject({ solved: [text], intended });
});

const FOUR = "otter heron stoat robin";
const RUNGS = "newt otter badger hamster hedgehog";

test.each([
  ["quartet", FOUR, FOUR, { result: "solved", guesses: 4, points: 10 }],
  ["quartet", FOUR, `crane ? ${FOUR}`, { result: "solved", guesses: 5, hints: 1, points: 7 }],
  ["quartet", FOUR, "otter crane !", { result: "missed", points: 0, typed: ["crane"] }],
  ["ladder", RUNGS, RUNGS, { result: "solved", guesses: 5, points: 10 }],
  ["ladder", RUNGS, `wnet ${RUNGS}`, { points: 9 }],
  ["ladder", RUNGS, `? ${RUNGS}`, { hints: 1, points: 8 }],
  ["ladder", RUNGS, "? ? newt ? ? otter badger hamster hedgehog", { hints: 4, points: 3 }],
  ["ladder", RUNGS, "newt otter badger hamster hegdehog", { result: "unfinished", points: 0, typed: ["hegdehog"] }],
])("in a room of %s on %s, “%s” gives %j", async (game, words, texts, result) => {
  const { service, player, list, start } = await newPlay(game, words);
  const { code } = await createRoom(service, player, { game, list });
  const pupil = await createPlayer(service);
  await joinRoom(service, pupil, await requireRoom(service, code), "Ada");
  const { id } = await start({ list: undefined, room: code }, pupil);
  for (const [turn, text] of texts.split(" ").entries()) await makeMove(service, pupil, id, turn, actionOf(text));
  expect((await resultsOf(service, player, code)).pupils).toMatchObject([{ score: result.points, words: [result] }]);
});

test("the dailies that are left follow the one just played, and include those under way", async () => {
  const { service, player, start } = await newPlay("quartet");
  const daily = "2027-01-10";
  await win(service, player, await start({ daily }));
  await giveUp(service, player, await start({ daily, game: "hangman" }));
  await start({ daily, game: "ladder" });
  await win(service, player, await start({ daily: "2027-01-09", game: "anagram" }));
  expect(await dailiesLeft(service, player, daily, "quartet")).toEqual(["ladder", "wordguess", "anagram"]);
});
