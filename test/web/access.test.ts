import { expect, test } from "vitest";
import { createApp } from "../../src/web/app.ts";
import { assetPath } from "../../src/web/assets.ts";
import { newClient, newPupil, newServer } from "../support/server.ts";

const OPEN = [200, 200, 200];
const HIDDEN_PAGE = [200, 404, 404];
const HIDDEN = [200, 404, 401];
const ANYONE_POSTS = [303, 303, 303];

/** Every route, with its status for the owner of what it names, for another player, and for nobody; and what to send. */
const ROUTES = {
  "GET /healthz": [OPEN],
  "GET /assets/:name": [OPEN],
  "GET /api/v1/openapi.json": [OPEN],
  "POST /api/v1/players": [[201, 201, 201]],
  "GET /api/v1/stats": [[200, 200, 401]],
  "POST /api/v1/games": [[201, 201, 401], { game: "hangman" }],
  "GET /api/v1/games/:id": [HIDDEN],
  "POST /api/v1/games/:id/moves": [HIDDEN, { turn: 0, type: "give-up" }],
  "GET /api/v1/games/:id/review": [HIDDEN],
  "POST /api/v1/challenges": [[201, 201, 401], { game: "hangman", word: "cat" }],
  "DELETE /api/v1/challenges/:id": [[204, 404, 401]],
  "GET /api/v1/lists": [OPEN],
  "POST /api/v1/lists": [[201, 201, 401], ["cat"]],
  "GET /api/v1/lists/:id": [HIDDEN_PAGE],
  "DELETE /api/v1/lists/:id": [[204, 404, 401]],
  "POST /api/v1/rooms": [[201, 404, 401], { game: "hangman", list: "LIST" }],
  "PATCH /api/v1/rooms/:code": [[204, 404, 401], { state: "locked" }],
  "POST /api/v1/rooms/:code/players": [[409, 201, 401], { name: "New" }],
  "DELETE /api/v1/rooms/:code/players/:id": [[204, 404, 401]],
  "GET /api/v1/rooms/:code/events": [HIDDEN],
  "GET /api/v1/rooms/:code/results.csv": [HIDDEN],
  "POST /whiteboard": [ANYONE_POSTS, { game: "hangman", list: "LIST" }],
  "GET /whiteboard/:match": [OPEN],
  "POST /whiteboard/:match": [ANYONE_POSTS, { word: "cat" }],
  "GET /whiteboard/:match/:id": [HIDDEN_PAGE],
  "POST /whiteboard/:match/:id/moves": [[303, 404, 401], { turn: 0, type: "give-up" }],
  ...Object.fromEntries(
    [
      "",
      "wordguess",
      "hangman",
      "anagram",
      "quartet",
      "ladder",
      "spell",
      "whiteboard",
      "daily/wordguess/:date?",
      "daily/hangman/:date?",
      "daily/anagram/:date?",
      "daily/quartet/:date?",
      "daily/ladder/:date?",
      "c/:id",
      "l/:id",
      "r/:code",
      "r/:code/seat",
      "calendar/:game/:month?",
      "stats",
      "help",
      "settings",
      "data",
      "data/download",
      "challenges",
      "lists",
      "rooms",
      "join",
    ].map((path) => [`GET /${path}`, [OPEN]]),
  ),
  ...Object.fromEntries(
    [
      "games/:id",
      "games/:id/review",
      "challenges/:id",
      "lists/:id",
      "lists/:id/edit",
      "lists/:id/words.csv",
      "lists/:id/games.html",
      "lists/:id/worksheet.pdf",
      "rooms/:code",
      "rooms/:code/results",
    ].map((path) => [`GET /${path}`, [HIDDEN_PAGE]]),
  ),
  "POST /games/:id/moves": [[303, 404, 401], { turn: 0, type: "give-up" }],
  "POST /settings": [ANYONE_POSTS],
  "POST /language": [ANYONE_POSTS],
  "POST /challenges": [ANYONE_POSTS, { game: "hangman", word: "cat" }],
  "POST /challenges/:id/delete": [[303, 404, 404], { sure: "on" }],
  "POST /teacher-key": [ANYONE_POSTS],
  "POST /data/code": [OPEN],
  "POST /data/move": [[422, 422, 422], { code: "WRONG" }],
  "POST /data/delete": [ANYONE_POSTS, { sure: "on" }],
  "POST /lists": [OPEN, { text: "cat" }],
  "POST /new-list": [ANYONE_POSTS, { text: "cat" }],
  "POST /lists/:id/edit": [[303, 404, 404], { text: "cat" }],
  "POST /lists/:id/key": [[303, 404, 404]],
  "POST /lists/:id/delete": [[303, 404, 404], { sure: "on" }],
  "POST /join": [[409, 409, 303], { code: "CODE", name: "New" }],
  "POST /rooms": [[303, 404, 404], { game: "hangman", list: "LIST" }],
  "POST /rooms/:code": [[303, 404, 404], { state: "locked" }],
  "POST /rooms/:code/delete": [[303, 404, 404], { sure: "on" }],
};

test("the table names every route", () => {
  const routes = createApp({}).routes.filter(({ method }) => method !== "ALL");
  expect([...new Set(routes.map(({ method, path }) => `${method} ${path}`))].sort()).toEqual(
    Object.keys(ROUTES).sort(),
  );
});

test("each route answers its owner, another player and nobody as it should, and keeps its secrets", async () => {
  const { url, logs, store } = await newServer({ accessLog: true });
  const tokens = [];
  for (const [route, [expected, fields = {}]] of Object.entries(ROUTES)) {
    const owner = await newClient(url);
    const made = async (path, body) => (await owner("POST", path, body)).body;
    const list = (await made("/lists", ["walrus"])).id;
    const game = (await made("/games", { game: "hangman", list })).id;
    await made(`/games/${game}/moves`, { turn: 0, type: "give-up" });
    const challenge = (await made("/challenges", { game: "hangman", word: "walrus" })).id;
    const { code } = await made("/rooms", { game: "hangman", list });
    const other = await newPupil(url, code, "Other");
    tokens.push(owner.token, other.token);

    const [method, pattern] = route.split(" ");
    const id = /players/.test(pattern)
      ? other.joined.body.id
      : /\/(games|whiteboard)\//.test(pattern)
        ? game
        : /\/(c|challenges)\//.test(pattern)
          ? challenge
          : list;
    const filled = pattern
      .replace("/assets/:name", assetPath("app.en.js"))
      .replace(":id", id)
      .replace(":code", code)
      .replace(":match", "hangman__b_0_1_0_0_0_0_0")
      .replace(":game", "hangman")
      .replace(/\/:\w+\?/, "");
    const json = JSON.stringify(fields).replace("LIST", list).replace("CODE", code);
    const isApi = pattern.startsWith("/api/");
    const statuses = [];
    // The owner goes last, and so finds whatever the others might have changed.
    for (const caller of [undefined, other, owner]) {
      const reply = await fetch(url + filled + (pattern.endsWith(".pdf") ? "?game=anagram" : ""), {
        method,
        redirect: "manual",
        headers: {
          ...(isApi && { "content-type": "application/json" }),
          ...(caller && { cookie: `wordnook=${caller.token}` }),
        },
        body: method === "GET" ? undefined : isApi ? json : new URLSearchParams(JSON.parse(json)),
      });
      statuses.unshift(reply.status);
      if (caller === owner) await reply.body?.cancel();
      else expect(await reply.text(), route).not.toMatch(/walrus/i);
    }
    expect(statuses, route).toEqual(expected);
  }

  expect(logs).toContainEqual([
    "info",
    "request",
    expect.objectContaining({ route: "/rooms/:code/results", status: 404 }),
  ]);
  expect(logs.map(([, , { route }]) => route)).toContain("/api/v1/games/:id/moves");
  const kept = JSON.stringify([logs, await store.db.selectFrom("tokens").selectAll().execute()]);
  expect([...tokens, "walrus"].filter((secret) => kept.includes(secret))).toEqual([]);
  expect(logs.filter(([level]) => level === "error")).toEqual([]);
});

test("text that a database cannot hold, and a damaged form, are the caller's fault", async () => {
  const { call, url } = await newServer();
  expect((await call("GET", "/games/a%00b")).status).toBe(404);
  expect((await call("POST", "/games", { game: "hangman", list: "a\0b" })).status).toBe(404);
  const damaged = await fetch(`${url}/lists`, {
    method: "POST",
    body: "x",
    headers: { "content-type": "multipart/form-data" },
  });
  expect(damaged.status).toBe(400);
});
