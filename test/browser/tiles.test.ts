import { expect, test } from "vitest";
import { expectStatus, newPage, openLive, PHONE } from "../support/browser.ts";
import { GUESSING_GAMES } from "../support/games.ts";
import { challengeFor, newServer } from "../support/server.ts";
import { misshapenTiles } from "../support/tiles.ts";

const SCREENS = [PHONE, { width: 667, height: 375 }, { width: 768, height: 1024 }, { width: 1920, height: 1080 }];

test.each(GUESSING_GAMES)(
  "%s's tiles are square, legible and on the stage, for any word on any screen",
  async (game) => {
    const { url, service, call } = await newServer();
    const page = await newPage(url);
    for (const word of [
      "cat",
      "rouge",
      "t-shirt",
      "grandparents",
      ...(game === "wordguess" ? [] : ["antidisestablishmentarianism"]),
    ]) {
      await openLive(service, page, await challengeFor(call, game, word));
      await page.keyboard.type(word[0]);
      await page.waitForSelector(".typed, .tile.c");
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        expect(await page.evaluate(misshapenTiles), `${word} at ${screen.width}`).toEqual([]);
      }
    }
  },
);

test("a full Quartet is readable on a small phone", async () => {
  const { url, service } = await newServer();
  const page = await newPage(url);
  await openLive(service, page, "/daily/quartet");
  await page.keyboard.type("crwth\nvozhd\nfjord\nnymph\nglyph\nwaltz\nvixen\nquaff\nab");
  await expectStatus(page).toBe("1 guess left.");
  const { rows, capitals, height } = await page.evaluate(() => ({
    rows: [...document.querySelectorAll(".boards .row")].map((row) => row.getBoundingClientRect().height),
    capitals: [...document.querySelectorAll(".boards text")].map(
      (letter) => letter.getScreenCTM().a * Number.parseFloat(getComputedStyle(letter).fontSize),
    ),
    height: document.documentElement.scrollHeight,
  }));
  expect([rows.length, height]).toEqual([36, PHONE.height]);
  expect(Math.min(...rows)).toBeGreaterThanOrEqual(19);
  expect(Math.min(...capitals)).toBeGreaterThanOrEqual(14);
});

test("a phrase on Ladder's last rung leaves the buttons on a small phone", async () => {
  const { url, service, call } = await newServer();
  const { id } = (await call("POST", "/lists", "frog\notter\nrabbit\ngiraffe\nice cream")).body;
  const page = await newPage(url);
  await openLive(service, page, `/ladder?list=${id}`);
  await page.keyboard.type("frog\notter\nrabbit\ngiraffe\n");
  await expectStatus(page).toContain("Now 8 letters");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.height);
});
