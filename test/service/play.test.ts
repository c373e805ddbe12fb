import { expect, test } from "vitest";
import { createChallenge } from "../../src/service/challenges.ts";
import { makeMove, resumeGame, startGame, viewGame } from "../../src/service/games.ts";
import { createPlayer } from "../../src/service/players.ts";
import { statsOf } from "../../src/service/stats.ts";
import { inEnglish } from "../support/english.ts";
import { answerOf, giveUp, newService, win } from "../support/service.ts";

async function withList(...words) {
  const parts = await newService();
  const list = { id: "own", title: "Own", language: "en", kind: "own", entries: words.map((word) => ({ word })) };
  parts.service.fileLists.set("own", list);
  const start = async (game, settings) =>
    (await inEnglish(startGame(parts.service, parts.player, { game, list: "own", ...settings }))).view;
  return { ...parts, start };
}

test("a run uses up its list before any word repeats, and keeps a tally", async () => {
  const { service, player, start } = await withList("otter", "Heron", "badger");
  const ends = [];
  for (const end of [win, giveUp, win, win, win, win]) ends.push(await end(service, player, await start("hangman")));
  const answers = ends.map(({ answer }) => answer);
  for (const lap of [answers.slice(0, 3), answers.slice(3)])
    expect(lap.toSorted()).toEqual(["badger", "heron", "otter"]);
  expect(answers[3]).not.toBe(answers[2]);
  expect(ends[2].tally).toEqual({ solved: 2, failed: 1, total: 3 });
  expect(ends[3].tally).toEqual({ solved: 1, failed: 0, total: 3 });
});

test("a list of one playable word plays on", async () => {
  const { service, player, start } = await withList("ab", "aaa");
  for (let round = 0; round < 3; round++) {
    const view = await start("anagram");
    expect(view.letters).toEqual(["b", "a"]);
    await win(service, player, view);
  }
});

test("a choice that leaves no word is refused with the reason", async () => {
  const { start } = await withList("aaa", "I");
  await expect(start("anagram")).rejects.toMatchObject({ code: "no-playable-word" });
  await expect(start("hangman", { length: 7 })).rejects.toThrow(
    "The list “Own” has no 7-letter word that suits Hangman.",
  );
  await expect(start("wordguess", { list: undefined, length: 3 })).rejects.toThrow("4 to 8 letters");
});

test("the words of the list in play are accepted as guesses", async () => {
  const { service, player, start } = await withList("otter", "Priya");
  const views = [await start("wordguess"), await start("wordguess")];
  for (const { id } of views)
    expect((await makeMove(service, player, id, 0, { type: "guess", text: "priya" })).turn).toBe(1);
});

test("of two moves that race for a turn, either is taken, and its repeat gets the same reply", async () => {
  const { service, player, start } = await withList("otter");
  const { id } = await start("hangman");
  const letters = ["a", "a", "b", "b"];
  const replies = await Promise.all(
    letters.map((text) => makeMove(service, player, id, 0, { type: "guess", text }).catch(({ code }) => code)),
  );
  const view = await viewGame(service, player, id);
  expect(view.misses).toEqual([expect.stringMatching(/^[ab]$/)]);
  expect(replies).toEqual(letters.map((letter) => (letter === view.misses[0] ? view : "stale-turn")));
});

test("a game is taken up again with its settings, by another process too", async () => {
  const { service, player, location } = await newService();
  const { id } = await resumeGame(service, player, { game: "wordguess", mode: "hard" });
  const moved = await makeMove(service, player, id, 0, { type: "hint" });
  const other = await newService({ location });
  expect(await resumeGame(other.service, player, { mode: "hard", game: "wordguess" })).toEqual(moved);
  expect((await resumeGame(other.service, player, { game: "wordguess" })).id).not.toBe(id);
});

test("statistics count finished games, and wins by score", async () => {
  const { service, player, start } = await withList("otter");
  await win(
    service,
    player,
    await makeMove(service, player, (await start("wordguess")).id, 0, { type: "guess", text: "crane" }),
  );
  await giveUp(service, player, await start("wordguess"));
  await start("wordguess");
  expect((await statsOf(service, player)).wordguess).toEqual({
    played: 2,
    won: 1,
    streak: 0,
    bestStreak: 0,
    distribution: { 2: 1 },
    daily: { played: 0, won: 0, distribution: {} },
  });
});

test("a challenge is played once, in its word's alphabet, with control characters removed", async () => {
  const { service, player } = await newService();
  const challenge = await createChallenge(service, player, {
    game: "hangman",
    word: " Кош\u0007ка ",
    clue: "\u001b[2JPurrs",
  });
  const { view } = await startGame(service, player, { game: "hangman", challenge });
  expect(view.keys.flat()).toHaveLength(32);
  expect(await win(service, player, view)).toMatchObject({ answer: "кошка", clue: "[2JPurrs" });
  expect(await startGame(service, player, { game: "hangman", challenge })).toMatchObject({
    created: false,
    view: { status: "won" },
  });
});

test("deals that overlap still repeat no word", async () => {
  const { start, service } = await withList("otter", "heron", "badger", "newt");
  const views = await Promise.all(Array.from({ length: 4 }, () => start("hangman")));
  expect(new Set(await Promise.all(views.map(({ id }) => answerOf(service, id)))).size).toBe(4);
});

test("a stranger can neither see nor move in a game that is under way", async () => {
  const { service, player, start } = await withList("otter");
  const stranger = await createPlayer(service);
  const { id } = await start("hangman");
  for (const [turn, text] of ["t", "z"].entries()) {
    for (const asked of [turn, 0]) {
      const move = makeMove(service, stranger, id, asked, { type: "guess", text: "t" });
      await expect(move).rejects.toMatchObject({ code: "not-found" });
    }
    await makeMove(service, player, id, turn, { type: "guess", text });
  }
  await expect(viewGame(service, stranger, id)).rejects.toMatchObject({ code: "not-found" });
  expect(await viewGame(service, player, id)).toMatchObject({ turn: 2, hits: ["t"], misses: ["z"] });
});
