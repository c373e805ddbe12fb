import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { DAILY_GAMES, ONE_WORD_GAMES } from "../../src/games/rules.ts";
import { expectAccessible, expectToFit } from "../support/accessibility.ts";
import { expectStatus, giveUpOnPage, newPage, openLive, PHONE, press, winOnPage } from "../support/browser.ts";
import { GUESSING_GAMES } from "../support/games.ts";
import { challengeFor, newServer } from "../support/server.ts";

const WRONG = { hangman: "zo", wordguess: "store\n", anagram: "eguor\n" };

async function check(page) {
  await expectToFit(page);
  await expectAccessible(page);
}

test.each(GUESSING_GAMES)("%s is accessible and fits the screen: fresh, under way, won and lost", async (game) => {
  const { url, service, call } = await newServer();
  const page = await newPage(url);
  const clue = "Red powder that is brushed onto the cheeks";
  await openLive(service, page, await challengeFor(call, game, "rouge", { clue }));
  await check(page);
  await page.keyboard.type(WRONG[game]);
  await press(page, "Hint");
  await press(page, "Hint");
  await expectStatus(page).toContain("Hint:");
  await check(page);
  await page.keyboard.type(game === "hangman" ? "uge" : "rouge\n");
  await page.waitForSelector(".result");
  await check(page);
  if (game !== "anagram") {
    await page.getByRole("link", { name: "Review" }).click();
    await page.getByText("words fitted before").first().waitFor();
    await expectAccessible(page);
  }
  await openLive(service, page, `/daily/${game}`);
  await giveUpOnPage(page);
  await check(page);
});

test.each(DAILY_GAMES.filter((game) => !ONE_WORD_GAMES.includes(game)))(
  "%s is accessible and fits the screen: under way, lost and won",
  async (game) => {
    const { url, service } = await newServer();
    const page = await newPage(url);
    const [first, second] = (await openLive(service, page, `/${game}?list=animals`)).split("\n");
    await page.keyboard.type(`${first}\n${second}\n`);
    await press(page, "Hint");
    await press(page, "Hint");
    await expectStatus(page).toContain("Hint:");
    await check(page);
    await giveUpOnPage(page);
    await check(page);
    await winOnPage(service, page, `/daily/${game}`);
    await check(page);
  },
);

test.each(DAILY_GAMES)("%s is accessible and fits the screen without its script", async (game) => {
  const page = await newPage((await newServer()).url);
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(`/daily/${game}`);
  await check(page);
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

test.each(["light", "dark"])("in %s greyscale the marks are solid, framed and flat", async (colorScheme) => {
  const { url, service, call } = await newServer();
  const page = await newPage(url, { colorScheme, deviceScaleFactor: 2 });
  await openLive(service, page, await challengeFor(call, "wordguess", "rouge"));
  await page.keyboard.type("crane\n");
  await expectStatus(page).toContain("5 guesses");
  /** Whether a tile's rim and its face stand out from the page. */
  async function standsOut(mark) {
    const { data, width } = PNG.sync.read(await page.locator(`.grid .tile.${mark}`).first().screenshot());
    const grey = (x) => {
      const at = 4 * (Math.round(width / 2) * width + Math.round(x * width));
      return 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
    };
    return [0.09, 0.2].map((x) => Math.abs(grey(x) - grey(0.01)) > 50);
  }
  expect(await standsOut("c")).toEqual([true, true]);
  expect(await standsOut("m")).toEqual([true, false]);
  expect(await standsOut("w")).toEqual([false, false]);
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
  await page.addInitScript(() => {
    window.moved = [];
    addEventListener("animationstart", ({ animationName }) => window.moved.push(animationName));
  });
  await winOnPage(service, page, "/daily/wordguess");
  // The shield only holds off a second tap, and shows nothing.
  const moved = await page.evaluate(() => window.moved.filter((name) => name !== "shield"));
  expect([moved.length > 0, moved.includes("fall")]).toEqual([animated, animated]);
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
