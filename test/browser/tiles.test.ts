import { expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.ts";
import { newPage, openLive, PHONE } from "../support/browser.ts";
import { challengeFor, newServer } from "../support/server.ts";
import { misshapenTiles } from "../support/tiles.ts";

const SCREENS = [PHONE, { width: 667, height: 375 }, { width: 768, height: 1024 }, { width: 1920, height: 1080 }];

test.each(GAME_NAMES)("%s's tiles are square, legible and on the stage, for any word on any screen", async (game) => {
  const { url, service, call } = await newServer();
  const page = await newPage(url);
  for (const word of ["cat", "rouge", "t-shirt", "grandparents"]) {
    await openLive(service, page, await challengeFor(call, game, word));
    await page.keyboard.type(word[0]);
    await page.waitForSelector(".typed, .tile.c");
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      expect(await page.evaluate(misshapenTiles), `${word} at ${screen.width}`).toEqual([]);
    }
  }
});
