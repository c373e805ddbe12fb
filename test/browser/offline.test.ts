import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { PACKS } from "../../src/languages/installed.ts";
import releasedStorage from "../fixtures/offline-storage-1.0.0.json";
import { expectAccessible } from "../support/accessibility.ts";
import { expectStatus, giveUpOnPage, newPage } from "../support/browser.ts";
import { run } from "../support/cli.ts";
import { newFile, newFolder } from "../support/folders.ts";
import { exported } from "../support/offline.ts";

test.each(PACKS.languages)("a file of 30 words with clues in %s is within 150 kB, without the typeface", (language) => {
  const lines = PACKS.of(language)
    .topicLists()[0]
    .entries.slice(0, 30)
    .map(({ word, clue }) => `${word}\t${clue}`);
  const output = join(newFolder(), "games.html");
  run(["export", "--words", newFile(lines.join("\n")), "-o", output, "--language", language], {
    env: { LC_ALL: language },
  });
  const file = readFileSync(output, "latin1");
  expect(file).toContain(`<html lang="${language}">`);
  expect(file.replace(/data:font[^)]*/g, "").length).toBeLessThanOrEqual(150_000);
});

test("the file plays every game from disk with no network, and remembers the tally", async () => {
  const clue = "</script><!-- <b>tenths</b>";
  const address = pathToFileURL(
    exported(JSON.stringify([{ word: "decimal", clue }, "ox"]), "--show-clues", "--title", "Week <4>"),
  ).href;
  const page = await newPage(undefined, { offline: true });
  const requests = new Set();
  page.on("request", (request) => requests.add(request.url().split("#")[0]));
  const choose = (name) => page.getByRole("link", { name }).click();
  async function type(keys) {
    await page.waitForSelector(".catcher:focus", { state: "attached" });
    await page.keyboard.type(keys);
  }
  await page.goto(address);
  expect(await page.textContent("h1")).toBe("Week <4>");
  await expectAccessible(page);

  await choose("Word Guess");
  expect(await page.textContent(".clue")).toBe(`Clue: ${clue}`);
  await type("zzzzzzz\n");
  await expectStatus(page).toBe("5 guesses left.");
  await page.reload();
  await type("decimal\n");
  await expectStatus(page).toBe("You got DECIMAL in 2 guesses!");
  await page.waitForSelector(".summary");
  await expectAccessible(page);

  await choose("Other games");
  await choose("Anagram");
  for (let word = 0; word < 2; word++) {
    await page.waitForSelector(".rack");
    const long = (await page.textContent(".rack")).length > 2;
    await type(long ? "medical\n" : "ox\n");
    await expectStatus(page).toContain(long ? "MEDICAL works!" : "You got OX");
    if (word === 0) await choose("Next word");
  }

  await choose("Other games");
  await choose("Hangman");
  await type("zqjkvw");
  await expectStatus(page).toContain("The word was");
  await page.goto("about:blank");
  await page.goto(address);
  expect(await page.textContent(".games")).toMatch(/Word 1 of 1.*Word 1 of 2.*Word 2 of 2/);
  expect(requests).toEqual(new Set([address]));
});

const SOUNDS = { cat: "It purrs", dog: "It barks", hen: "It clucks", cow: "It moos" };
const ANIMALS = Object.keys(SOUNDS);
const animalsFile = () =>
  pathToFileURL(exported(ANIMALS.map((word) => `${word}\t${SOUNDS[word]}`).join("\n"), "--show-clues")).href;

async function wordOn(page) {
  const clue = await page.textContent(".clue");
  return ANIMALS.find((word) => clue.endsWith(SOUNDS[word]));
}

const tally = (page) => expect.poll(() => page.textContent(".about b"));

async function openTab(page, address) {
  await page.goto(address);
  await page.waitForSelector(".catcher:focus", { state: "attached" });
  return page;
}

async function solveAndGoOn(page) {
  const word = await wordOn(page);
  await page.keyboard.type(word);
  await page.getByRole("link", { name: "Next word" }).click();
  return word;
}

/** As a tab that was asleep, or a browser that does not pass storage events between files. */
function hearNothing() {
  for (const type of ["storage", "focus"]) addEventListener(type, (event) => event.stopImmediatePropagation());
}

test("two tabs follow each other's play, and add to one tally", async () => {
  const address = animalsFile();
  const first = await openTab(await newPage(), `${address}#hangman`);
  const second = await openTab(await first.context().newPage(), `${address}#hangman`);
  const menu = await first.context().newPage();
  await menu.goto(address);

  await second.keyboard.type("z");
  await expect.poll(() => first.textContent(".misses")).toBe("Z");
  await solveAndGoOn(first);
  await expectStatus(second).toContain("You got");
  await tally(second).toBe("Word 1 of 4");
  await expect.poll(() => menu.textContent(".games")).toContain("Word 2 of 4");
});

test("a tab that has heard nothing loses none of another's play", async () => {
  const address = `${animalsFile()}#hangman`;
  const older = await newPage();
  await older.context().addInitScript(hearNothing);
  await openTab(older, address);
  const newer = await openTab(await older.context().newPage(), address);
  const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));
  const arrived = async (from, to) => expect.poll(() => stored(to)).toBe(await stored(from));

  await newer.keyboard.type("z");
  await expectStatus(newer).toContain("Z");
  await arrived(newer, older);
  await older.keyboard.type("q");
  await expectStatus(older).toContain("out of date");
  expect(await older.textContent(".misses")).toBe("Z");

  const solved = [await solveAndGoOn(newer), await solveAndGoOn(newer)];
  await arrived(newer, older);
  await older.keyboard.type("q");
  await tally(older).toBe("Word 3 of 4");
  await expectStatus(older).toContain("out of date");

  // One tab rests on a result while the other goes on.
  solved.push(await wordOn(older));
  await older.keyboard.type(solved[2]);
  await older.waitForSelector(".result");
  await arrived(older, newer);
  await newer.reload();
  await newer.keyboard.type("z");
  await expectStatus(newer).toContain("Z");
  await arrived(newer, older);
  await older.getByRole("link", { name: "Next word" }).click();
  expect(await older.textContent(".misses")).toBe("Z");
  expect([...solved, await wordOn(older)].sort()).toEqual(ANIMALS.toSorted());
});

test("a run that version 1.0 stored opens whole", async () => {
  const page = await newPage();
  const address = animalsFile();
  await page.goto(address);
  await page.evaluate((kept) => Object.assign(localStorage, kept), releasedStorage);
  await page.reload();
  await page.getByRole("link", { name: "Hangman" }).click();
  await tally(page).toBe("Word 3 of 4");
  expect(await page.textContent(".misses")).toBe("Z");
  const { played } = JSON.parse(Object.values(releasedStorage)[0]);
  expect(await solveAndGoOn(page)).toBe(played.at(-1));
  expect([...played, await wordOn(page)].sort()).toEqual(ANIMALS.toSorted());
  // It did not keep which word was lost, so no summary may call that word solved.
  await page.keyboard.type(await wordOn(page));
  await page.waitForSelector(".result");
  expect(await page.locator(".summary").count()).toBe(0);
});

test("a run ends with a summary, and a retry deals only what was missed", async () => {
  const page = await openTab(await newPage(), `${animalsFile()}#hangman`);
  const missed = await wordOn(page);
  await giveUpOnPage(page);
  await page.getByRole("link", { name: "Next word" }).click();
  for (let word = 0; word < 2; word++) await solveAndGoOn(page);
  await page.keyboard.type(await wordOn(page));
  expect(await page.textContent(".to-practise ul")).toBe(missed);
  await page.getByRole("link", { name: "Retry these" }).click();
  await tally(page).toBe("Word 1 of 1");
  expect(await wordOn(page)).toBe(missed);
});

test("Quartet and Ladder play from the file, and keep found words out of those to practise", async () => {
  const words = "frog otter horse sheep zebra rabbit giraffe elephant".split(" ");
  const address = pathToFileURL(exported(words.join("\n"))).href;
  for (const [game, found, left] of [
    ["quartet", "otter", 3],
    ["ladder", "frog", 4],
  ]) {
    const page = await openTab(await newPage(), `${address}#${game}`);
    await page.keyboard.type(`${found}\n`);
    await giveUpOnPage(page);
    expect(await page.locator(".to-practise li").count()).toBe(left);
    expect(await page.textContent(".summary")).toMatch(new RegExp(`Solved${found}$`));
  }
});

test("once storage is full, a run goes on in the page", async () => {
  const page = await openTab(await newPage(), `${animalsFile()}#hangman`);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await solveAndGoOn(page);
  await solveAndGoOn(page);
  await tally(page).toBe("Word 3 of 4");
});
