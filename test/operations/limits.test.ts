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

test("guessing codes is throttled, by player and by address, but not for those already in the room", async () => {
  const { url, call, player } = await newServer();
  const { code } = (await call("POST", "/rooms", { game: "hangman", list: "food" })).body;
  const [member, guesser] = [await newPupil(url, code, "Sam"), await newClient(url)];
  expect((await statusesOf(11, () => guesser("POST", "/rooms/WRONG/players", { name: "x" }))).slice(-2)).toEqual([
    404, 429,
  ]);
  expect((await guesser("POST", `/rooms/${code}/players`, { name: "x" })).status).toBe(429);
  const move = () =>
    fetch(`${url}/data/move`, {
      method: "POST",
      body: new URLSearchParams({ code: "WRONG" }),
      headers: { cookie: `wordnook=${player.token}` },
    });
  expect((await statusesOf(11, move)).slice(-2)).toEqual([422, 429]);
  expect((await statusesOf(81, () => fetch(`${url}/r/WRONG`))).slice(-2)).toEqual([404, 429]);
  expect((await fetch(`${url}/r/${code}`, { headers: { cookie: `wordnook=${member.token}` } })).status).toBe(200);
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
