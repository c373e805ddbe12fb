import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DAILY_GAMES, GAME_NAMES } from "../../src/games/rules.ts";
import { aboutGame, gameTitle } from "../../src/languages/wording.ts";
import { newPage } from "../support/browser.ts";
import { CATALOGUES } from "../support/catalogues.ts";
import { say } from "../support/english.ts";
import { newServer } from "../support/server.ts";

/** All that a page loads, and its gzipped size by kind. */
async function weighed(page, path) {
  const replies = [];
  page.on("response", (reply) => replies.push(reply));
  await page.goto(path, { waitUntil: "networkidle" });
  const sizes = {};
  for (const reply of replies) {
    const type = reply.request().resourceType();
    const body = await reply.body();
    sizes[type] = (sizes[type] ?? 0) + (type === "font" ? body : gzipSync(body)).length;
  }
  return { replies, sizes, script: await replies.find((reply) => reply.request().resourceType() === "script").text() };
}

test.each(GAME_NAMES)(
  "the %s page is within its budget, holds no rules and no other game, and asks nothing of anyone else",
  async (game) => {
    const { url } = await newServer();
    const { replies, sizes, script } = await weighed(await newPage(url), `/${game}`);
    for (const reply of replies) {
      const type = reply.request().resourceType();
      expect(new URL(reply.url()).origin).toBe(url);
      expect(reply.headers()["content-encoding"]).toMatch(/br|gzip/);
      expect(reply.headers()["cache-control"]).toMatch(type === "document" ? "no-store" : "immutable");
    }
    const others = DAILY_GAMES.filter((other) => other !== game).map((other) => gameTitle(say, other, true));
    const unneeded = ["no-playable-word", aboutGame(say, game).summary, say.home.title, ...others];
    expect([gameTitle(say, game, true), ...unneeded].filter((text) => script.includes(text))).toEqual([
      gameTitle(say, game, true),
    ]);
    const { font, ...rest } = sizes;
    expect(font).toBeLessThanOrEqual(20_000);
    expect(rest.script).toBeLessThanOrEqual(16_000);
    expect(Object.values(rest).reduce((sum, size) => sum + size)).toBeLessThanOrEqual(30_000);
    expect(replies[0].headers()["content-security-policy"]).toMatch(/^default-src 'none'(?!.*unsafe)/);
  },
);

test.each(CATALOGUES.slice(1))(
  "in $tag, each game's page is within the budget too, and holds no English",
  async ({ tag }) => {
    const { url } = await newServer();
    for (const game of GAME_NAMES) {
      const page = await newPage(url, { locale: tag });
      const { sizes, script } = await weighed(page, `/${game}`);
      const { font: _font, ...rest } = sizes;
      expect(script).not.toContain(say.play.giveUp);
      expect(rest.script).toBeLessThanOrEqual(16_000);
      expect(Object.values(rest).reduce((sum, size) => sum + size)).toBeLessThanOrEqual(30_000);
    }
  },
);

test.each(["/", "/help", "/stats", ...DAILY_GAMES.map((game) => `/daily/${game}`)])(
  "the typeface comes to %s without moving the layout",
  async (path) => {
    const page = await newPage((await newServer()).url, { timezoneId: "UTC" });
    const held = [];
    await page.route("**/*.woff2", (route) => held.push(route));
    await page.goto(path, { waitUntil: "domcontentloaded" });
    const fonts = () => page.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`));
    await expect.poll(fonts).toContain("Stand-in loaded");
    const tops = () =>
      page.$$eval("main :is(h1, h2, .card, .button, .row, .key)", (parts) =>
        parts.map((part) => Math.round(part.getBoundingClientRect().top)).filter((top) => top < innerHeight),
      );
    const before = await tops();
    await page.unroute("**/*.woff2");
    await Promise.allSettled(held.map((route) => route.continue()));
    await page.evaluate(() => document.fonts.ready);
    expect(await fonts()).toContain("Lexend loaded");
    expect(await tops()).toEqual(before);
  },
);

test("a form posted from another site is refused", async () => {
  const { url } = await newServer();
  for (const [site, target] of [
    ["localhost", url],
    ["localhost", url.replace("127.0.0.1", "school.test")],
  ]) {
    const page = await newPage(url.replace("127.0.0.1", site));
    const form = `<form method="post" action="${target}/settings"><button>Go</button></form>`;
    await page.route("**/elsewhere", (route) => route.fulfill({ contentType: "text/html", body: form }));
    await page.goto("/elsewhere");
    const [reply] = await Promise.all([page.waitForResponse("**/settings"), page.click("button")]);
    expect(reply.status()).toBe(403);
  }
});
