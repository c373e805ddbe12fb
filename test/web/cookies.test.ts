import { decodeHTMLAttribute } from "entities";
import { expect, test } from "vitest";
import { newJar } from "../support/cookies.ts";
import { newServer } from "../support/server.ts";

test("two servers on one host each keep their player and settings, and a released cookie still works", async () => {
  const [first, second] = [await newServer(), await newServer()];
  const { id } = (await first.call("POST", "/games", { game: "hangman", lives: 3 })).body;
  const settings = encodeURIComponent(JSON.stringify({ lives: 3, touched: ["lives"] }));
  const visit = newJar({ wordnook: first.player.token, settings });
  const gameOn = async ({ url }) => (await visit(`${url}/hangman`)).game.view;

  await visit(`${second.url}/settings`, { lives: 9 });
  const other = await gameOn(second);
  expect([await gameOn(first), await gameOn(second)]).toMatchObject([
    { id, lives: 3 },
    { id: other.id, lives: 9 },
  ]);
  await visit(`${second.url}/data/delete`, { sure: "on" });
  expect((await visit(`${first.url}/games/${id}`)).status).toBe(200);
  await visit(`${first.url}/data/delete`, { sure: "on" });
  expect(visit.cookies).toEqual({});
});

/** Gives a game up, does what comes `between`, and follows the ending's link to the next word. */
async function wordAfter(visit, url, { path }, between) {
  const { html } = await visit(`${url}${path}/moves`, { turn: 0, type: "give-up" });
  await between?.();
  return (await visit(url + decodeHTMLAttribute(html.match(/href="([^"]*)">Next word/)[1]))).game;
}

test.each(["/hangman", "/hangman?list=medium", "/hangman?level=easy"])(
  "the word after %s follows a level that was changed meanwhile, and then stays there",
  async (path) => {
    const { url } = await newServer();
    const visit = newJar();
    const { game } = await visit(url + path);
    const next = await wordAfter(visit, url, game, () => visit(`${url}/settings`, { level: "hard" }));
    expect([next.source, (await wordAfter(visit, url, next)).source]).toEqual(["Hard", "Hard"]);
  },
);

test("a level that was picked after the setting was changed goes on", async () => {
  const { url } = await newServer();
  const visit = newJar();
  await visit(`${url}/settings`, { level: "hard" });
  const { game } = await visit(`${url}/anagram?list=easy`);
  expect((await wordAfter(visit, url, game)).source).toBe("Easy");
});

test("after midnight, the home page leads to a daily that was left half played", async () => {
  const { url, clock } = await newServer();
  const visit = newJar({ zone: "UTC" });
  const { game } = await visit(`${url}/daily/hangman`);
  await visit(`${url}${game.path}/moves`, { turn: 0, type: "hint" });
  await visit(`${url}/daily/anagram`);
  clock.set("2027-01-11T00:10Z");
  const links = [...(await visit(url)).html.matchAll(/href="([^"]*)">Finish yesterday/g)].map(([, href]) => href);
  expect(links).toEqual(["/daily/hangman/2027-01-10"]);
});

test("a player of the first release whose browser is Spanish keeps English words, until they choose", async () => {
  const { url, player } = await newServer();
  const spanish = { "accept-language": "es-ES" };
  const [earlier, stranger] = [newJar({ wordnook: player.token }, spanish), newJar({ wordnook: "other" }, spanish)];
  const wordsFor = async (visit) => (await visit(`${url}/daily/hangman`)).game.view.language;
  expect([await wordsFor(earlier), await wordsFor(earlier), await wordsFor(stranger)]).toEqual(["en", "en", "es"]);
  await earlier(`${url}/language`, { words: "es" });
  expect(await wordsFor(earlier)).toBe("es");
});
