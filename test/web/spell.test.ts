import { expect, test } from "vitest";
import { ViewSchema } from "../../src/web/play/api.ts";
import { CATALOGUES } from "../support/catalogues.ts";
import { read } from "../support/lists.ts";
import { newPupil, newServer } from "../support/server.ts";
import { answerOf } from "../support/service.ts";

async function open(words = ["was", "because", "friend"]) {
  const server = await newServer();
  const { call, service } = server;
  const list = (await call("POST", "/lists?language=en", words)).body.id;
  /** Plays the next word. `?` is a hint, `!` gives up, and `=` is the word. */
  async function play(texts, settings = { list }, as = call) {
    let view = (await as("POST", "/games", { game: "spell", ...settings })).body;
    const word = await answerOf(service, view.id);
    for (const text of texts) {
      expect(ViewSchema.parse(view)).toEqual(view);
      const move = { "?": { type: "hint" }, "!": { type: "give-up" } }[text] ?? {
        type: "guess",
        text: text === "=" ? word : text,
      };
      view = (await as("POST", `/games/${view.id}/moves`, { turn: view.turn, ...move })).body;
    }
    return { ...view, word };
  }
  const page = async (path, headers) =>
    (
      await fetch(server.url + path, { headers: { authorization: `Bearer ${server.player.token}`, ...headers } })
    ).text();
  return { ...server, list, play, page };
}

test("a word that was not known comes back after the others, until it is", async () => {
  const { play, page, list } = await open();
  const games = [];
  for (const texts of ["z=", "=", "?=", "zz", "=", "="]) games.push(await play(texts));
  const [first, second, third] = games.map(({ word }) => word);
  expect(games.map(({ word }) => word)).toEqual([first, second, third, first, third, first]);
  expect(games.map(({ tally }) => tally.total)).toEqual([3, 4, 4, 5, 6, 6]);

  const last = games.at(-1).id;
  expect(await page(`/games/${last}`)).toContain("All done! You got 1 of 3.");
  const retried = [await play("=", { list, retry: last }), await play("=", { list, retry: last })];
  expect(retried.map(({ word }) => word).sort()).toEqual([first, third].sort());
  expect((await play("")).tally).toEqual({ solved: 0, failed: 0, total: 3 });
});

test("a run has not ended while a word is due, and one that was left unfinished comes back too", async () => {
  const { play, page } = await open(["was", "saw"]);
  const left = await play("");
  expect(await page(`/games/${(await play("=")).id}`)).toContain("Next word");
  expect((await play("")).word).toBe(left.word);
});

test("on a level, which has no end, a word comes back after ten others", async () => {
  const { play } = await open();
  const words = [(await play("!", { level: "easy" })).word];
  while (words.length < 12) words.push((await play("=", { level: "easy" })).word);
  expect([new Set(words).size, words.at(-1)]).toEqual([11, words[0]]);
});

test("clue deals only words that have one, says so if none has, and sends no answer", async () => {
  const { call, play, list, page } = await open(["was", { word: "otter", clue: "An otter swims" }]);
  const { word, ...view } = await play("", { list, prompt: "clue" });
  expect([word, view.tally.total]).toEqual(["otter", 1]);
  expect(JSON.stringify(view) + (await page(`/games/${view.id}`))).not.toContain("otter");

  const bare = (await call("POST", "/lists?language=en", ["was"])).body.id;
  const challenge = (await call("POST", "/challenges", { game: "spell", word: "was" })).body.id;
  for (const source of [{ list: bare }, { challenge }]) {
    const { body } = await call("POST", "/games", { game: "spell", prompt: "clue", ...source });
    expect(body).toMatchObject({ code: "no-playable-word", detail: expect.stringContaining("these words have none") });
  }
});

test("Spell has no daily, and its prompt is its own", async () => {
  const { call, url } = await open();
  for (const request of [
    { game: "spell", daily: "2027-01-10" },
    { game: "hangman", prompt: "look" },
  ])
    expect((await call("POST", "/games", request)).body.code).toBe("invalid-request");
  expect((await fetch(`${url}/calendar/spell`)).status).toBe(404);
});

test("a room has its host's prompt, and its results have every misspelling", async () => {
  const { call, url, list, play, page } = await open(["don't"]);
  const { code } = (await call("POST", "/rooms", { game: "spell", list, prompt: "look" })).body;
  const pupil = await newPupil(url, code, "Ada");
  expect((await pupil("POST", "/games", { game: "spell", room: code, prompt: "hear" })).status).toBe(400);
  expect(await play(["dont", "="], { room: code }, pupil)).toMatchObject({ prompt: "look", status: "won" });
  expect(await page(`/rooms/${code}/results`)).toContain("✓ 9 (dont)");
});

test("a list's own accents have keys, though its language has none", async () => {
  const { play } = await open(["café", "naïve", "cat", "dog"]);
  expect((await play("")).keys.flat()).toEqual(expect.arrayContaining(["é", "ï"]));
});

test.each(CATALOGUES)(
  "spoken spellings and pictures are saved, and come back from the CSV in $tag",
  async ({ tag }) => {
    const entries = [
      { word: "read", spoken: "reed" },
      { word: "dog (m)", clue: "It barks", emoji: "🐕" },
    ];
    const { call, list, url, player } = await open(entries);
    expect((await call("GET", `/lists/${list}`)).body.entries).toEqual(entries);
    const headers = { authorization: `Bearer ${player.token}`, "accept-language": tag };
    const csv = await (await fetch(`${url}/lists/${list}/words.csv`, { headers })).arrayBuffer();
    expect((await read(csv)).entries).toEqual(entries);
  },
);
