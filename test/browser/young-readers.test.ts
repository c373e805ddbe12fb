import { expect, test } from "vitest";
import { DAILY_GAMES } from "../../src/games/rules.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { expectStatus, giveUpOnPage, newPage, openLive, press } from "../support/browser.ts";
import { challengeFor, newServer } from "../support/server.ts";
import { heard, withVoices } from "../support/speech.ts";

const tilesOn = async (page) => (await page.locator(".stage .tile").allTextContents()).join("");

async function paste(page, text) {
  await page.goto("/lists");
  await page.fill("[name=text]", text);
  await press(page, "Check my words");
  await page.selectOption("[name=language]", "en");
}

async function save(page) {
  await press(page, "Save list");
  await page.waitForURL(/\/lists\/\w+\?key/);
  return page.url().match(/lists\/(\w+)/)[1];
}

test("a picture is only suggested, and it and a spoken spelling last through an edit", async () => {
  const page = await newPage((await newServer()).url);
  await paste(page, "read\napples\n🐶 dog\ncat");
  expect(await page.locator(".emoji").allTextContents()).toEqual(["🍎", "🐶", "🐈"]);
  await page.getByLabel("Picture 🐶 in row 3").check();
  await page.getByLabel("Spelling for the voice in row 1").fill("reed");
  await expectAccessible(page);
  const list = await save(page);
  const entries = async () => (await (await page.request.get(`/api/v1/lists/${list}`)).json()).entries;
  const saved = [{ word: "read", spoken: "reed" }, { word: "apples" }, { word: "dog", emoji: "🐶" }, { word: "cat" }];
  expect(await entries()).toEqual(saved);

  await page.getByText("Edit the list").click();
  await page.getByLabel("Word in row 4").fill("cat 😺");
  await press(page, "Tick every picture");
  await page.getByLabel("Picture 🐶 in row 3").uncheck();
  await save(page);
  expect(await entries()).toEqual([
    saved[0],
    { word: "apples", emoji: "🍎" },
    { word: "dog" },
    { word: "cat", emoji: "😺" },
  ]);
});

test("a list can choose lower case and keys from a to z, keeps its capitals, and starts with the snowman", async () => {
  const { url, service } = await newServer();
  const teacher = await newPage(url);
  await paste(teacher, "🎄 Christmas");
  for (const label of ["Picture 🎄", "lower case", "from a to z"]) await teacher.getByLabel(label).check();
  const list = await save(teacher);

  const page = await newPage(url);
  await openLive(service, page, `/hangman?list=${list}`);
  expect((await page.locator(".key").allTextContents()).join("")).toBe("abcdefghijklmnopqrstuvwxyz");
  expect([await page.locator(".snowman").count(), await page.textContent(".says .drawn")]).toEqual([1, "🎄"]);
  await page.keyboard.type("csz");
  await expectStatus(page).toContain("No z.");
  expect(await tilesOn(page)).toBe("Css");
  for (const game of ["anagram", "wordguess"]) {
    await openLive(service, page, `/${game}?list=${list}`);
    expect(await tilesOn(page)).not.toContain("C");
    await page.keyboard.type("christmas\n");
    await expectStatus(page).toContain("You got Christmas");
    expect(await tilesOn(page)).toBe("Christmas");
  }
});

test.each(DAILY_GAMES)("%s has lower case as a setting, and reads its clue aloud", async (game) => {
  const { url, service } = await newServer();
  const page = await newPage(url);
  await withVoices(page, "en-GB");
  await page.goto("/settings");
  await page.getByLabel("Lower case").check();
  await press(page, "Save settings");
  await page.getByText("Saved.").waitFor();
  await openLive(service, page, `/${game}`);
  await press(page, "Hint");
  await press(page, "Read the clue aloud");
  expect(await heard(page)).toMatchObject([{ text: await page.textContent(".clue bdi"), voice: "en-GB" }]);
  await expectAccessible(page);
  await page.keyboard.type("e");
  const letters = (await tilesOn(page)) + (await page.locator(".key:not(.wide)").allTextContents()).join("");
  expect(letters).toMatch(/^[a-z]+$/);
  await giveUpOnPage(page);
  expect(await tilesOn(page)).not.toMatch(/[A-Z]/);
});

test("a clue's blank is not read out, and without a voice of its own a device has no speaker", async () => {
  const { url, service, call } = await newServer();
  const page = await newPage(url);
  await withVoices(page, "en-US*");
  await openLive(
    service,
    page,
    await challengeFor(call, "hangman", "otter", { clue: "An otter swims", language: "en" }),
  );
  await press(page, "Hint");
  await page.waitForSelector(".clue");
  expect(await page.locator(".speaker").count()).toBe(0);
  await page.evaluate(() => window.arrive(["en-US"]));
  await press(page, "Read the clue aloud");
  expect((await heard(page))[0].text).toBe("An … swims");
});
