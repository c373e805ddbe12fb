import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { expectStatus, newPage, openLive, PHONE, press } from "../support/browser.ts";
import { challengeFor, newServer } from "../support/server.ts";

const WRONG = { hangman: "zo", wordguess: "store\n", anagram: "eguor\n" };
const SCREENS = [PHONE, { width: 640, height: 360 }, { width: 1366, height: 768 }, { width: 1920, height: 1080 }];

async function expectToFit(page) {
  for (const screen of SCREENS.toReversed()) {
    await page.setViewportSize(screen);
    const size = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      height: document.documentElement.scrollHeight,
    }));
    expect(size).toEqual(screen);
  }
}

test.each(GAME_NAMES)("%s is accessible and fits the screen: fresh, under way, won and lost", async (game) => {
  const { url, service, call } = await newServer();
  const page = await newPage(url);
  async function check() {
    await expectToFit(page);
    await expectAccessible(page);
  }
  await openLive(
    service,
    page,
    await challengeFor(call, game, "rouge", { clue: "Red powder that is brushed onto the cheeks" }),
  );
  await check();
  await page.keyboard.type(WRONG[game]);
  await press(page, "Hint");
  await press(page, "Hint");
  await expectStatus(page).toContain("Hint:");
  await check();
  await page.keyboard.type(game === "hangman" ? "uge" : "rouge\n");
  await expectStatus(page).toContain("You got");
  await check();
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByText("Back to the game").waitFor();
  expect(await page.textContent("main")).toContain(game === "anagram" ? "ROGUE" : "words fitted before");
  await expectAccessible(page);
  await openLive(service, page, `/${game}?level=hard`);
  await page.getByText("Give up").click();
  await press(page, "Show the word");
  await expectStatus(page).toContain("The word was");
  await check();
});

test.each(GAME_NAMES)("%s is accessible and fits the screen without its script", async (game) => {
  const page = await newPage((await newServer()).url);
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(`/daily/${game}`);
  await expectToFit(page);
  await expectAccessible(page);
});

test("every other page is accessible, at 320 pixels too", async () => {
  const { url, service } = await newServer();
  const page = await newPage(url, { viewport: { width: 320, height: 512 } });
  await page.goto("/help");
  await page.keyboard.type(`${await openLive(service, page, "/daily/wordguess")}\n`);
  await expectStatus(page).toContain("You got");
  for (const path of [
    "/",
    "/stats",
    "/calendar/wordguess",
    "/help",
    "/settings?saved",
    "/data",
    "/nowhere",
    "/challenges",
  ]) {
    await page.goto(path);
    await expectAccessible(page);
  }
  await page.getByLabel("Your word").fill("otter");
  await press(page, "Make the link");
  await page.getByLabel("Link to send").waitFor();
  await expectAccessible(page);
});

test("a game is played, and left, with the keyboard alone", async () => {
  const { url, service, call } = await newServer();
  const page = await newPage(url);
  await openLive(service, page, await challengeFor(call, "wordguess", "rouge", { clue: "Red" }));
  for (const key of ["Shift+Tab", "Shift+Tab"]) await page.keyboard.press(key);
  expect(await page.$eval(":focus", (hint) => [hint.textContent, getComputedStyle(hint).outlineStyle])).toEqual([
    "Hint",
    "solid",
  ]);
  await page.keyboard.type("\nrouge\n");
  await expectStatus(page).toBe("You got ROUGE in 1 guess! You used 1 hint.");
  await page.waitForSelector(".result a:focus");
  await page.keyboard.press("Enter");
  await page.waitForURL("**/challenges");
});

test.each(["light", "dark"])("in %s greyscale the three marks differ in shape", async (colorScheme) => {
  const { url, service, call } = await newServer();
  const page = await newPage(url, { colorScheme });
  await openLive(service, page, await challengeFor(call, "wordguess", "rouge"));
  await page.keyboard.type("crane\n");
  await expectStatus(page).toContain("5 guesses");
  async function filledCorners(mark) {
    const { data, width } = PNG.sync.read(await page.locator(`.grid .tile.${mark}`).first().screenshot());
    const grey = (x, y) => {
      const at = 4 * (Math.round(y * width) * width + Math.round(x * width));
      return 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
    };
    const paper = grey(0.96, 0);
    return [0.11, 0.87].map((x) => Math.abs(grey(x, 0.11) - paper) > 15);
  }
  expect(await filledCorners("c")).toEqual([true, true]);
  expect(await filledCorners("m")).toEqual([false, false]);
  expect(await filledCorners("w")).toEqual([true, false]);
});

test.each([
  ["reduce", false],
  ["no-preference", true],
])("with motion set to %s, animation is %s", async (reducedMotion, animated) => {
  const { url, service } = await newServer();
  const page = await newPage(url, { reducedMotion });
  await openLive(service, page, "/wordguess");
  await page.keyboard.type("a");
  await page.waitForSelector(".typed");
  expect(await page.$eval(".typed span", (tile) => getComputedStyle(tile).animationName !== "none")).toBe(animated);
});

test.each(["hangman", "anagram"])("a long phrase fits a phone in %s, with one cursor at most", async (game) => {
  const { url, service, call } = await newServer();
  const page = await newPage(url);
  await openLive(service, page, await challengeFor(call, game, "many happy returns of the day grandma"));
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.height);
  const ringed = await page.$$eval(
    ".current .tile span",
    (tiles) => tiles.filter((tile) => getComputedStyle(tile).boxShadow !== "none").length,
  );
  expect(ringed).toBe(game === "anagram" ? 1 : 0);
  await page.getByText("Give up").click();
  await page.click("h1");
  expect(await page.getByText("Show the word").isVisible()).toBe(false);
});
