import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { expectAccessible, expectToFit } from "../support/accessibility.ts";
import { expectStatus, newPage, press } from "../support/browser.ts";
import { exported } from "../support/offline.ts";
import { newServer } from "../support/server.ts";
import { heard, withVoices } from "../support/speech.ts";

const READ = { word: "read", clue: "I like to read 📖", spoken: "reed" };

async function open(entries, { voices = [], language = "en", prompt = "hear", ...options } = {}) {
  const { url, call } = await newServer();
  const list = (await call("POST", `/lists?language=${language}`, entries)).body.id;
  const page = await newPage(url, options);
  await withVoices(page, ...voices);
  await page.goto(`/spell?list=${list}&prompt=${prompt}`);
  if (options.javaScriptEnabled !== false) await page.waitForSelector(".keyboard");
  return page;
}

const isShown = (page, word) => expect.poll(() => page.getByText(word, { exact: true }).isVisible());

test("hear speaks the word and then its sentence in the device's own voice, again and slower, and shows neither", async () => {
  const page = await open([READ], { voices: ["en-US*", "fr-FR", "en_GB"] });
  const first = await heard(page);
  expect(first).toEqual(["reed", "I like to read …"].map((text) => ({ text, voice: "en_GB", rate: 0.9 })));
  expect(await page.innerText("main")).not.toMatch(/read|reed/);
  await press(page, "Hear it again");
  expect(await heard(page)).toEqual(first);
  await press(page, "Slower");
  expect(await heard(page)).toEqual(first.map((said) => ({ ...said, rate: 0.55 })));
  const field = page.locator("[name=text]");
  const attributes = ["autocorrect", "autocomplete", "spellcheck", "autocapitalize", "writingsuggestions"];
  expect(await Promise.all(attributes.map((name) => field.getAttribute(name)))).toEqual([
    "off",
    "off",
    "false",
    "none",
    "false",
  ]);
});

test("with only others' voices it says so and shows the word, and a voice that comes late is used", async () => {
  const page = await open([READ], { voices: ["en-US*", "fr-FR"] });
  await page.getByText("This device has no voice").waitFor();
  await isShown(page, "read").toBe(true);
  expect(await page.evaluate("said")).toEqual([]);
  await page.evaluate(() => window.arrive(["en-GB"]));
  expect((await heard(page))[0].text).toBe("reed");
  await isShown(page, "read").toBe(false);
});

test("look covers the word at a tap or the first letter, and a miss is marked where it is", async () => {
  const page = await open(["because"], { prompt: "look" });
  await isShown(page, "because").toBe(true);
  await page.getByText("Cover the word").click();
  await isShown(page, "because").toBe(false);
  await page.getByText("Look again").click();
  await isShown(page, "because").toBe(true);
  await page.keyboard.type("b");
  await isShown(page, "because").toBe(false);
  await page.keyboard.type("eccaus\n\n");
  await expectStatus(page).toContain("Very close");
  expect(await page.getAttribute(".latest", "aria-label")).toContain(
    "c right, c not needed, a right, u right, s right, one is missing",
  );
  await isShown(page, "because").toBe(false);
  await page.keyboard.type("because\n");
  await expectStatus(page).toContain("It will come back");
});

test("clue is large, and the keys type accents and mend the middle of a word", async () => {
  const page = await open([{ word: "l'élève", clue: "the pupil" }], { prompt: "clue", language: "fr" });
  const size = await page.getByText("the pupil").evaluate((clue) => Number.parseFloat(getComputedStyle(clue).fontSize));
  expect(size).toBeGreaterThan(30);
  for (const key of ["l", "apostrophe", "é", "l", "e", "v", "e"])
    await page.getByRole("button", { name: new RegExp(`^(., )?${key}$`) }).click();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  for (const key of ["Delete", "è", "Enter"]) await press(page, key);
  await expectStatus(page).toBe("You know how to spell “l'élève”!");
});

test("without JavaScript it says so, shows the word, and has accent keys", async () => {
  const page = await open(["été"], { language: "fr", javaScriptEnabled: false });
  expect(await page.innerText("main")).toMatch(/Without JavaScript.*été/s);
  await page.fill("[name=text]", "ét");
  expect(await page.locator(".look b").isVisible()).toBe(false);
  await press(page, "é");
  await page.waitForURL(/add=/);
  await press(page, "Check");
  await expectStatus(page).toContain("You know how to spell");
});

test.each(["hear", "clue", "look"])("%s is accessible and fits the screen, with the most keys", async (prompt) => {
  const page = await open([{ word: "écureuil", clue: "squirrel", emoji: "🐿️" }], {
    prompt,
    language: "fr",
    voices: ["fr-FR"],
  });
  for (const [text, selector] of [
    ["", ".asking"],
    ["ecureille\n", ".latest"],
    ["écurueil\n", ".result"],
  ]) {
    await page.keyboard.type(text);
    await page.waitForSelector(selector);
    await expectToFit(page);
    await expectAccessible(page);
  }
});

test("the offline file dictates, and brings a word back until it is known", async () => {
  const page = await newPage();
  await withVoices(page, "en-GB");
  await page.goto(`${pathToFileURL(exported("was\nfriend", "--language", "en"))}#spell`);
  const words = [];
  for (const miss of ["z\n", "", ""]) {
    if (words.length > 0) await page.getByRole("link", { name: "Next word" }).click();
    words.push((await heard(page))[0].text);
    await page.waitForSelector(".own-field:focus");
    await page.keyboard.type(miss);
    if (miss) await page.waitForSelector(".latest");
    await page.keyboard.type(`${words.at(-1)}\n`);
  }
  expect([new Set(words).size, words[2]]).toEqual([2, words[0]]);
  await page.getByText("All done! You got 1 of 2.").waitFor();
});
