import { expect, test } from "vitest";
import { newJar } from "../support/cookies.ts";
import { newClient, newPupil, newServer, watchRoom } from "../support/server.ts";
import { answerOf } from "../support/service.ts";

const WORDS = ["=walrus", "heron", "badger", "newt", "stoat"];

async function openRoom(more) {
  const server = await newServer();
  const list = (await server.call("POST", "/lists", JSON.stringify(WORDS))).body.id;
  const { code, ...room } = (await server.call("POST", "/rooms", { game: "hangman", list, ...more })).body;
  const deal = (pupil) => pupil("POST", "/games", { game: "hangman", room: code.toLowerCase() });
  async function playWord(pupil, solves) {
    const { id } = (await deal(pupil)).body;
    const word = await answerOf(server.service, id);
    await pupil("POST", `/games/${id}/moves`, { turn: 0, type: solves(word) ? "guess" : "give-up", text: word });
    return word;
  }
  return { ...server, list, code, room, deal, playWord };
}

test("pupils play the same words in their own order, and the board shows only counts", async () => {
  const { url, call, player, list, code, room, deal, playWord } = await openRoom();
  expect(room).toEqual({ url: `${url}/r/${code}`, rounds: 5 });
  const board = await watchRoom(url, player.token, code);
  const pupils = [await newPupil(url, code, "=1+1"), await newPupil(url, code, "Zoë")];
  await call("DELETE", `/lists/${list}`);
  const orders = [[], []];
  for (const [index, pupil] of pupils.entries()) {
    for (const _ of WORDS) orders[index].push(await playWord(pupil, (word) => word !== "newt"));
  }
  expect(orders[0]).not.toEqual(orders[1]);
  for (const order of orders) expect(order.toSorted()).toEqual(WORDS.toSorted());
  expect(await deal(pupils[0])).toMatchObject({ status: 200, body: { tally: { solved: 4, failed: 1, total: 5 } } });

  await expect.poll(() => board.players.Zoë).toMatchObject({ moves: 5, solved: 4, failed: 1, score: 40 });
  expect(board.text).toMatch(/^event: board\n/);
  expect(board.text).not.toMatch(/walrus|heron|badger|newt|stoat/);
  const { text } = await call("GET", `/rooms/${code}/results.csv`);
  expect(text).toContain("'=1+1,'=walrus,solved,1,0,10\r\n");
  expect(text).toContain("Zoë,newt,missed,0,0,0\r\n");
  expect(text.trim().split("\r\n")).toHaveLength(11);
});

test("the host locks the room, removes a player and ends it", async () => {
  const { url, call, player, code, deal } = await openRoom({ rounds: 2 });
  const board = await watchRoom(url, player.token, code);
  const [stays, goes] = [await newPupil(url, code, "Stays"), await newPupil(url, code, "Goes")];
  const games = [(await deal(stays)).body, (await deal(goes)).body];
  const hint = async (pupil, { id }) =>
    (await pupil("POST", `/games/${id}/moves`, { turn: 0, type: "hint" })).body.code;

  await call("PATCH", `/rooms/${code}`, { state: "locked" });
  expect((await newPupil(url, code, "Late")).joined.body.code).toBe("room-locked");
  expect((await stays("POST", `/rooms/${code}/players`, { name: "stays" })).body.name).toBe("Stays");
  await call("PATCH", `/rooms/${code}`, { state: "open" });
  await call("DELETE", `/rooms/${code}/players/${goes.joined.body.id}`);
  expect(await hint(goes, games[1])).toBe("removed-from-room");
  expect((await goes("POST", `/rooms/${code}/players`, { name: "Back" })).status).toBe(403);

  await call("PATCH", `/rooms/${code}`, { state: "ended" });
  expect(await hint(stays, games[0])).toBe("room-ended");
  expect((await call("PATCH", `/rooms/${code}`, { state: "open" })).body.code).toBe("room-ended");
  await expect.poll(() => [board.state, Object.keys(board.players)]).toEqual(["ended", ["Stays"]]);
  await expect.poll(() => board.ended).toBe(true);
});

test("nicknames, options and streams have their limits", async () => {
  const { url, player, code, list } = await openRoom();
  const sam = await newPupil(url, code, " Sam\u202e\n");
  expect(sam.joined).toMatchObject({ status: 201, body: { name: "Sam" } });
  for (const [name, refusal] of [
    ["SAM", "name-taken"],
    ["  ", "invalid-name"],
    ["x".repeat(33), "invalid-name"],
    ["big sh1t shit", "invalid-name"],
    ["s h i t", "invalid-name"],
    ["Ho shit", "invalid-name"],
    ["dyke", "invalid-name"],
    ["Dick Head", "invalid-name"],
    ...["Van Dyke", "Dong", "Ho", "Anh Hồ", "Dick Van Dyke"].map((name) => [name, undefined]),
  ]) {
    expect((await newPupil(url, code, name)).joined.body.code, name).toBe(refusal);
  }
  expect((await sam("POST", "/games", { game: "hangman", room: code, lives: 10 })).status).toBe(400);
  expect((await sam("POST", "/rooms", { game: "hangman", list })).status).toBe(404);
  expect((await (await newClient(url))("POST", "/games", { game: "hangman", room: code })).status).toBe(404);
  const statuses = [];
  for (let count = 0; count < 11; count++) statuses.push((await watchRoom(url, player.token, code)).status);
  expect(statuses.slice(-2)).toEqual([200, 429]);
});

const rowsIn = (html) =>
  [...html.matchAll(/<tr>(.*?)<\/tr>/g)].map(([, row]) => row.replace(/<\/t[hd]>/g, "|").replace(/<.*?>/g, ""));

test("another name on one device gets a new place, and the first name its own again", async () => {
  const { url, call, code, deal, playWord } = await openRoom();
  const tablet = await newPupil(url, code, "Ada");
  const join = (name) => tablet("POST", `/rooms/${code}/players`, { name });
  await playWord(tablet, () => true);
  const adasSecond = (await deal(tablet)).body;
  expect(await join("Bo")).toMatchObject({ status: 201, body: { name: "Bo" } });
  expect((await deal(tablet)).body.tally.solved).toBe(0);
  expect((await tablet("GET", `/games/${adasSecond.id}`)).status).toBe(404);
  expect((await newPupil(url, code, "Ada")).joined.body.code).toBe("name-taken");
  expect(await join("ada")).toMatchObject({ status: 200, body: { id: tablet.joined.body.id } });
  expect((await deal(tablet)).body).toEqual(adasSecond);
  expect((await call("GET", `/rooms/${code}/results.csv`)).text.match(/Ada,.*,solved/g)).toHaveLength(1);
});

test("pupils who delete their data stay in the results, without their names", async () => {
  const { url, call, store, code, playWord } = await openRoom({ rounds: 1 });
  const tablet = await newPupil(url, code, "Ada");
  await playWord(tablet, () => false);
  await tablet("POST", `/rooms/${code}/players`, { name: "Bo" });
  const word = await playWord(tablet, () => true);
  await newJar({ wordnook: tablet.token })(`${url}/data/delete`, { sure: "on" });
  const { text } = await call("GET", `/rooms/${code}/results.csv`);
  expect(text.replaceAll("'", "").trim().split("\r\n").slice(1)).toEqual([
    `No name,${word},missed,0,0,0`,
    `No name,${word},solved,1,0,10`,
  ]);
  expect(
    JSON.stringify(await store.db.selectFrom("members").select(["name", "name_key", "kept_for"]).execute()),
  ).not.toMatch(/ada|bo|\d/i);
});

test("a word that the class was stuck on counts as missed, with what was typed", async () => {
  const { url, player, service, code, deal } = await openRoom({ rounds: 1 });
  let word = "";
  for (const [name, text] of [
    ["Ada", "quiz"],
    ["Bo", "fizz"],
    ["Cy", "fizz"],
  ]) {
    const pupil = await newPupil(url, code, name);
    const { id } = (await deal(pupil)).body;
    await pupil("POST", `/games/${id}/moves`, { turn: 0, type: "guess", text });
    word = await answerOf(service, id);
  }
  const rows = rowsIn((await newJar({ wordnook: player.token })(`${url}/rooms/${code}/results`)).html);
  expect(rows).toEqual(expect.arrayContaining([`${word}|3|3|0|0|fizz, quiz|`, "Ada|0|0|unfinished: quiz|"]));
});

test("a removed pupil is let back as they were, even if their name was taken meanwhile", async () => {
  const { url, player, call, code, deal, playWord } = await openRoom();
  const sam = await newPupil(url, code, "Sam");
  await playWord(sam, () => true);
  await call("DELETE", `/rooms/${code}/players/${sam.joined.body.id}`);
  expect((await newPupil(url, code, "Sam")).joined.status).toBe(201);
  const host = newJar({ wordnook: player.token });
  expect((await host(`${url}/rooms/${code}`)).html.match(/<bdi>Sam/g)).toHaveLength(1);
  expect((await host(`${url}/rooms/${code}/results`)).html).toContain("Let Sam back in");
  await host(`${url}/rooms/${code}`, { restore: sam.joined.body.id });
  expect((await deal(sam)).body.tally.solved).toBe(1);
});

test("the host's form names the words that a game leaves out, and lists rooms with date and size", async () => {
  const { url, player, call, code } = await openRoom();
  const { id } = (await call("POST", "/lists", JSON.stringify(["I", "ox", "otter"]))).body;
  await newPupil(url, code, "Sam");
  const host = newJar({ wordnook: player.token, zone: "UTC" });
  for (const path of ["/rooms", `/lists/${id}`])
    expect((await host(url + path)).html).toContain("Word Guess leaves out 2 words: I, ox.");
  expect((await host(`${url}/teach`)).html).toContain("10 Jan · 1 player · open");
});
