import { expect, test } from "vitest";
import { newJar } from "../support/cookies.ts";
import { newPupil, newServer } from "../support/server.ts";

const ROOM = { game: "hangman", list: "food" };
const withKey = (key) => ({ "x-teacher-key": key });

test("lists and rooms need the key, and play does not", async () => {
  const { url, call } = await newServer({ teacherKey: "chalk" });
  for (const [path, body] of [
    ["/lists", "otter"],
    ["/rooms", ROOM],
  ]) {
    for (const headers of [{}, withKey(""), withKey("cheese")])
      expect((await call("POST", path, body, headers)).body).toMatchObject({ status: 403, code: "teacher-key-needed" });
    expect((await call("POST", path, body, withKey("chalk"))).status).toBe(201);
  }
  const { code } = (await call("POST", "/rooms", ROOM, withKey("chalk"))).body;
  const pupil = await newPupil(url, code, "Sam");
  expect((await pupil("POST", "/games", { game: "hangman", room: code })).status).toBe(201);
  expect((await pupil("POST", "/challenges", { game: "hangman", word: "cat" })).status).toBe(201);
});

test("a page asks for the key once, and the browser does not keep the key itself", async () => {
  const { url } = await newServer({ teacherKey: "chalk" });
  const visit = newJar();
  const forms = [
    ["/lists", { text: "otter" }],
    ["/new-list", { text: "otter" }],
    ["/rooms", ROOM],
  ];
  const statuses = () => Promise.all(forms.map(async ([path, form]) => (await visit(url + path, form)).status));
  for (const path of ["/lists", "/rooms"]) expect((await visit(url + path)).html).toContain("Teacher key");
  expect((await visit(`${url}/teacher-key`, { key: "cheese" })).status).toBe(403);
  expect(await statuses()).toEqual([403, 403, 403]);
  expect((await visit(`${url}/teacher-key`, { key: "chalk ", next: "/rooms" })).html).toContain("Open the room");
  expect(await statuses()).toEqual([200, 200, 200]);
  expect(JSON.stringify(visit.cookies)).not.toContain("chalk");
});

test("the key cannot be guessed at speed, nor be empty", async () => {
  const { call } = await newServer({ teacherKey: "chalk" });
  for (let guess = 0; guess < 10; guess++) await call("POST", "/rooms", ROOM, withKey(`${guess}`));
  expect((await call("POST", "/rooms", ROOM, withKey("chalk"))).status).toBe(429);
  await expect(newServer({ teacherKey: "" })).rejects.toThrow("The teacher key is empty");
});
