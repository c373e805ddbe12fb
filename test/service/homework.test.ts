import { expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.ts";
import { packed } from "../../src/jobs/packed-list.ts";
import { requireAssignment } from "../../src/service/assignments.ts";
import { gridOf, hardestWords, practiceList, recordOf } from "../../src/service/class-results.ts";
import { expireOldData } from "../../src/service/expiry.ts";
import { makeMove, startGame } from "../../src/service/games.ts";
import { homeworkFor } from "../../src/service/homework.ts";
import { editList, removeList } from "../../src/service/lists.ts";
import { createRoom, removeRoom, requireRoom } from "../../src/service/rooms.ts";
import { joinRoom, setRemoved } from "../../src/service/seats.ts";
import { statsOf } from "../../src/service/stats.ts";
import { DAY, doHomework, newClass } from "../support/classes.ts";
import { answerOf, giveUp, newService, win } from "../support/service.ts";

async function newSchool() {
  const parts = await newService();
  parts.clock.set("2027-01-11T12:00Z");
  const owls = await newClass(parts);
  const record = async (pupil) => recordOf(parts.service, await owls.now(), pupil);
  const listed = async (pupil) => (await homeworkFor(parts.service, pupil)).homework;
  const refreshers = async (pupil) => (await listed(pupil)).filter(({ kind }) => kind === "refresher");
  return { ...parts, ...owls, ...owls.pupils, record, listed, refreshers };
}

const brief = ({ work }) =>
  work.flatMap(({ results }) => results.map(({ word, outcome, typed }) => [word, outcome, ...typed].join(" "))).sort();

test("a word that is not known comes back after the others, twice at most, and only its first go counts", async () => {
  const { service, set, Amy, record, listed } = await newSchool();
  const id = await set("said London because");
  const asked = await doHomework(service, Amy, id, { said: ["sed"], because: ["a", "b", "c", "d", "e", "f"] });
  expect([asked.slice(0, 3).sort(), asked.slice(3, 5).sort(), asked.slice(5)]).toEqual([
    ["because", "london", "said"],
    ["because", "said"],
    ["because"],
  ]);
  expect(brief(await record(Amy))).toEqual(["London known", "because missed a b c d e f", "said helped sed"]);
  expect(await listed(Amy)).toMatchObject([{ id, size: 3, asked: 3, finished: true }]);
  expect((await statsOf(service, Amy)).spell.played).toBe(0);
});

test.each(GAME_NAMES)("%s can be set, and a miss in it comes back the next week", async (game) => {
  const { service, clock, set, now, Amy, refreshers } = await newSchool();
  const id = await set("", { game, list: "easy" });
  const { view } = await startGame(service, Amy, { game, assignment: id });
  const words = (await answerOf(service, view.id)).split("\n");
  // The higher rungs were never seen.
  const missed = game === "ladder" ? words.slice(0, 1) : words;
  await giveUp(service, Amy, view);
  await doHomework(service, Amy, id, {}, game);
  const [{ cells }] = (await gridOf(service, await now())).rows;
  expect(cells).toEqual([{ size: 20, asked: 20, known: 20 - words.length }]);

  clock.instant += 7 * DAY;
  const [refresher] = await refreshers(Amy);
  expect((await doHomework(service, Amy, refresher.id, {}, refresher.game)).sort()).toEqual(missed.sort());
});

test("a word that is left is dealt again, with what was typed kept, even after a month", async () => {
  const { service, clock, set, Amy, record } = await newSchool();
  const request = { game: "spell", assignment: await set("said") };
  const dealt = await Promise.all([startGame(service, Amy, request), startGame(service, Amy, request)]);
  expect(dealt[0].view.id).toBe(dealt[1].view.id);
  const guess = () => makeMove(service, Amy, dealt[0].view.id, 0, { type: "guess", text: "sed" });
  await Promise.all([guess(), guess()]);
  clock.instant += 40 * DAY;
  await expireOldData(service);
  expect(brief(await record(Amy))).toEqual(["said missed sed"]);
  expect(await startGame(service, Amy, request)).toMatchObject({ created: false, view: { turn: 1 } });
});

test("after a very long misspelling, no more of that go is kept", async () => {
  const { service, set, Amy, record } = await newSchool();
  const long = "x".repeat(40);
  await doHomework(service, Amy, await set("said"), { said: [long, "sed"] });
  expect(brief(await record(Amy))).toEqual([`said missed ${long}`]);
});

test("a word that is only under way is no miss, and a right letter no mistake", async () => {
  const { service, clock, set, now, Amy, record, refreshers } = await newSchool();
  const { view } = await startGame(service, Amy, {
    game: "hangman",
    assignment: await set("believe", { game: "hangman" }),
  });
  for (const [turn, text] of [..."ezi"].entries()) await makeMove(service, Amy, view.id, turn, { type: "guess", text });
  clock.instant += 7 * DAY;
  expect(brief(await record(Amy))).toEqual(["believe unfinished z"]);
  expect([(await record(Amy)).toLearn, await hardestWords(service, await now()), await refreshers(Amy)]).toEqual([
    [],
    [],
    [],
  ]);
});

test("words that were missed in different games make one review", async () => {
  const { service, clock, set, Amy, refreshers } = await newSchool();
  for (const [game, word] of Object.entries({ hangman: "ox", anagram: "decimal", wordguess: "crane" }))
    await doHomework(service, Amy, await set(word, { game }), { [word]: [""] }, game);
  clock.instant += 7 * DAY;
  expect(await refreshers(Amy)).toMatchObject([{ game: "spell", size: 3 }]);
});

test("an assignment keeps its words when its list is edited or deleted, and names those that it leaves out", async () => {
  const { service, player, set, now, listOf, Amy, Ben } = await newSchool();
  const list = await listOf("zxqvw ox qwxzv");
  const id = await set("", { game: "wordguess", list });
  expect(await requireAssignment(service, await now(), id)).toMatchObject({
    words: ["zxqvw", "qwxzv"],
    leftOut: ["ox"],
  });
  await editList(service, player, list, packed({ title: "New", language: "en", entries: [{ word: "other" }] }));
  expect((await doHomework(service, Amy, id, {}, "wordguess")).sort()).toEqual(["qwxzv", "zxqvw"]);
  await removeList(service, player, list);
  expect((await doHomework(service, Ben, id, {}, "wordguess")).sort()).toEqual(["qwxzv", "zxqvw"]);
});

test("in homework, another real word is refused free, and the rules cannot be eased", async () => {
  const { service, set, Amy } = await newSchool();
  const assignment = await set("decimal", { game: "anagram" });
  const { view } = await startGame(service, Amy, { game: "anagram", assignment });
  expect(JSON.stringify(view)).not.toContain("decimal");
  await expect(makeMove(service, Amy, view.id, 0, { type: "guess", text: "medical" })).rejects.toMatchObject({
    code: "another-word",
  });
  expect((await win(service, Amy, view)).turn).toBe(1);
  const other = await set("said", { game: "hangman" });
  for (const request of [{ game: "hangman", lives: 10 }, { game: "spell" }, { game: "hangman", list: "easy" }])
    await expect(startGame(service, Amy, { ...request, assignment: other })).rejects.toMatchObject({
      code: "invalid-request",
    });
});

test("homework is seen and played only by those whom it is for, from its first day in the class's zone", async () => {
  const parts = await newSchool();
  const { service, store, clock, set, Amy, Ben, Cy, listed } = parts;
  await store.write((db) => db.updateTable("classes").set({ time_zone: "Pacific/Auckland" }).execute());
  const ids = [
    await set("one", { group: "Red" }),
    await set("two", { pupils: [Cy.id] }),
    await set("six", { from: "2027-01-13" }),
  ];
  const seen = async (pupil) => (await listed(pupil)).map(({ id }) => ids.indexOf(id));
  expect([await seen(Amy), await seen(Ben), await seen(Cy)]).toEqual([[0], [0], [1]]);
  for (const assignment of ids.slice(1))
    await expect(startGame(service, Amy, { game: "spell", assignment })).rejects.toMatchObject({ code: "not-found" });
  clock.set("2027-01-12T11:00Z");
  expect(await seen(Amy)).toEqual([0, 2]);

  const stranger = (await newClass(parts, "Di")).pupils.Di;
  await expect(set("ten", { pupils: [stranger.id] })).rejects.toMatchObject({ code: "not-found" });
  await expect(set("ten", { pupils: [] })).rejects.toMatchObject({ code: "invalid-request" });
  await expect(set("ten", { from: "2027-02-02", due: "2027-02-01" })).rejects.toMatchObject({
    fault: { code: "invalid-request/due" },
  });
  expect(await seen(Amy)).toEqual([0, 2]);
});

test("over a term, a missed word comes back less and less often, and to nobody else", async () => {
  const { service, clock, set, Amy, Ben, refreshers, record } = await newSchool();
  const id = await set("said because");
  await doHomework(service, Amy, id, { said: ["sed"] });
  await doHomework(service, Ben, id);
  const weeks = [];
  for (let week = 0; week < 26; week++, clock.instant += 7 * DAY) {
    // Two tabs.
    const [due, again] = await Promise.all([refreshers(Amy), refreshers(Amy)]);
    expect([again, await refreshers(Ben)]).toEqual([due, []]);
    for (const { id: refresher } of due) weeks.push([week, ...(await doHomework(service, Amy, refresher))].join(" "));
  }
  expect(weeks).toEqual(["1 said", "3 said", "7 said", "15 said"]);
  expect(await record(Amy)).toMatchObject({ toLearn: [], learnt: ["said"] });
});

test("a review is short, plays each word as it was set, and keeps its list's keys", async () => {
  const { service, clock, set, listOf, Amy, refreshers } = await newSchool();
  const many = "aa bb cc dd ee ff gg hh ii jj";
  const cherokee = await set("", { game: "hangman", list: await listOf("ᎠᎡᎢ ᎣᎤᎥ", { language: "chr" }) });
  const { view } = await startGame(service, Amy, { game: "hangman", assignment: cherokee });
  await giveUp(service, Amy, view);
  clock.instant += 1000;
  await doHomework(
    service,
    Amy,
    await set(many, { prompt: "look" }),
    Object.fromEntries(many.split(" ").map((word) => [word, ["x"]])),
  );
  clock.instant += 7 * DAY;
  const due = (await refreshers(Amy)).sort((a, b) => a.size - b.size);
  expect(due).toMatchObject([
    { game: "hangman", size: 1 },
    { game: "spell", size: 7, options: { prompt: "look" } },
  ]);
  expect((await startGame(service, Amy, { game: "hangman", assignment: due[0].id })).view.keys).toEqual(view.keys);
});

test("the teacher sees each week, the hardest words, and a list of anyone's misses with their clues", async () => {
  const { service, clock, set, now, listOf, Amy, Ben, record } = await newSchool();
  const entries = [{ word: "said", clue: "Spoke" }, { word: "once" }, { word: "cat" }];
  const first = await set("", { list: await listOf("", { entries }) });
  await doHomework(service, Amy, first, { said: ["sed"], once: ["wuns"] });
  await doHomework(service, Ben, first, { said: ["sayd", "sed"] });
  clock.instant += 7 * DAY;
  await set("next", { group: "Blue" });
  await set("later", { from: "2027-03-01" });

  const { weeks, rows } = await gridOf(service, await now());
  expect(weeks).toEqual(["2027-01-18", "2027-01-11"]);
  expect(rows.map(({ cells }) => cells.map((cell) => `${cell.known} ${cell.asked} ${cell.size}`))).toEqual([
    ["0 0 0", "1 3 3"],
    ["0 0 0", "2 3 3"],
    ["0 0 1", "0 0 3"],
  ]);
  expect(await hardestWords(service, await now())).toMatchObject([
    { word: "said", missed: 2, asked: 2, typed: ["sed", "sayd"], pupils: [Amy.id, Ben.id] },
    { word: "once", missed: 1, asked: 2, typed: ["wuns"], pupils: [Amy.id] },
  ]);
  expect(await hardestWords(service, await now(), "2027-01-18")).toEqual([]);
  const list = await practiceList(service, await now(), (await record(Ben)).toLearn, "Practice");
  expect(JSON.parse(list.entries)).toEqual([{ word: "said", clue: "Spoke" }]);
});

test("a class's room takes its pupils alone, under their own names, and its results outlast it", async () => {
  const parts = await newSchool();
  const { service, player, id, listOf, now, Amy, record, listed } = parts;
  const { code } = await createRoom(service, player, { game: "spell", list: await listOf("said"), class: id });
  const room = await requireRoom(service, code);
  for (const stranger of [player, (await newClass(parts, "Di")).pupils.Di])
    await expect(joinRoom(service, stranger, room, "Amy")).rejects.toMatchObject({ code: "not-found" });
  const joined = await Promise.all(["Boss", "Other"].map((name) => joinRoom(service, Amy, room, name)));
  expect(joined.map(({ member }) => member.name)).toEqual(["Amy", "Amy"]);
  const { view } = await startGame(service, Amy, { game: "spell", room: code });
  await win(service, Amy, await makeMove(service, Amy, view.id, 0, { type: "guess", text: "sed" }));
  await expect(startGame(service, Amy, { game: "spell", assignment: room.assignment })).rejects.toMatchObject({
    code: "not-found",
  });

  await setRemoved(service, player, code, joined[0].member.seat, true);
  expect((await record(Amy)).work).toEqual([]);
  await setRemoved(service, player, code, joined[0].member.seat, false);
  await removeRoom(service, player, code);
  expect([brief(await record(Amy)), await listed(Amy)]).toEqual([["said helped sed"], []]);
  expect((await gridOf(service, await now())).rows.map(({ cells: [cell] }) => cell.asked)).toEqual([1, 0, 0]);
});
