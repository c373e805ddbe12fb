import { pathToFileURL } from "node:url";
import { type Browser, launch } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findFirefox } from "../../scripts/programs.js";
import { newFolder } from "../support/folders.ts";
import { GUESSING_GAMES } from "../support/games.ts";
import { exported } from "../support/offline.ts";
import { endWithThisProcess } from "../support/orphans.ts";
import { challengeFor, newServer } from "../support/server.ts";
import { newHost, plainSite } from "../support/static-site.ts";
import { misshapenTiles } from "../support/tiles.ts";

// Playwright drives only its own build of Firefox.
let browser: Browser;
beforeAll(async () => {
  browser = await launch({
    browser: "firefox",
    protocol: "webDriverBiDi",
    executablePath: findFirefox(),
    userDataDir: newFolder(),
  });
  endWithThisProcess(browser.process());
});
afterAll(() => browser?.close());

/** A game with its script running, in a profile of its own. A script error fails the test. */
async function open(address, running = ".typing") {
  const context = await browser.createBrowserContext();
  const faults = [];
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  page.on("pageerror", ({ message }) => faults.push(message));
  await page.setViewport({ width: 360, height: 640 });
  await page.goto(address);
  await page.waitForSelector(running);
  // A new screen takes no tap for a moment, and Puppeteer does not wait for that.
  await page.waitForFunction(
    () => getComputedStyle(document.querySelector(".screen"), "::after").visibility === "hidden",
  );
  return page;
}

const textOf = (page, selector) => expect.poll(() => page.$eval(selector, ({ textContent }) => textContent));

const PLAYS = {
  hangman: { miss: "z", missed: "Z", key: "[value=r]", rest: "ouge" },
  wordguess: { miss: "store\n", missed: "5 guesses left", key: "[data-key=r]", rest: "ouge\n" },
  anagram: { miss: "eguor\n", missed: "EGUOR", key: "[data-key=r]", rest: "ouge\n" },
};

async function playThrough(page, game) {
  const { miss, missed, key, rest } = PLAYS[game];
  await page.keyboard.type(miss);
  await textOf(page, ".outcome").toContain(missed);
  await page.click("[value=hint]");
  await textOf(page, ".clue").toBe("Clue: Le ___ est une couleur");
  expect(await page.evaluate(misshapenTiles)).toEqual([]);
  await page.click(key);
  await page.keyboard.type(rest);
  await textOf(page, ".outcome").toContain("You got ROUGE");
}

test.each(GUESSING_GAMES)("%s is played in Firefox", async (game) => {
  const { url, call } = await newServer();
  const path = await challengeFor(call, game, "rouge", { clue: "Le rouge est une couleur" });
  await playThrough(await open(url + path), game);
});

test.each(GUESSING_GAMES)("%s is played in Firefox from the offline file, which keeps the tally", async (game) => {
  const address = pathToFileURL(exported("rouge\tLe rouge est une couleur")).href;
  const page = await open(`${address}#${game}`);
  await playThrough(page, game);
  await page.goto("about:blank");
  await page.goto(address);
  await textOf(page, `[href="#${game}"]`).toContain("Word 1 of 1");
});

test.each([
  ["quartet", "otter horse sheep zebra"],
  ["ladder", "frog otter rabbit giraffe elephant"],
])("%s is played in Firefox, to its ending", async (game, words) => {
  const { url, call } = await newServer();
  const { id } = (await call("POST", "/lists", words.replaceAll(" ", "\n"))).body;
  const page = await open(`${url}/${game}?list=${id}`);
  await page.keyboard.type(`${words.replaceAll(" ", "\n")}\n`);
  await page.waitForSelector(".won .summary");
  expect(await page.$$eval(".meanings b", (all) => all.map(({ textContent }) => textContent).sort())).toEqual(
    words.split(" ").sort(),
  );
});

test("Spell is played in Firefox, with its own speech API", async () => {
  const { url, call } = await newServer();
  const path = await challengeFor(call, "spell", "élève", { language: "fr" });
  const page = await open(url + path, ".own-field[inputmode=none]");
  await page.waitForSelector(".look, .listen");
  await page.keyboard.type("eleve\n");
  await textOf(page, ".outcome").toContain("Very close");
  for (const key of "élève") await page.click(`[data-key=${key}]`);
  await page.click("[data-do=enter]");
  await textOf(page, ".outcome").toContain("Yes, it is");
});

test("the static site is kept in Firefox, and plays with its host stopped", async () => {
  const host = await newHost(plainSite());
  const page = await open(`${host.url}#/daily/hangman`);
  await page.click(".brand");
  await page.locator("button::-p-text(Keep for offline play)").click();
  await page.waitForSelector("::-p-text(now play with no network)");
  host.stop();
  await page.goto("about:blank");
  await page.goto(`${host.url}#/daily/wordguess/2026-01-01`);
  await page.waitForSelector(".typing .wordguess");
  await page.keyboard.type("crane\nnasty\n");
  await textOf(page, ".outcome").toContain("You got NASTY in 2 guesses");
});
