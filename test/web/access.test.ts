import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.ts";
import { packed } from "../../src/jobs/packed-list.ts";
import { startGame } from "../../src/service/games.ts";
import { createLists } from "../../src/service/lists.ts";
import { createPlayer } from "../../src/service/players.ts";
import { createRoom } from "../../src/service/rooms.ts";
import { removePupil } from "../../src/service/roster.ts";
import { signInWithCard } from "../../src/service/sign-in.ts";
import { createApp } from "../../src/web/app.ts";
import { assetPath } from "../../src/web/assets.ts";
import { doHomework, newClass } from "../support/classes.ts";
import { newClient, newPupil, newServer } from "../support/server.ts";

const BUILT = JSON.parse(readFileSync("dist/standalone/built.json", "utf8"));

const OPEN = [200, 200, 200];
const HIDDEN_PAGE = [200, 404, 404];
const HIDDEN = [200, 404, 401];
const ANYONE_POSTS = [303, 303, 303];

/** Every route, with its status for the owner of what it names, for another player, and for nobody; and what to send. */
const ROUTES = {
  "GET /healthz": [OPEN],
  "GET /assets/:name": [OPEN],
  "GET /offline/assets/:file": [OPEN],
  "GET /offline/words/*": [OPEN],
  "GET /service-worker.js": [OPEN],
  "GET /manifest.webmanifest": [OPEN],
  ...Object.fromEntries(GAME_NAMES.map((game) => [`GET /embed/${game}`, [OPEN]])),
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
      "teach",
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
  "POST /batches/delete": [ANYONE_POSTS, { sure: "on" }],
  "POST /lists/:id/key": [[303, 404, 404]],
  "POST /lists/:id/delete": [[303, 404, 404], { sure: "on" }],
  "POST /join": [[409, 409, 303], { code: "CODE", name: "New" }],
  "POST /rooms": [[303, 404, 404], { game: "hangman", list: "LIST" }],
  "POST /rooms/:code": [[303, 404, 404], { state: "locked" }],
  "POST /rooms/:code/delete": [[303, 404, 404], { sure: "on" }],
};

const TEACHERS = (status) => [status, 404, 404, 404, 404, 404];
const TEACHERS_API = (status) => [status, 404, 404, 404, 401, 401];
const EVERYONE = (status) => Array(6).fill(status);
const NO_PUPIL = (status, stranger = status) => [status, status, 403, 403, stranger, stranger];
const SURE = { sure: "on" };

/**
 * Every route of a class, and those that treat a pupil unlike another player: its status for the teacher, another teacher,
 * the pupil whom it names, a classmate, a deleted pupil and nobody; and what to send.
 */
const CLASS_ROUTES = {
  "POST /api/v1/classes": [NO_PUPIL(201, 401), { name: "New", pupils: ["Di"] }],
  "DELETE /api/v1/classes/:id": [TEACHERS_API(204)],
  "POST /api/v1/classes/:id/assignments": [TEACHERS_API(201), { game: "spell", list: "easy" }],
  "GET /api/v1/classes/:id/results.csv": [TEACHERS_API(200)],
  "POST /api/v1/pupils/sign-in": [EVERYONE(422), { code: "WRONG" }],
  "GET /teach": [NO_PUPIL(200)],
  "GET /api/v1/assignments": [[200, 200, 200, 200, 401, 401]],
  "POST /api/v1/games": [[404, 404, 200, 404, 401, 401], { game: "hangman", assignment: "OPEN" }],
  "GET /api/v1/games/:id": [[404, 404, 200, 404, 401, 401]],
  "POST /api/v1/lists": [NO_PUPIL(201, 401), ["cat"]],
  "POST /api/v1/rooms": [NO_PUPIL(201, 401), { game: "spell", list: "easy" }],
  "POST /rooms": [[303, 404, 403, 403, 404, 404], { game: "spell", list: "easy", class: "CLASS" }],
  "POST /api/v1/rooms/:code/players": [[404, 404, 201, 201, 401, 401], { name: "New" }],
  "GET /r/:code": [[303, 303, 200, 200, 303, 303]],
  "GET /classes": [NO_PUPIL(200)],
  "POST /classes": [NO_PUPIL(303), { name: "New", pupils: "Di" }],
  ...Object.fromEntries(
    [
      "",
      "/words",
      "/practice.pdf",
      "/pupils",
      "/cards",
      "/pupils/:pupil",
      "/pupils/:pupil/report",
      "/assignments",
      "/assignments/:assignment",
      "/term",
      "/settings",
      "/link",
    ].map((part) => [`GET /classes/:id${part}`, [TEACHERS(200)]]),
  ),
  ...Object.fromEntries(
    Object.entries({
      "/practice": {},
      "/pupils": { pupils: "Di" },
      "/pupils/:pupil": { name: "Di" },
      "/pupils/:pupil/card": {},
      "/pupils/:pupil/delete": SURE,
      "/assignments": { game: "spell", list: "easy" },
      "/assignments/:assignment": { from: "2027-02-01" },
      "/assignments/:assignment/delete": SURE,
      "/term": { game: "spell", lists: "TERM", "for ": "0" },
      "/term/delete": SURE,
      "/settings": { name: "New" },
      "/link": SURE,
      "/link/kept": {},
      "/devices/forget": {},
      "/delete": SURE,
    }).map(([part, fields]) => [`POST /classes/:id${part}`, [TEACHERS(303), fields]]),
  ),
  "POST /classes/:id/devices": [TEACHERS(200)],
  "GET /homework": [EVERYONE(200)],
  "GET /homework/:id": [[303, 303, 200, 303, 303, 303]],
  "GET /p/:code?": [EVERYONE(303)],
  "POST /sign-in": [EVERYONE(404), { pupil: "PUPIL" }],
  "POST /sign-out": [EVERYONE(303)],
  "POST /device": [EVERYONE(422), { code: "WRONG" }],
  "POST /device/back": [EVERYONE(422), { link: "WRONG" }],
  "GET /offline/briefing": [NO_PUPIL(200)],
  "POST /offline/games": [NO_PUPIL(400)],
  "GET /data": [NO_PUPIL(200)],
  "GET /data/download": [NO_PUPIL(200)],
  "POST /data/code": [NO_PUPIL(200)],
  "POST /data/move": [NO_PUPIL(422), { code: "WRONG" }],
  "POST /data/delete": [NO_PUPIL(303), SURE],
};

/** `route` is a method and a path. */
function send(url, route, token, json) {
  const [method, path] = route.split(" ");
  const isApi = path.startsWith("/api/");
  return fetch(url + path, {
    method,
    redirect: "manual",
    headers: { ...(isApi && { "content-type": "application/json" }), ...(token && { cookie: `wordnook=${token}` }) },
    body: method === "GET" ? undefined : isApi ? json : new URLSearchParams(JSON.parse(json)),
  });
}

test("the tables name every route", () => {
  const routes = createApp({}).routes.filter(({ method }) => method !== "ALL");
  expect([...new Set(routes.map(({ method, path }) => `${method} ${path}`))].sort()).toEqual(
    Object.keys({ ...ROUTES, ...CLASS_ROUTES }).sort(),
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
      .replace(":file", BUILT.all[0])
      .replace("*", `${BUILT.words}/en/index.txt`)
      .replace(":id", id)
      .replace(":code", code)
      .replace(":match", "hangman__b_0_1_0_0_0_0_0")
      .replace(":game", "hangman")
      .replace(/\/:\w+\?/, "");
    const json = JSON.stringify(fields).replace("LIST", list).replace("CODE", code);
    const statuses = [];
    // The owner goes last, and so finds whatever the others might have changed.
    for (const caller of [undefined, other, owner]) {
      const query = pattern.endsWith(".pdf") ? "?game=anagram" : "";
      const reply = await send(url, `${method} ${filled}${query}`, caller?.token, json);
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

test("each route of a class answers its teacher, pupils and strangers as it should, and keeps its secrets", async () => {
  const { url, logs, service } = await newServer({ accessLog: true });
  for (const [route, [expected, fields = {}]] of Object.entries(CLASS_ROUTES)) {
    const [teacher, other] = [await createPlayer(service), await createPlayer(service)];
    const { id, set, pupils } = await newClass({ service, player: teacher }, "Amaranth, Ben, Gone");
    await newClass({ service, player: other }, "Stranger");
    const [pupil, classmate, deleted] = await Promise.all(
      Object.values(pupils).map(({ code }) => signInWithCard(service, code)),
    );
    await removePupil(service, pupils.Gone);
    const { Amaranth } = pupils;
    const drafts = ["walrus", "otter"].map((word) => packed({ title: "Week", language: "en", entries: [{ word }] }));
    const [{ id: list }] = await createLists(service, teacher, drafts);
    const done = await set("", { list, pupils: [Amaranth.id] });
    await doHomework(service, Amaranth, done, { walrus: ["walruss"] });
    const open = await set("", { game: "hangman", list, pupils: [Amaranth.id] });
    const { view } = await startGame(service, Amaranth, { game: "hangman", assignment: open });
    const { code } = await createRoom(service, teacher, { game: "hangman", list, class: id });

    const filled = route
      .replace("games/:id", `games/${view.id}`)
      .replace("homework/:id", `homework/${open}`)
      .replace("/:code?", "")
      .replace(/:(\w+)/g, (_, name) => ({ id, code, pupil: Amaranth.id, assignment: done })[name]);
    const json = JSON.stringify(fields).replace(
      /OPEN|CLASS|PUPIL|TERM/,
      (name) => ({ OPEN: open, CLASS: id, PUPIL: Amaranth.id, TERM: list })[name],
    );
    const statuses = [];
    for (const token of [undefined, deleted, classmate, pupil, other.token, teacher.token]) {
      const reply = await send(url, filled, token, json);
      statuses.unshift(reply.status);
      const text = await reply.text();
      if (token !== teacher.token) expect(text, route).not.toMatch(token === pupil ? /walrus/i : /walrus|Amaranth/i);
    }
    expect(statuses, route).toEqual(expected);
  }
  expect(JSON.stringify(logs)).not.toMatch(/Amaranth|walrus|"error"/);
});

test("a teacher cannot reach another's pupil or assignment through a class of their own", async () => {
  const { url, service, player } = await newServer();
  const { set, pupils } = await newClass({ service, player: await createPlayer(service) });
  const [theirs, { id }] = [await set("walrus"), await newClass({ service, player }, "Di")];
  const routes = Object.entries(CLASS_ROUTES).filter(([route]) => /:pupil|:assignment/.test(route));
  for (const [route, [, fields = {}]] of [...routes, ["GET /classes/:id/practice.pdf?pupil=:pupil", []]]) {
    const filled = route.replace(":id", id).replace(":pupil", pupils.Amy.id).replace(":assignment", theirs);
    expect((await send(url, filled, player.token, JSON.stringify(fields))).status, route).toBe(404);
  }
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
