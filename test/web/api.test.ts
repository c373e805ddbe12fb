import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { ViewSchema } from "../../src/web/play/api.ts";
import { GUESSING_GAMES } from "../support/games.ts";
import { client, newClient, newServer } from "../support/server.ts";
import { answerOf } from "../support/service.ts";

test.each(GUESSING_GAMES)("%s is played to its end, and each view is exactly as described", async (game) => {
  const { call, service } = await newServer();
  const started = await call("POST", "/games", { game });
  const { id } = started.body;
  const answer = await answerOf(service, id);
  const hinted = await call("POST", `/games/${id}/moves`, { turn: 0, type: "hint" });
  const won = await call("POST", `/games/${id}/moves`, { turn: 1, type: "guess", text: answer.toUpperCase() });
  expect([started.status, hinted.status, won.status]).toEqual([201, 200, 200]);
  for (const { text } of [started, hinted]) expect(text).not.toContain(`"${answer}"`);
  for (const { body } of [started, hinted, won]) expect(ViewSchema.parse(body)).toEqual(body);
  expect(won.body).toMatchObject({ status: "won", answer, turn: 2, hintsUsed: 1 });
  expect((await call("GET", `/games/${id}`)).body).toEqual(won.body);
  expect((await call("GET", "/stats")).body[game]).toMatchObject({ played: 1, won: 1 });
});

test("a repeated move is 200, a stale one 409 and a refused one 422", async () => {
  const { call, url } = await newServer();
  const challenge = await call("POST", "/challenges", { game: "hangman", word: "otter" });
  expect(challenge.body.url).toBe(`${url}/c/${challenge.body.id}`);
  const start = { game: "hangman", challenge: challenge.body.id };
  const { id } = (await call("POST", "/games", start)).body;
  async function move(turn, text) {
    const { status, body } = await call("POST", `/games/${id}/moves`, { turn, type: "guess", text });
    return [status, body.code ?? body.turn];
  }
  expect(await move(0, "a")).toEqual([200, 1]);
  expect(await move(0, "A")).toEqual([200, 1]);
  expect(await move(0, "b")).toEqual([409, "stale-turn"]);
  expect(await move(5, "b")).toEqual([409, "stale-turn"]);
  expect(await move(1, "a")).toEqual([422, "already-tried"]);
  expect(await move(1, "otter")).toEqual([200, 2]);
  expect(await move(2, "b")).toEqual([422, "game-over"]);
  expect((await call("POST", "/games", start)).status).toBe(200);
  expect((await (await newClient(url))("GET", `/games/${id}`)).status).toBe(404);
});

test.each([
  ["broken JSON", "/games", "{oops", 400, "invalid-json", "JSON"],
  ["no body", "/games", "", 400, "invalid-json", "JSON"],
  ["an oversized body", "/games", JSON.stringify({ game: "x".repeat(100_000) }), 413, "body-too-large", "16 kB"],
  ["an unknown game", "/games", { game: "chess" }, 400, "invalid-request", "game"],
  ["an unknown level", "/games", { game: "hangman", level: "brutal" }, 400, "invalid-request", "level"],
  ["too many lives", "/games", { game: "hangman", lives: 11 }, 400, "invalid-request", "lives"],
  ["too few lives", "/games", { game: "hangman", lives: 0 }, 400, "invalid-request", "“lives” must be at least 1."],
  ["half a life", "/games", { game: "hangman", lives: 1.5 }, 400, "invalid-request", "must be a whole number."],
  ["a head start in words", "/games", { game: "hangman", reveal: "some" }, 400, "invalid-request", "number, or true."],
  ["too long a head start", "/games", { game: "hangman", reveal: 99 }, 400, "invalid-request", "at most 64."],
  ["an unknown time zone", "/games", { game: "hangman", timeZone: "Mars" }, 400, "invalid-request", "Europe/London"],
  ["an unknown move", "/games/any/moves", { turn: 0, type: "pass" }, 400, "invalid-request", "guess, hint or give-up"],
  [
    "a guess with no text",
    "/games/any/moves",
    { turn: 0, type: "guess" },
    400,
    "invalid-request",
    "“text” must be text.",
  ],
  ["a list for a body", "/games", [], 400, "invalid-request", "does not have the fields"],
  [
    "two sources of words",
    "/games",
    { game: "hangman", daily: "2027-01-01", list: "food" },
    400,
    "invalid-request",
    "list",
  ],
  ["an unknown list", "/games", { game: "hangman", list: "../daily/hangman" }, 404, "not-found", "list"],
  ["a future date", "/games", { game: "hangman", daily: "2030-01-01" }, 422, "future-date", "2030-01-01"],
  ["a move in broken JSON", "/games/any/moves", "{oops", 400, "invalid-json", "JSON"],
  ["a move with no body", "/games/any/moves", "", 400, "invalid-json", "JSON"],
  ["an unknown game id", "/games/nope/moves", { turn: 0, type: "hint" }, 404, "not-found", "game"],
  ["a word that cannot be shuffled", "/challenges", { game: "anagram", word: "aaa" }, 422, "no-playable-word", "order"],
  [
    "a bad language",
    "/challenges",
    { game: "hangman", word: "cat", language: "?" },
    400,
    "invalid-request",
    "language",
  ],
])("%s is a problem that names the cause", async (_name, path, body, status, code, cause) => {
  const reply = await (await newServer()).call("POST", path, body);
  expect(reply.status).toBe(status);
  expect(reply.headers.get("content-type")).toBe("application/problem+json");
  expect(reply.body).toMatchObject({ status, code, detail: expect.stringContaining(cause) });
});

test.each([
  ["at once", true, 0],
  ["in pieces", true, 20],
  ["in chunks, at once", false, 0],
  ["in chunks and in pieces", false, 20],
])("a move whose body comes %s is read whole", async (_name, declared, pause) => {
  const { call, url, player } = await newServer();
  const challenge = (await call("POST", "/challenges", { game: "hangman", word: "niño", language: "es" })).body.id;
  const { id } = (await call("POST", "/games", { game: "hangman", challenge })).body;
  const body = Buffer.from(`\ufeff${JSON.stringify({ turn: 0, type: "guess", text: "ñ" })}`);
  const headers = { authorization: `Bearer ${player.token}`, "content-type": "application/json" };
  if (declared) headers["content-length"] = body.length;
  const sending = request(`${url}/api/v1/games/${id}/moves`, { method: "POST", headers });
  // Cut in the middle of the letter.
  sending.write(body.subarray(0, -3));
  if (pause) await sleep(pause);
  const [reply] = await once(sending.end(body.subarray(-3)), "response");
  expect(await json(reply)).toMatchObject({ pattern: [null, null, "ñ", null] });
});

test.each(["application/json;", "application/json ; charset=utf-8", "Application/JSON; charset=UTF-8"])(
  "%s is JSON",
  async (type) => {
    const { call } = await newServer();
    expect((await call("POST", "/games", { game: "hangman" }, { "content-type": type })).status).toBe(201);
  },
);

test("a body that is not sent as JSON, and a wrong token, are named", async () => {
  const { call, url } = await newServer();
  expect((await call("POST", "/games", { game: "hangman" }, { "content-type": "text/plain" })).status).toBe(415);
  for (const token of [undefined, "wrong"])
    expect((await client(url, token)("GET", "/stats")).body.code).toBe("unauthorized");
});

test("the built-in lists can be read, sorted", async () => {
  const { call } = await newServer();
  const { lists } = (await call("GET", "/lists")).body;
  expect(lists.map(({ id }) => id)).toEqual(expect.arrayContaining(["easy", "medium", "hard", "animals"]));
  for (const { id, size } of lists) {
    const words = (await call("GET", `/lists/${id}`)).body.entries.map(({ word }) => word);
    expect(words).toHaveLength(size);
    expect(words).toEqual(words.toSorted());
  }
});

test("the API describes itself, and the server its health", async () => {
  const { call, url } = await newServer();
  const { openapi, paths } = (await call("GET", "/openapi.json")).body;
  expect(openapi).toBe("3.1.0");
  expect(paths["/games/{id}/moves"].post.requestBody.required).toBe(true);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});
