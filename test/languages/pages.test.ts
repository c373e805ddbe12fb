import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { charactersFrom, keysOf, lettersFrom } from "../../src/engine/alphabet.ts";
import { alphabetFor, alphabetOf } from "../../src/engine/alphabets.ts";
import { DAILY_GAMES } from "../../src/games/rules.ts";
import { PACKS } from "../../src/languages/installed.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { answerOnPage, expectStatus, newPage, openLive, press, winOnPage } from "../support/browser.ts";
import { CATALOGUES, catalogueFor } from "../support/catalogues.ts";
import { challengeFor, newServer } from "../support/server.ts";

const keyRows = (page) => page.$$eval(".keyboard > div", (rows) => rows.map((row) => row.textContent));
const languagesOf = async (page) => [
  await page.getAttribute("html", "lang"),
  await page.getAttribute(".catcher", "lang"),
];

async function open(locale, options) {
  const server = await newServer();
  return { ...server, page: await newPage(server.url, { locale, timezoneId: "UTC", ...options }) };
}

test("a Spanish browser gets Spanish pages and words, and each can be changed alone", async () => {
  const { service, page } = await open("es-MX");
  const say = catalogueFor("es");
  await winOnPage(service, page, "/daily/wordguess");
  await page.goto("/");
  expect(await page.content()).toContain(say.home.streak(1));

  await page.getByText("Idioma de las palabras: español").click();
  await press(page, "Deutsch");
  await page.getByText("Idioma de las palabras: alemán").click();
  expect(await page.content()).not.toContain(say.home.streak(1));
  await expectAccessible(page);
  await openLive(service, page, "/daily/wordguess");
  expect(await languagesOf(page)).toEqual(["es", "de"]);

  await page.goto("/settings");
  await page.selectOption("[name=interface]", "fr");
  await press(page, say.settings.save);
  await page.waitForURL("**/settings?saved");
  await openLive(service, page, "/wordguess");
  expect(await languagesOf(page)).toEqual(["fr", "de"]);
  await page.keyboard.type("zzzzz\n");
  await expectStatus(page).toBe(catalogueFor("fr").refusals["not-a-word"]({ text: "ZZZZZ" }));

  await page.goto("/settings");
  await page.selectOption("[name=words]", "");
  await press(page, catalogueFor("fr").settings.save);
  await page.waitForURL("**/settings?saved");
  await openLive(service, page, "/wordguess");
  expect(await languagesOf(page)).toEqual(["fr", "fr"]);
});

test("a shared daily opens in its own language, and the games after it stay there", async () => {
  const { service, page } = await open("it");
  const [answer] = await winOnPage(service, page, "/daily/wordguess?language=en");
  expect(PACKS.usual.findAnswer(answer)).toBeDefined();
  expect(await page.getAttribute("[data-island=share]", "data-props")).toContain("?language=en");
  const onward = () => page.$$eval(".result a:not([href$=review])", (links) => links.map(({ search }) => search));
  expect(new Set(await onward())).toEqual(new Set(["?language=en"]));

  await winOnPage(service, page, "/wordguess?language=en");
  await page.click(".result a.primary");
  await page.waitForSelector(".playing");
  expect(await languagesOf(page)).toEqual(["it", "en"]);
});

test("an English pupil on a French list keeps QWERTY, unless they choose a to z", async () => {
  const { service, call, page } = await open("en-GB");
  const { id } = (await call("POST", "/lists?language=fr", "maison")).body;
  await openLive(service, page, `/hangman?list=${id}`);
  await press(page, "Q");
  await expectStatus(page).toMatch("No Q");
  expect(await keyRows(page)).toEqual(["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]);

  await page.goto("/settings");
  await page.getByLabel("A to Z").check();
  await press(page, "Save settings");
  await page.waitForURL("**/settings?saved");
  await openLive(service, page, `/hangman?list=${id}`);
  expect(await keyRows(page)).toEqual(["ABCDEFGHIJ", "KLMNOPQRS", "TUVWXYZ"]);
});

test("without a script, a learner plays Spanish words with English clues, and with pictures", async () => {
  const { service, page } = await open("en-GB", { javaScriptEnabled: false });
  await page.goto("/");
  await page.getByText("Language of the words: English").click();
  await press(page, "Español");
  await page.getByText("Language of the words: Spanish").waitFor();
  for (const [label, list] of [
    ["In English", "es-animals-en"],
    ["Pictures only", "es-animals-pictures"],
  ]) {
    await page.getByText("More choices").click();
    await page.getByLabel(label).check();
    await press(page, "Animals");
    await page.waitForURL(`**/hangman?list=${list}`);
    const answer = await answerOnPage(service, page);
    const { clue } = PACKS.list(list).entries.find(({ word }) => word === answer);
    expect(await page.textContent(".clue bdi")).toContain(clue.replace(/.* – /, "").split(answer)[0]);
    await page.goto("/");
  }
});

test("a list's form keeps its choice of exact accents", async () => {
  const { service, page } = await open("en-GB");
  await page.goto("/lists");
  await page.fill("[name=text]", "élève");
  await press(page, "Check my words");
  await page.selectOption("[name=language]", "fr");
  await page.getByLabel("Exact accents").check();
  await press(page, "Save list");
  await page.click("text=Edit the list");
  expect(await page.getByLabel("Exact accents").isChecked()).toBe(true);
  await openLive(service, page, `/hangman?list=${page.url().match(/lists\/(\w+)/)[1]}`);
  await press(page, "É");
  await expectStatus(page).toBe("Yes, É is there once.");
});

test("ss is taken for ß and œ for oe as they are typed, and the end shows the word as it is written", async () => {
  const { service, call, page } = await open("en-GB");
  for (const [game, word, language, typed] of [
    ["anagram", "Straße", "de", "strasse"],
    ["wordguess", "cœur", "fr", "cœur"],
  ]) {
    await openLive(service, page, await challengeFor(call, game, word, { language }));
    await page.keyboard.type(`${typed}\n`);
    expect(await page.textContent(".won .meanings b")).toBe(word);
  }
});

test.each([
  ["he", "שלום"],
  ["ar", "كتاب"],
  ["und", "שלום"],
])("a board in %s runs from right to left", async (language, word) => {
  const { service, call, page } = await open("en-GB");
  for (const game of ["wordguess", "anagram", "hangman"]) {
    await openLive(service, page, await challengeFor(call, game, word, { language }));
    await page.keyboard.type(word[0]);
    const row = page.locator(".stage .row").first();
    await expect.poll(() => row.textContent()).toBe(word[0]);
    const lefts = await row
      .locator(".tile")
      .evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().left));
    expect(lefts, game).toEqual(lefts.toSorted((a, b) => b - a));
  }
});

test("Chromium and the server agree on every letter, in every language that the server can sort", async () => {
  const [script] = buildSync({
    stdin: { contents: 'import { keysOf } from "./engine/alphabet.ts"; window.keysOf = keysOf;', resolveDir: "src" },
    bundle: true,
    write: false,
  }).outputFiles;
  const page = await newPage();
  await page.evaluate(script.text);
  const twoLetters = lettersFrom(97, 26).flatMap((first) => lettersFrom(97, 26).map((second) => first + second));
  const alphabets = Intl.Collator.supportedLocalesOf(twoLetters).flatMap((language) => [
    alphabetFor({ language }),
    alphabetOf({ language }),
  ]);
  const european = [...lettersFrom(0xc0, 0x1c0), ...lettersFrom(0x390, 0x2c0), ...lettersFrom(0x1ea0, 0x5a)];
  const syllables = [..."कকਕકକகకಕകකกກཀကក"].flatMap((first) =>
    charactersFrom(first.charCodeAt(0) & ~127, 128).map((next) => (/\p{M}/u.test(next) ? first + next : "")),
  );
  const text = [...european, ...syllables, "ẹ̀ ọ́ שָׁ مَ پ ک ی ے が ガ っ 한"].join(" ");
  const different = [...new Set(alphabets)];
  const inBrowser = await page.evaluate(
    ([all, text]) => all.map((each) => window.keysOf(text, each)),
    [different, text],
  );
  const disputed = different.flatMap((alphabet, at) =>
    keysOf(text, alphabet).flatMap((key, place) =>
      key === inBrowser[at][place] ? [] : `${alphabet.slice(0, 2)} ${key} ${inBrowser[at][place]}`,
    ),
  );
  expect(different.length).toBeGreaterThan(100);
  expect(disputed).toEqual([]);
});

/** What sticks out of the screen, or out of a box that cannot grow. */
function overflowing() {
  const boxes = document.querySelectorAll("main :is(h1, h2, h3, .card, .button, .key, .tool, legend), header");
  const cut = [...boxes].filter(
    (box) => box.checkVisibility() && box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1,
  );
  const wide = document.documentElement.scrollWidth > innerWidth;
  return [...(wide ? ["the page"] : []), ...cut.map((box) => box.textContent.slice(0, 40))];
}

test.each(CATALOGUES.map(({ tag }) => tag))("in %s, nothing overflows the narrowest phone", async (tag) => {
  const { service, call, player, page } = await open(tag, { viewport: { width: 320, height: 568 } });
  await page.context().addCookies([{ name: "wordnook", value: player.token, domain: "127.0.0.1", path: "/" }]);
  const { id } = (await call("POST", "/lists", "otter\nheron")).body;
  const { code } = (await call("POST", "/rooms", { game: "hangman", list: id })).body;
  const faults = [];
  async function check(name) {
    await page.evaluate(() => document.fonts.ready);
    faults.push(...(await page.evaluate(overflowing)).map((text) => `${name}: ${text}`));
  }
  await winOnPage(service, page, "/daily/wordguess");
  await check("an ending");
  const pages = [
    "/",
    "/help",
    "/stats",
    "/calendar/hangman",
    "/settings",
    "/data",
    "/challenges",
    "/join",
    "/rooms",
    "/teach",
  ];
  const teaching = [
    "/lists",
    `/lists/${id}`,
    `/lists/${id}/edit`,
    `/l/${id}`,
    "/whiteboard",
    "/spell",
    `/rooms/${code}`,
    `/rooms/${code}/results`,
  ];
  for (const path of [...pages, ...teaching, ...DAILY_GAMES.map((game) => `/daily/${game}/2027-01-01`)]) {
    expect((await page.goto(path)).status()).toBe(200);
    expect(await page.getAttribute("html", "lang")).toBe(tag);
    await check(path);
  }
  expect(faults).toEqual([]);
  await page.goto("/");
  await page.evaluate(() => document.fonts.ready);
  expect((await page.locator(".top").boundingBox()).height, "a top bar of one line").toBeLessThan(60);
});
