import { expect, test } from "vitest";
import { DAILY_GAMES } from "../../src/games/rules.ts";
import { PACKS } from "../../src/languages/installed.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { expectStatus, giveUpOnPage, newPage, openLive, winOnPage } from "../support/browser.ts";
import { challengeFor, newServer } from "../support/server.ts";

async function open() {
  const server = await newServer();
  return { ...server, page: await newPage(server.url, { timezoneId: "UTC" }) };
}

const follow = (page, name) => page.getByRole("link", { name }).click();
const shared = (page) => page.inputValue(".share textarea");

test("a daily ends with its meaning, the streak, today among the rest, the coach and Share, as it does when reloaded", async () => {
  const { service, clock, page } = await open();
  await winOnPage(service, page, "/daily/wordguess");
  clock.set("2027-01-11T12:00Z");
  const answer = await openLive(service, page, "/daily/wordguess");
  await page.keyboard.type(`salet\n${answer}\n`);
  await page.waitForSelector(".share summary:focus");
  expect(await page.textContent(".meanings .clue")).toBe(PACKS.usual.findAnswer(answer).entry.clue);
  expect(await page.textContent(".streak")).toBe("2 days in a row");
  expect(await page.textContent(".flagged")).toBe("21 Today");
  expect(await page.textContent(".verdict")).toMatch(/play: [A-Z]{5} took [\d,]+ possible words down to \d+\.$/);
  expect(await shared(page)).toMatch(/^Wordnook Daily Word #376 2\/6\n.*\n[🟦🟧⬜]{5}\n🟦{5}\nhttp/u);
  const record = await page.textContent(".record");
  await page.reload();
  expect(await page.textContent(".record")).toBe(record);
});

test("each daily leads to the next that is unplayed, and the last to the home page", async () => {
  const { service, page } = await open();
  const played = [];
  let path = "/daily/anagram";
  while (path !== "/") {
    played.push(path);
    await winOnPage(service, page, path);
    path = await page.getAttribute(".result .buttons > a", "href");
  }
  expect(played.sort()).toEqual(DAILY_GAMES.map((game) => `/daily/${game}`).sort());
});

test("a run counts its words, ends with a summary, and retries only what was missed", async () => {
  const { url, service, call, page } = await open();
  const { id } = (await call("POST", "/lists", "otter\nheron")).body;
  const missed = await openLive(service, page, `/hangman?list=${id}`);
  expect(await page.textContent(".about b")).toBe("Word 1 of 2");
  await giveUpOnPage(page);
  expect(await shared(page)).toContain(`${url}/l/${id}`);
  await winOnPage(service, page, `/hangman?list=${id}`);
  expect(await page.textContent(".summary")).toContain(`You got 1 of 2.To practise${missed}Solved`);
  expect(await page.textContent("main")).not.toMatch(/fail/i);
  await expectAccessible(page);
  await follow(page, "Retry these");
  await page.waitForURL("**/*retry=*");
  expect(await winOnPage(service, page, page.url())).toEqual([missed]);
  expect(await page.textContent(".summary h2")).toBe("All done. Well played!");
});

test("Anagram names everyday words with its letters, but neither the dictionary's nor the one just made", async () => {
  const { service, call, page } = await open();
  await winOnPage(service, page, await challengeFor(call, "anagram", "stream"));
  expect(await page.textContent(".verdict")).toBe("The same letters make MASTER.");
  expect(await page.getByRole("link", { name: "Review" }).count()).toBe(0);
  expect(await page.content()).not.toMatch(/tamers/i);

  await openLive(service, page, await challengeFor(call, "anagram", "stream"));
  await page.keyboard.type("master\n");
  expect(await page.textContent(".result")).not.toMatch(/master/i);

  await winOnPage(service, page, await challengeFor(call, "anagram", "walrus"));
  expect(await page.textContent(".verdict")).toContain("no other word");
});

test("a review lists the words that still fitted", async () => {
  const { service, call, page } = await open();
  await openLive(service, page, await challengeFor(call, "wordguess", "otter"));
  await page.keyboard.type("crane\nstore\notter\n");
  await follow(page, "Review");
  await page.getByText("The 2 words that still fitted").click();
  expect(await page.locator("[open] li").allTextContents()).toEqual(["other", "otter"]);
});

test("an ending that cannot be fetched says so, and comes when it can", async () => {
  const { service, page } = await open();
  const answer = await openLive(service, page, "/daily/wordguess");
  const isEnding = ({ pathname }) => pathname.startsWith("/games/");
  await page.route(isEnding, (route) => route.abort());
  await page.keyboard.type(`${answer}\n`);
  await page.getByText("No connection. Your game is saved.").waitFor();
  await expectStatus(page).toContain("You got");
  await page.unroute(isEnding);
  await page.waitForSelector(".result");
  expect(await page.getByText("No connection").count()).toBe(0);
});

test("a link's preview names the game, has a picture, and holds no word or clue", async () => {
  const { url, call, page } = await open();
  const { id } = (await call("POST", "/lists?filename=Week%204.txt", "walrus - tusks")).body;
  for (const [path, title] of [
    ["/daily/quartet/2027-01-10", "Daily Quartet #375"],
    [await challengeFor(call, "hangman", "walrus", { clue: "tusks" }), "Hangman"],
    [`/l/${id}`, "Week 4"],
  ]) {
    await page.goto(path);
    const preview = await page.$$eval("meta[property]", (tags) =>
      Object.fromEntries(tags.map((tag) => [tag.getAttribute("property"), tag.content])),
    );
    expect(preview).toMatchObject({ "og:title": title, "og:description": expect.stringMatching(/\w/) });
    expect(JSON.stringify(preview)).not.toMatch(/walrus|tusks/);
    expect(preview["og:image"]).toContain(url);
    expect((await fetch(preview["og:image"])).headers.get("content-type")).toBe("image/png");
  }
});
