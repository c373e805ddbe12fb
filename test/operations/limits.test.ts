import { networkInterfaces } from "node:os";
import { expect, test } from "vitest";
import { USUAL_RATE_LIMIT } from "../../src/cli/program.ts";
import { serve } from "../support/cli.ts";
import { newClient, newPupil, newServer } from "../support/server.ts";

async function statusesOf(count, request) {
  const statuses = [];
  for (let index = 0; index < count; index++) statuses.push((await request(index)).status);
  return statuses;
}

test("an address past its limit is told when to come back", async () => {
  const { call, url, clock } = await newServer({ rateLimit: 3 });
  expect(await statusesOf(4, () => call("GET", "/stats"))).toEqual([200, 200, 200, 429]);
  expect((await call("GET", "/stats")).headers.get("retry-after")).toBe("60");
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  clock.instant += 60_000;
  expect((await call("GET", "/stats")).status).toBe(200);
});

test("by default, 1,000 pupils behind one address play within a minute, and one who floods stops only themselves", async () => {
  const { url, call } = await newServer({ rateLimit: USUAL_RATE_LIMIT });
  expect((await statusesOf(1300, () => call("GET", "/stats"))).at(-1)).toBe(429);
  async function playTwenty() {
    return statusesOf(20, async () => {
      const pupil = await newClient(url);
      const { id } = (await pupil("POST", "/games", { game: "hangman" })).body;
      return pupil("POST", `/games/${id}/moves`, { turn: 0, type: "guess", text: "e" });
    });
  }
  expect((await Promise.all(Array.from({ length: 50 }, playTwenty))).flat()).toEqual(Array(1000).fill(200));
  // Each moves every three seconds, and without JavaScript a move is two requests.
  expect(USUAL_RATE_LIMIT).toBeGreaterThan(1000 * 20 * 2);
});

async function openRoom(settings) {
  const server = await newServer(settings);
  const { code } = (await server.call("POST", "/rooms", { game: "hangman", list: "food" })).body;
  const visit = (path, token, form) =>
    fetch(server.url + path, {
      headers: token ? { cookie: `wordnook=${token}` } : {},
      ...(form && { method: "POST", body: new URLSearchParams(form) }),
    });
  return { ...server, code, visit };
}

test("a player who guesses codes is stopped after ten, even with the right one", async () => {
  const { url, code, player, visit } = await openRoom();
  const guesser = await newClient(url);
  const join = (guess) => guesser("POST", `/rooms/${guess}/players`, { name: "x" });
  expect((await statusesOf(11, (index) => join(`WRONG${index}`))).slice(-2)).toEqual([404, 429]);
  expect((await join(code)).status).toBe(429);
  const move = (index) => visit("/data/move", player.token, { code: `WRONG${index}` });
  expect((await statusesOf(11, move)).slice(-2)).toEqual([422, 429]);
});

test("reloads of a wrong link, and a class's slips, keep nobody out", async () => {
  const { url, code, visit } = await openRoom({ rateLimit: USUAL_RATE_LIMIT });
  expect(new Set(await statusesOf(300, () => visit("/r/WRONG")))).toEqual(new Set([404]));
  for (let pupil = 0; pupil < 34; pupil++) {
    const { token } = await newClient(url);
    await statusesOf(3, (slip) => visit("/join", token, { code: `P${pupil}S${slip}`, name: "Sam" }));
    expect((await visit("/join", token, { code, name: `Pupil ${pupil}` })).status).toBe(200);
  }
  expect((await visit(`/r/${code}`)).status).toBe(200);
});

test("one address gets 600 guesses in five minutes, however they are sent, and strangers' keep no player out", async () => {
  const { url, code, clock, visit } = await openRoom();
  const member = await newPupil(url, code, "Sam");
  const tried = async (replies) => (await Promise.all(replies)).filter(({ status }) => status === 404).length;
  expect(await tried(Array.from({ length: 300 }, (_, index) => visit(`/r/S${index}`, `made-up${index}`)))).toBe(200);
  const refused = await visit(`/r/${code}`);
  const token = refused.headers.get("set-cookie").match(/=([\w-]+)/)[1];
  expect([refused.status, (await visit("/join", token, { code, name: "Bo" })).status]).toEqual([429, 200]);

  const guessers = await Promise.all(Array.from({ length: 50 }, () => newClient(url)));
  const guesses = Array.from({ length: 500 }, (_, index) => visit(`/r/P${index}`, guessers[index % 50].token));
  expect(await tried(guesses)).toBe(400);
  expect((await visit(`/r/${code}`, member.token)).status).toBe(200);
  clock.instant += 5 * 60_000;
  expect((await visit(`/r/${code}`)).status).toBe(200);
});

test("strangers' downloads use up nobody's uploads, and no player's downloads", async () => {
  const { call, player, visit } = await openRoom({ rateLimit: USUAL_RATE_LIMIT });
  expect((await statusesOf(301, () => visit("/data/download"))).slice(-2)).toEqual([200, 429]);
  expect((await visit("/lists", undefined, { text: "otter" })).status).toBe(200);
  const { id } = (await call("POST", "/lists", "otter")).body;
  expect((await visit(`/lists/${id}/words.csv`, player.token)).status).toBe(200);
});

test.each([
  [undefined, [200, 200, 429], /^http:\/\/127/],
  ["127.0.0.1", [200, 200, 200], /^https:\/\/words\.example\/c\//],
])("with the proxy %s, forwarded headers give %j", async (trustProxy, statuses, link) => {
  const { call } = await newServer({ rateLimit: 3, trustProxy });
  const forwarded = { "x-forwarded-proto": "https", "x-forwarded-host": "words.example" };
  expect((await call("POST", "/challenges", { game: "hangman", word: "cat" }, forwarded)).body.url).toMatch(link);
  expect(
    await statusesOf(3, (index) => call("GET", "/stats", undefined, { "x-forwarded-for": `192.0.2.${index}` })),
  ).toEqual(statuses);
  // Only the last entry is the proxy's own word, and one IPv6 network is one address.
  const spoofed = (index) =>
    call("GET", "/stats", undefined, { "x-forwarded-for": `192.0.2.${index}, 2001:db8::${index}` });
  expect((await statusesOf(4, spoofed)).at(-1)).toBe(429);
});

test("serving on every interface prints the pupils' address, and links use it", async () => {
  const { url, output } = await serve(["--host", "0.0.0.0"]);
  const addresses = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  const forPupils = output.stdout.match(/network use (\S+)/)?.[1];
  expect([forPupils !== undefined, output.stdout.includes("█")]).toEqual([addresses.length > 0, addresses.length > 0]);
  const { body } = await (await newClient(url))("POST", "/rooms", { game: "hangman", list: "food" });
  expect(body.url).toBe(`${forPupils ?? url}/r/${body.code}`);
});
