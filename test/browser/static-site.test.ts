import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { publicSource } from "../../src/dealing/dailies.ts";
import { dailyEntries } from "../../src/engine/daily.ts";
import { DAILY_GAMES, GAME_NAMES, gameNamed } from "../../src/games/rules.ts";
import { PACKS } from "../../src/languages/installed.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { expectStatus, giveUpOnPage, newPage, press } from "../support/browser.ts";
import { CATALOGUES } from "../support/catalogues.ts";
import { run } from "../support/cli.ts";
import { newFile, newFolder } from "../support/folders.ts";
import { keptGames, newHost, winInPage, wordsInHand, writeSite } from "../support/static-site.ts";

let folder = "";
beforeAll(() => {
  folder = writeSite({ "Week <i>4": "\x1b[31motter\x1b[0m\nbadger" });
});

async function visit(address = "", options = {}) {
  const host = await newHost(folder);
  const page = await newPage(host.url, { timezoneId: "UTC", ...options });
  await page.clock.setSystemTime("2027-01-10T12:00Z");
  await page.goto(`./${address}`);
  return { host, page };
}

/** These never come, so a game that is playable did not need them. */
const IN_BACKGROUND = /dictionary|answers|assets\/(ending|pages|catalogue)/;

const choose = (page, name) => page.getByRole("link", { name }).first().click();
const figuresOf = (page, game) => page.locator(`section:has(.picture-${game}) dd`).allTextContents();

test.each(CATALOGUES)(
  "in $tag, each daily is playable from the home page within 60 kB, and is the server's",
  async ({ tag, home }) => {
    for (const [at, game] of DAILY_GAMES.entries()) {
      const { host, page } = await visit("", { locale: tag });
      expect(await page.textContent("h1")).toBe(home.today);
      host.hold = (file) => IN_BACKGROUND.test(file) && new Promise(() => {});
      await page.locator(".today a").nth(at).click();
      await page.waitForSelector(".catcher:focus", { state: "attached" });
      const files = host.asked.filter((file) => !IN_BACKGROUND.test(file) && !file.endsWith(".woff2"));
      const sizeOf = (file) => gzipSync(readFileSync(join(folder, file))).length;
      expect(files.length).toBeGreaterThan(6);
      expect(
        files.reduce((sum, file) => sum + sizeOf(file), 0),
        game,
      ).toBeLessThanOrEqual(60_000);
      const entries = dailyEntries(publicSource(PACKS, gameNamed(game), tag), "2027-01-10");
      expect(await wordsInHand(page)).toEqual(entries.map(({ word }) => word.toLowerCase()));
      await page.context().close();
    }
  },
);

test("every game is won and counted, and nothing is asked of any other path or host", async () => {
  const { host, page } = await visit();
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await expectAccessible(page);
  for (const game of GAME_NAMES) {
    await page.goto(`#/${game}`);
    await page.waitForSelector(`.screen.${game}`);
    await winInPage(page);
  }
  await expectAccessible(page);
  for (const address of ["help", "settings", "data", "lists", "whiteboard", "calendar/ladder", "nowhere", "stats"]) {
    await page.goto(`#/${address}`);
    await page.reload();
    await page.waitForSelector("h1");
    await expectAccessible(page);
  }
  for (const game of GAME_NAMES) expect(await figuresOf(page, game)).toEqual(["1", "100%"]);
  expect(asked.filter((url) => !url.startsWith(host.url) && !url.startsWith("data:"))).toEqual([]);
});

test("a guess waits for the dictionary, through a lost connection and a reload", async () => {
  const { host, page } = await visit();
  host.hold = (file) => file.includes("dictionary") && new Promise(() => {});
  await choose(page, "Daily Word");
  await wordsInHand(page);
  await page.keyboard.type("xylyl\nzzzzz\n");
  await expectStatus(page).toBe("Fetching the words…");
  host.stop();
  await expectStatus(page).toContain("No connection");
  host.hold = undefined;
  await host.start();
  await page.reload();
  await expectStatus(page).toBe("ZZZZZ is not in our dictionary.");
  expect((await keptGames(page))[0].state.moves).toEqual([{ type: "guess", text: "xylyl" }]);
});

test("a daily is played once, in step in two tabs, and days in a row make a streak", async () => {
  const { page } = await visit("#/daily/wordguess");
  await wordsInHand(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.waitForSelector(".catcher");
  await page.bringToFront();
  await winInPage(page);
  await other.waitForSelector(".won .result");
  await page.reload();
  await page.waitForSelector(".won .result");

  await page.clock.setSystemTime("2027-01-11T00:01Z");
  await page.reload();
  await winInPage(page);
  expect(await page.textContent(".streak")).toBe("2 days in a row");
  await page.goto("#/daily/wordguess/2027-01-13");
  await page.getByText("has not begun anywhere yet").waitFor();
});

test("a site's own list has a run with a summary and a retry, and its text stays text", async () => {
  const { page } = await visit();
  await choose(page, "Week <i>4");
  await page.getByText("Pick a game.").waitFor();
  await choose(page, "Hangman");
  const [missed] = await wordsInHand(page);
  await giveUpOnPage(page);
  await page.reload();
  await choose(page, "Next word");
  await winInPage(page);
  expect(await page.textContent(".to-practise ul")).toBe(missed);
  await choose(page, "Retry these");
  expect(await wordsInHand(page)).toEqual([missed]);
  expect(await page.textContent(".about bdi")).toBe("Week <i>4");
});

test("settings change the pages' language, the words' and a game's rules", async () => {
  const { page } = await visit("#/settings");
  await page.selectOption("[name=interface]", "de");
  await page.selectOption("[name=words]", "es");
  await page.selectOption("[name=lives]", "9");
  await press(page, "Save settings");
  await page.getByText("Gespeichert.").waitFor();
  await page.goto("#/hangman");
  await wordsInHand(page);
  expect(await page.getAttribute("html", "lang")).toBe("de");
  expect((await keptGames(page))[0].state.puzzle).toMatchObject({ language: "es", lives: 9 });
});

async function paste(page, text) {
  await page.fill("[name=text]", text);
  await press(page, "Make the link");
}

test("a pasted list makes a link that another browser plays, and that no server sees", async () => {
  const { host, page } = await visit("#/lists");
  await page.selectOption("[name=language]", "fr");
  await paste(page, "Semaine 3\n1. cœur - il bat\n2. cœur");
  const link = await page.inputValue(".made input");
  expect(await page.textContent("main")).toMatch(/Anyone who has the link can read them.*1 word, in French/);
  expect(await page.locator(".qr").count()).toBe(1);
  await expectAccessible(page);

  await page.click(".made > a");
  await page.getByText("Pick a game.").waitFor();
  await page.goBack();
  await page.reload();
  expect([await page.inputValue(".made input"), await page.inputValue("[name=text]")]).toEqual([
    link,
    expect.stringContaining("il bat"),
  ]);

  const pupil = await newPage();
  await pupil.goto(link);
  expect(await pupil.textContent("h1")).toBe("Semaine 3");
  await choose(pupil, "Hangman");
  expect(await wordsInHand(pupil)).toEqual(["cœur"]);
  await pupil.goto(link.slice(0, -9));
  await pupil.getByText("was cut short").waitFor();
  expect(host.asked.join()).not.toContain(link.slice(-20));
});

test("pasted words in another script get its language", async () => {
  const { page } = await visit("#/lists");
  await paste(page, "кошка\nсобака");
  await page.getByText("2 words, in Russian").waitFor();
});

test("Back to the home page keeps the game that was chosen", async () => {
  const { page } = await visit();
  await page.check("[name=game][value=anagram]");
  await press(page, "Weather");
  await page.waitForSelector(".screen.anagram");
  await page.goBack();
  expect(await page.getAttribute("[name=game]:checked", "value")).toBe("anagram");
});

test("a link as it was first released still opens", async () => {
  const { page } = await visit(
    "#/l/1.FcgxDoAgDADAr5DOri5-xEEcCjaECMWUooPx78J4t72gURPBAivRaWaYICGHhmEccfcVvTYZrFyejAzfBEWVxCoaiTeJQY4Zk2WHR-jPjjy2SrD_z",
  );
  await page.getByText("3 words. Pick a game.").waitFor();
  expect(await page.textContent("h1")).toBe("Week 5");
});

test("a list that is too long for a link, or has no words, is refused, and stays in its field", async () => {
  const { page } = await visit("#/lists");
  const long = PACKS.usual
    .levelList("hard")
    .entries.slice(0, 200)
    .map(({ word, clue }) => `${word}\t${clue}`)
    .join("\n");
  for (const [text, reason] of [
    [long, "too long for a link"],
    ["123", "has no words"],
  ]) {
    await paste(page, text);
    await page.getByRole("alert").getByText(reason).waitFor();
    expect([await page.inputValue("[name=text]"), await page.locator(".qr").count()]).toEqual([text, 0]);
  }
});

async function restoreFrom(page, path) {
  await page.goto("#/data");
  await page.reload();
  await page.setInputFiles("[name=file]", path);
  await page.click("button:text('Restore from a file')");
  return page.textContent(".alert");
}

test("progress is saved to a file and joins another browser's once, and a damaged file changes nothing", async () => {
  const { page } = await visit("#/daily/wordguess");
  await winInPage(page);
  await page.goto("#/hangman?list=food");
  await winInPage(page);
  await page.goto("#/data");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save to a file")]);
  const saved = readFileSync(await download.path(), "utf8");

  const { page: other } = await visit("#/daily/wordguess");
  await wordsInHand(other);
  await giveUpOnPage(other);
  for (const damaged of [saved.slice(0, -9), saved.replace('"moves"', '"mowes"'), "[]", ""])
    expect(await restoreFrom(other, newFile(damaged))).toContain("Nothing was changed");
  expect(await restoreFrom(other, newFile(`\ufeff${saved}`))).toContain("added: 2");
  expect(await restoreFrom(other, newFile(saved))).toContain("added: 0");
  expect(await keptGames(other)).toEqual(await keptGames(page));

  await other.check("[name=sure]");
  await press(other, "Delete my data");
  await other.getByText("has been deleted").waitFor();
  expect(await keptGames(other)).toEqual([]);
});

test("a file of progress as it was first released opens whole", async () => {
  const { page } = await visit();
  expect(await restoreFrom(page, "test/fixtures/progress-1.json")).toContain("added: 3");
  expect(await page.getAttribute("html", "class")).toBe("dark");
  await page.goto("#/daily/wordguess");
  await expectStatus(page).toContain("in 2 guesses");
  await page.goto("#/lists");
  await choose(page, "Week 5");
  await choose(page, "Hangman");
  expect([await page.textContent(".misses"), await page.textContent(".about b")]).toEqual(["Z", "Word 2 of 2"]);
});

test("when storage is full, old games keep their results and make room", async () => {
  const { page } = await visit();
  for (const date of ["08", "09"]) {
    await page.goto(`#/daily/anagram/2027-01-${date}`);
    await winInPage(page);
  }
  await page.evaluate(() => {
    for (let [size, filler] = [2 ** 23, ""]; size >= 1; size /= 2)
      try {
        localStorage.filler = filler + "x".repeat(size);
        filler = localStorage.filler;
      } catch {}
  });
  await page.goto("#/daily/anagram");
  await page.waitForSelector(".playing .catcher:focus", { state: "attached" });
  await page.goto("#/daily/anagram/2027-01-08");
  await page.getByText("Its result still counts").waitFor();
  await page.goto("#/stats");
  await expect.poll(() => figuresOf(page, "anagram")).toEqual(["2", "100%", "0", "0"]);
});

test("a whiteboard's match keeps its scores through a reload, and counts in no statistics", async () => {
  const { page } = await visit("#/whiteboard", { viewport: { width: 1280, height: 720 } });
  await page.selectOption("[name=list]", "");
  await page.fill("[name=rounds]", "1");
  await press(page, "Start");
  await page.fill("#word", "banana");
  await page.keyboard.press("Enter");
  await wordsInHand(page);
  await page.keyboard.type("an");
  const scores = () => expect.poll(() => page.locator(".teams b").allTextContents());
  await scores().toEqual(["3", "2"]);
  await page.reload();
  await wordsInHand(page);
  await page.keyboard.type("b");
  await scores().toEqual(["7", "2"]);
  await page.click(".result a");
  await page.getByText("Team 1 wins!").waitFor();
  await page.goto("#/stats");
  await page.getByText("Nothing played yet").first().waitFor();
  expect(await page.locator("dd").count()).toBe(0);
});

test("on plain HTTP nothing is offered for offline play, and games work", async () => {
  const host = await newHost(folder);
  const page = await newPage(host.url.replace("127.0.0.1", "school.test"));
  await page.goto("./");
  await page.getByText("Make a list").waitFor();
  await page.waitForLoadState("networkidle");
  expect(await page.getByText("offline play").count()).toBe(0);
  await choose(page, "Daily Hangman");
  await winInPage(page);
});

test("the command names the list that it cannot read, and spares another site's folder", () => {
  const [empty, target] = [newFile("123"), join(newFolder(), "site")];
  expect(run(["site", "-o", target, "--words", newFile("cat"), empty]).stderr).toContain(empty);
  expect(existsSync(target)).toBe(false);
  const taken = newFolder();
  writeFileSync(join(taken, "index.html"), '<h1 id="release">Our school</h1>');
  expect(run(["site", "-o", taken]).stderr).toContain("index.html that is not Wordnook's");
  expect(readdirSync(taken)).toEqual(["index.html"]);
});
