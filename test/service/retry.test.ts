import { expect, test } from "vitest";
import { summaryWords } from "../../src/engine/run.ts";
import { packed } from "../../src/jobs/packed-list.ts";
import { createChallenge } from "../../src/service/challenges.ts";
import { makeMove, resumeGame, runSummary, startGame, viewGame } from "../../src/service/games.ts";
import { createList, editList, removeList } from "../../src/service/lists.ts";
import { createPlayer } from "../../src/service/players.ts";
import { redeemTransferCode, transferCode } from "../../src/service/transfers.ts";
import { entriesOf } from "../support/games.ts";
import { answerOf, answersOf, giveUp, newService, win } from "../support/service.ts";

const draft = (words) => packed({ title: "Week", language: "en", entries: entriesOf(words) });
const NONE_MISSED = { fault: { code: "no-playable-word/none-missed" } };
const NOT_ITS_RUN = { fault: { code: "invalid-request/retry" } };

async function withList(words, game = "hangman") {
  const { service, player } = await newService();
  const { id: list } = await createList(service, player, draft(words));
  const start = async (more, who = player) => (await startGame(service, who, { game, list, ...more })).view;

  /** Plays some puzzles, gives up those that have one of `missed`, and returns the last. */
  async function play(count, missed, more, who = player) {
    const view = await start(more, who);
    const misses = (await answersOf(service, view.id)).some((word) => missed.includes(word));
    const ended = await (misses ? giveUp : win)(service, who, view);
    return count > 1 ? play(count - 1, missed, more, who) : ended;
  }

  async function summary({ id }) {
    const run = await runSummary(service, player, id);
    return run && { ended: run.ended, solved: run.solved.flat().sort(), missed: run.missed.flat().sort() };
  }
  return { service, player, list, start, play, summary };
}

test("a run ends with a summary, and each retry deals only what the one before it missed", async () => {
  const { start, play, summary } = await withList("otter Héron badger newt");
  const missed = ["héron", "newt"];
  expect((await summary(await play(3, missed))).ended).toBe(false);
  const last = await play(1, missed);
  expect(await summary(last)).toEqual({ ended: true, solved: ["badger", "otter"], missed: ["Héron", "newt"] });

  const again = await play(2, ["newt"], { retry: last.id });
  expect(again).toMatchObject({ settings: { retry: last.id }, tally: { solved: 1, failed: 1, total: 2 } });
  expect(await summary(again)).toEqual({ ended: true, solved: ["Héron"], missed: ["newt"] });

  const third = await play(1, [], { retry: again.id });
  expect(await summary(third)).toEqual({ ended: true, solved: ["newt"], missed: [] });
  await expect(start({ retry: third.id })).rejects.toMatchObject(NONE_MISSED);
  expect(await summary(last)).toEqual({ ended: true, solved: ["badger", "otter"], missed: ["Héron", "newt"] });
});

test("a new lap has a summary of its own, and the old one can still be retried", async () => {
  const { play, summary } = await withList("otter heron");
  const last = await play(2, ["heron"]);
  expect(await summary(await play(1, []))).toMatchObject({ ended: false, solved: { length: 1 }, missed: [] });
  expect((await play(1, [], { retry: last.id })).answer).toBe("heron");
});

test("a topic has a summary, but a level, a daily and a challenge have none", async () => {
  const { service, player, play, summary } = await withList("otter");
  const topic = await play(1, [], { list: "food" });
  expect(await summary(topic)).toEqual({ ended: false, solved: [topic.answer], missed: [] });
  const challenge = await createChallenge(service, player, { game: "hangman", word: "otter" });
  for (const more of [{}, { level: "easy" }, { list: "hard" }, { daily: "2027-01-10" }, { challenge }])
    expect(await summary(await play(1, [], { list: undefined, ...more }))).toBeUndefined();
});

test("a run that was narrowed by length ends with its own words", async () => {
  const { play, summary } = await withList("otter heron newt");
  const last = await play(2, ["otter"], { length: 5 });
  expect(await summary(last)).toEqual({ ended: true, solved: ["heron"], missed: ["otter"] });
  expect((await play(1, [], { ...last.settings, retry: last.id })).answer).toBe("otter");
});

test("only a player's own game, of the same game and list, can be retried", async () => {
  const { service, player, start, play } = await withList("otter");
  const stranger = await createPlayer(service);
  const { id: retry } = await play(1, ["otter"]);
  const { id: otherList } = await createList(service, player, draft("otter"));
  const daily = await giveUp(service, player, await start({ list: undefined, daily: "2027-01-10" }));
  for (const more of [
    { retry: "none" },
    { retry: "" },
    { retry: daily.id },
    { retry, game: "anagram" },
    { retry, list: otherList },
    { retry, list: undefined },
    { retry, list: undefined, daily: "2027-01-10" },
  ])
    await expect(start(more), JSON.stringify(more)).rejects.toMatchObject(NOT_ITS_RUN);
  await expect(start({ retry }, stranger)).rejects.toMatchObject(NOT_ITS_RUN);
  await expect(runSummary(service, stranger, retry)).rejects.toMatchObject({ code: "not-found" });
});

test("an unfinished game's word is in no summary and no retry", async () => {
  const { service, player, start, play, summary } = await withList("otter heron");
  const open = await start();
  expect(await summary(open)).toEqual({ ended: false, solved: [], missed: [] });
  await expect(start({ retry: open.id })).rejects.toMatchObject(NONE_MISSED);
  const lost = await play(1, ["otter", "heron"]);
  for (const view of [open, lost])
    expect(await summary(view)).toEqual({ ended: true, solved: [], missed: [lost.answer] });

  const retried = await start({ retry: open.id });
  expect([await answerOf(service, retried.id), retried.tally.total]).toEqual([lost.answer, 1]);
  await giveUp(service, player, open);
  expect((await viewGame(service, player, retried.id)).tally.total).toBe(2);
});

test("words that have left the list are neither summed up nor retried", async () => {
  const { service, player, list, start, play, summary } = await withList("otter heron newt");
  const last = await play(3, ["heron", "newt"]);
  await editList(service, player, list, draft("otter Newt toad"));
  expect(await summary(last)).toEqual({ ended: false, solved: ["otter"], missed: ["Newt"] });
  expect(await play(1, [], { retry: last.id })).toMatchObject({ answer: "newt", tally: { total: 1 } });
  await editList(service, player, list, draft("otter"));
  await expect(start({ retry: last.id })).rejects.toMatchObject(NONE_MISSED);
});

test("a retry can be finished after its list is deleted, but has no summary and no next word", async () => {
  const { service, player, list, start, play, summary } = await withList("otter");
  const last = await play(1, ["otter"]);
  const retried = await start({ retry: last.id });
  await removeList(service, player, list);
  expect((await win(service, player, retried)).status).toBe("won");
  expect([await summary(last), await summary(retried)]).toEqual([undefined, undefined]);
  await expect(start({ retry: last.id })).rejects.toMatchObject({ code: "not-found" });
});

test("two tabs share a retry", async () => {
  const { service, player, list, start, play, summary } = await withList("otter heron newt");
  const { id: retry } = await play(3, ["heron", "newt"]);
  const tabs = await Promise.all([start({ retry }), start({ retry })]);
  expect(tabs.map(({ id }) => id)).toContain((await resumeGame(service, player, { game: "hangman", list, retry })).id);
  await win(service, player, tabs[0]);
  expect((await win(service, player, tabs[1])).tally).toEqual({ solved: 2, failed: 0, total: 2 });
  expect(await summary(tabs[0])).toEqual({ ended: true, solved: ["heron", "newt"], missed: [] });
});

test("a retry is taken up again when its level is named twice", async () => {
  const { service, player, start } = await withList("otter");
  const request = { game: "hangman", list: "easy", level: "easy" };
  const { id: retry } = await giveUp(service, player, await start(request));
  const { id } = await resumeGame(service, player, { ...request, retry });
  expect((await resumeGame(service, player, { ...request, retry })).id).toBe(id);
});

const FIVES = "otter heron stoat robin horse sheep mouse tiger llama";
const RUNGS = "newt toad otter heron badger rabbit hamster penguin hedgehog elephant frog";

test.each([
  ["quartet", FIVES],
  ["ladder", RUNGS],
])("a run of %s ends with words left over, and a missed puzzle is retried whole", async (game, words) => {
  const { service, player, start, summary } = await withList(words, game);
  const lost = await giveUp(service, player, await start());
  expect((await summary(lost)).ended).toBe(false);
  const won = await win(service, player, await start());
  expect(await runSummary(service, player, won.id)).toEqual({
    ended: true,
    solved: [won.answers],
    missed: [lost.answers],
    found: [],
  });
  const retried = await win(service, player, await start({ retry: won.id }));
  expect(retried.tally).toEqual({ solved: 1, failed: 0, total: 1 });
  expect(await summary(retried)).toEqual({ ended: true, solved: lost.answers.toSorted(), missed: [] });
});

test.each([
  ["quartet", FIVES],
  ["ladder", RUNGS],
])("a word found in a missed puzzle of %s is not one to practise", async (game, words) => {
  const { service, player, start } = await withList(words, game);
  const { id } = await start();
  const [first, ...others] = await answersOf(service, id);
  await makeMove(service, player, id, 0, { type: "guess", text: first });
  await makeMove(service, player, id, 1, { type: "give-up" });
  expect(summaryWords(await runSummary(service, player, id))).toEqual({ solved: [first], missed: others });
});

test("puzzles that have each lost a word to an edit are not retried", async () => {
  const { service, player, list, start, summary } = await withList(FIVES, "quartet");
  const lost = [await giveUp(service, player, await start()), await giveUp(service, player, await start())];
  await editList(service, player, list, draft(lost.flatMap(({ answers }) => answers.slice(1)).join(" ")));
  expect((await summary(lost[1])).missed).toEqual([]);
  await expect(start({ retry: lost[1].id })).rejects.toMatchObject(NONE_MISSED);
});

test.each([
  ["quartet", `${FIVES} zebra camel whale`, 3],
  ["ladder", RUNGS, 2],
])("deals of %s that overlap share no word", async (game, words, count) => {
  const { service, start } = await withList(words, game);
  const views = await Promise.all(Array.from({ length: count }, () => start()));
  const dealt = (await Promise.all(views.map(({ id }) => answersOf(service, id)))).flat();
  expect(dealt.toSorted()).toEqual([...new Set(dealt)].sort());
});

async function join(service, device, player) {
  await redeemTransferCode(service, device, (await transferCode(service, player, player.token)).code);
}

test("a run and its retry come along when devices are joined", async () => {
  const { service, player, play, summary } = await withList("otter heron newt");
  const device = await createPlayer(service);
  const last = await play(3, ["heron", "newt"], {}, device);
  await play(1, [], { retry: last.id }, device);
  await join(service, device, player);
  const retried = await play(1, [], { retry: last.id });
  expect(await summary(retried)).toEqual({ ended: true, solved: ["heron", "newt"], missed: [] });
});

test("where both devices played a list, one run stands, and the other has nothing left to retry", async () => {
  const { service, player, start, play, summary } = await withList("otter heron");
  const device = await createPlayer(service);
  const [kept, dropped] = [await play(2, ["otter"]), await play(2, ["heron"], {}, device)];
  const open = await start({ retry: dropped.id }, device);
  await join(service, device, player);
  expect([(await summary(kept)).missed, await summary(dropped)]).toEqual([["otter"], undefined]);
  expect(await summary(await win(service, player, open))).toEqual({ ended: true, solved: ["heron"], missed: [] });
  await expect(start({ retry: dropped.id })).rejects.toMatchObject(NONE_MISSED);
});
