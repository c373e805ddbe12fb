import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/service/limits.ts";
import { newJar } from "../support/cookies.ts";
import { newClient, newServer } from "../support/server.ts";

const wordFor = (number) => [...String(number)].map((digit) => "abcdefghij"[digit]).join("");
/** About 1.9 MB once stored. */
const LARGE = JSON.stringify(
  Array.from({ length: 6000 }, (_, number) => ({ word: `q${wordFor(number)}`, clue: `${"x ".repeat(145)}x` })),
);
const countOf = (replies, status) => replies.filter((reply) => reply.status === status).length;

/** Each limit falls inside a wave. Hundreds at once would outlast the database's patience on a slow machine. */
const WAVE = 60;

async function atOnce(count, request) {
  const replies = [];
  for (let first = 0; first < count; first += WAVE) {
    const wave = Array.from({ length: Math.min(WAVE, count - first) }, (_, index) => request(first + index));
    replies.push(...(await Promise.all(wave)));
  }
  return replies;
}

test("a small workbook cannot become a huge list", async () => {
  const { call } = await newServer();
  const { body } = await call("POST", "/lists", readFileSync("test/fixtures/heavy/shared-clue.xlsx"));
  expect(body).toMatchObject({ status: 413, detail: expect.stringContaining("4 MB of words and clues") });
});

test("lists are bounded in bytes, and all that is stored can be downloaded and deleted", async () => {
  const { url, call, player, store } = await newServer();
  const replies = await atOnce(13, () => call("POST", "/lists", LARGE));
  const fitting = Math.floor(LIMITS.listBytes / LARGE.length);
  expect([countOf(replies, 201), countOf(replies, 422)]).toEqual([fitting, 13 - fitting]);
  expect(replies.find(({ status }) => status === 422).body.detail).toContain("20 MB");
  await atOnce(250, () => call("POST", "/games", { game: "hangman" }));

  const download = await fetch(`${url}/data/download`, { headers: { cookie: `wordnook=${player.token}` } });
  const { lists, games } = await download.json();
  expect([download.headers.get("content-length"), lists.length, games.length]).toEqual([null, fitting, 250]);
  expect(lists[0].entries).toEqual(JSON.parse(LARGE));
  await newJar({ wordnook: player.token })(`${url}/data/delete`, { sure: "on" });
  for (const table of ["players", "games", "lists", "list_facts"])
    expect(await store.db.selectFrom(table).selectAll().execute()).toEqual([]);
});

test("a list from before the limits stays, plays, and can be made smaller, but joins no other", async () => {
  const { url, call, player, store } = await newServer();
  const { id } = (await call("POST", "/lists", "otter")).body;
  const entries = JSON.stringify([{ word: "otter", clue: "x".repeat(LIMITS.listBytes) }, { word: "ox" }]);
  await store.write(async (db) => {
    await db.updateTable("lists").set({ entries, size: 2, revision: 1 }).execute();
    await db.deleteFrom("list_facts").execute();
  });
  expect((await call("POST", "/games", { game: "wordguess", list: id })).body.tally.total).toBe(1);
  await expect.poll(() => store.db.selectFrom("list_facts").select("list_id").execute()).toEqual([{ list_id: id }]);
  expect((await call("POST", "/lists", "heron")).body.code).toBe("storage-full");

  const [visit, other] = [newJar({ wordnook: player.token }), newJar()];
  await other(`${url}/new-list`, { text: "heron" });
  const code = (await other(`${url}/data/code`, {})).html.match(/class="code">(.*?)</)[1];
  expect((await visit(`${url}/data/move`, { code })).html).toContain("20 MB");
  await visit(`${url}/lists/${id}/edit`, { text: "otter" });
  expect((await visit(`${url}/data/move`, { code })).address).toBe(`${url}/stats`);
});

test("counted limits hold when requests come together", async () => {
  const { url, call } = await newServer();
  const challenges = await atOnce(LIMITS.challenges + 20, () =>
    call("POST", "/challenges", { game: "hangman", word: "cat" }),
  );
  const rooms = await atOnce(LIMITS.rooms + 20, () =>
    call("POST", "/rooms", { game: "hangman", list: "food", rounds: 1 }),
  );
  const { code } = rooms.find(({ status }) => status === 201).body;
  const pupils = await atOnce(230, () => newClient(url));
  const joins = await atOnce(230, (index) =>
    pupils[index]("POST", `/rooms/${code}/players`, { name: `Pupil ${index}` }),
  );
  expect([challenges, rooms, joins].map((replies) => countOf(replies, 201))).toEqual([
    LIMITS.challenges,
    LIMITS.rooms,
    200,
  ]);
  expect([countOf(challenges, 422), countOf(rooms, 422), countOf(joins, 409)]).toEqual([20, 20, 30]);
});

test("games are bounded in bytes, and one under way can still be ended", async () => {
  const { call, store } = await newServer();
  const { id } = (await call("POST", "/games", { game: "hangman" })).body;
  await store.write((db) => db.updateTable("players").set({ play_bytes: LIMITS.playBytes }).execute());
  const move = async (body) => (await call("POST", `/games/${id}/moves`, body)).body;
  expect((await call("POST", "/games", { game: "hangman" })).body.code).toBe("storage-full");
  expect((await move({ turn: 0, type: "guess", text: "x".repeat(400) })).code).toBe("storage-full");
  expect((await move({ turn: 0, type: "give-up" })).status).toBe("lost");
});
