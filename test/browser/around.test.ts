import { expect, test } from "vitest";
import { expectToFit } from "../support/accessibility.ts";
import { answerOnPage, expectStatus, giveUpOnPage, newPage, openLive, press, solveWith } from "../support/browser.ts";
import { challengeFor, newServer } from "../support/server.ts";

async function winDaily(service, page, path = "/daily/wordguess") {
  const answer = await openLive(service, page, path);
  await page.keyboard.type(`${answer}\n`);
  await expectStatus(page).toContain("You got");
  return answer;
}

async function figures(page) {
  await page.goto("/stats");
  return (await page.locator("main .card").first().locator("dd").allTextContents()).join(" ");
}

test("the day and its countdown follow the player's zone when the clocks change", async () => {
  const { url, clock } = await newServer();
  const page = await newPage(url, { timezoneId: "America/New_York" });
  for (const [time, day, left] of [
    ["2027-03-14T00:00-05:00", "Sunday 14 March", "23 h 0 min"],
    ["2027-03-14T23:59-04:00", "Sunday 14 March", "in 1 min"],
    ["2027-03-15T00:00-04:00", "Monday 15 March", "24 h 0 min"],
  ]) {
    clock.set(time);
    await page.goto("/", { waitUntil: "commit" });
    await page.locator("main", { hasText: day }).filter({ hasText: left }).waitFor();
    expect(await page.textContent(".island-countdown")).toContain(left);
  }
});

test("a dated link gives the same word in another zone, and the result shows on the home page and calendar", async () => {
  const { url, service } = await newServer();
  const answers = [];
  for (const timezoneId of ["Asia/Tokyo", "America/Los_Angeles"]) {
    const page = await newPage(url, { timezoneId });
    await page.goto("/help");
    answers.push(await winDaily(service, page, "/daily/wordguess/2027-01-10"));
    await page.goto("/");
    expect(await page.textContent(".game")).toContain("Solved in 1 guess");
    await page.getByRole("img", { name: "Streak 1" }).waitFor();
    await page.getByRole("link", { name: "Past dates" }).click();
    await page.getByRole("link", { name: "10 January 2027, solved" }).waitFor();
    expect(await page.locator(".calendar a").count()).toBe(10);
  }
  expect(answers[0]).toBe(answers[1]);
});

test("a daily finished after midnight counts for its date, and the new one is open", async () => {
  const { url, service, clock } = await newServer();
  const page = await newPage(url, { timezoneId: "UTC" });
  await page.goto("/help");
  clock.set("2027-01-10T23:59Z");
  const answer = await openLive(service, page, "/daily/wordguess");
  clock.set("2027-01-11T00:01Z");
  await page.keyboard.type(`${answer}\n`);
  await expectStatus(page).toContain("You got");
  expect(await winDaily(service, page)).not.toBe(answer);
  expect(await figures(page)).toBe("2 100% 2 2");
});

test("sharing uses the sheet, else the clipboard, else selected text, and gives nothing away", async () => {
  const { url, service } = await newServer();
  const page = await newPage(url, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto("/help");
  await winDaily(service, page);
  const text = `Wordnook Daily Word #375 1/6\nSolved in 1 guess\n🟦🟦🟦🟦🟦\n${url}/daily/wordguess/2027-01-10?language=en`;
  await page.evaluate(() => Object.defineProperty(navigator, "share", { configurable: true, value: undefined }));
  await page.getByText("Share").click();
  await page.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await page.evaluate(() =>
    Object.defineProperty(navigator, "share", { value: async (data) => Object.assign(window, { shared: data }) }),
  );
  await page.getByText("Copied").click();
  expect(await page.evaluate(() => window.shared)).toEqual({ text });

  const plain = await newPage(url.replace("127.0.0.1", "school.test"));
  await plain.goto("/help");
  await winDaily(service, plain);
  expect(await plain.evaluate(() => navigator.clipboard)).toBeUndefined();
  await plain.getByText("Share").click();
  await plain.waitForSelector("textarea:focus");
  const selected = await plain.$eval("textarea", (field) =>
    field.value.slice(field.selectionStart, field.selectionEnd),
  );
  expect(selected).toBe(text.replace("127.0.0.1", "school.test"));
});

test("a challenge's link reveals nothing, its clue stays text, and its maker sees the result", async () => {
  const { url } = await newServer();
  const [maker, friend] = [await newPage(url, { javaScriptEnabled: false }), await newPage(url)];
  const clue = '"></div><img src=x onerror=alert(1)> & tusks';
  await maker.goto("/challenges");
  await maker.getByLabel("Your word").fill("ox");
  await maker.getByLabel("A clue").fill(clue);
  await press(maker, "Make the link");
  expect(await maker.textContent("[role=alert]")).toContain("3 to 12 letters");
  await maker.getByLabel("Your word").fill("walrus");
  await press(maker, "Make the link");

  const reply = await friend.goto(await maker.getByLabel("Link to send").inputValue());
  expect(friend.url() + (await reply.text())).not.toMatch(/walrus|tusks/i);
  await press(friend, "Hint");
  await friend.waitForSelector(".clue");
  await friend.reload();
  expect(await friend.textContent(".clue")).toBe(`Clue: ${clue}`);
  await friend.keyboard.type("walrus\n");
  await expectStatus(friend).toContain("You got");
  await maker.reload();
  expect(await maker.textContent("h3")).toBe("Player 1: Solved in 1 guess, using 1 hint");
  expect((await friend.goto(maker.url())).status()).toBe(404);
});

test("settings reach the games", async () => {
  const { url, service } = await newServer();
  const page = await newPage(url, { javaScriptEnabled: false });
  await page.goto("/settings");
  for (const name of ["Easy", "Dark", "7", "Strict", "Snowman", "On"])
    await page.getByRole("radio", { name, exact: true }).check();
  await page.getByLabel("Lives").selectOption("3");
  await press(page, "Save settings");
  await page.goto("/wordguess");
  await expectStatus(page).toBe("Guess the 7-letter word. You are in strict mode.");
  await page.goto("/");
  await press(page, "Animals");
  await page.getByRole("img", { name: "3 lives left" }).waitFor();
  expect(await page.textContent("hgroup")).toMatch(/^HangmanAnimalsWord 1 of \d+$/);
  expect(await page.locator("html.dark .tile.c").count()).toBeGreaterThan(0);
  expect(await page.getAttribute(".drawing", "aria-label")).toContain("snowman");
  await solveWith(page, await answerOnPage(service, page));
  await expectStatus(page).toContain("You got");
});

test("statistics move whole to a new phone, once; data can be downloaded and deleted", async () => {
  const { url, service, call, store } = await newServer();
  const [old, fresh, third] = [await newPage(url), await newPage(url), await newPage(url)];
  for (const page of [old, fresh]) await page.goto("/help");
  await winDaily(service, old);
  await openLive(service, old, await challengeFor(call, "hangman", "walrus"));
  await openLive(service, fresh, "/daily/wordguess");
  await winDaily(service, fresh, "/wordguess");
  await old.goto("/data");
  await press(old, "Get a code");
  const code = await old.textContent(".code");
  for (const page of [fresh, third]) {
    await page.goto("/data");
    await page.getByLabel("enter the code").fill(` ${code.toLowerCase().replace("-", " ")}`);
    await press(page, "Bring my games here");
  }
  expect(await third.textContent("[role=alert]")).toContain("wrong, used or too old");
  for (const page of [old, fresh]) expect(await figures(page)).toBe("1 100% 1 1 1 100%");

  const download = await (await fresh.request.get("/data/download")).text();
  expect(JSON.parse(download).games).toHaveLength(3);
  expect(download).not.toContain("walrus");
  await fresh.goto("/data");
  await fresh.getByRole("checkbox").check();
  await press(fresh, "Delete my data");
  await fresh.getByText("has been deleted").waitFor();
  expect(await figures(old)).toBe("");
  for (const table of ["games", "moves"]) expect(await store.db.selectFrom(table).selectAll().execute()).toEqual([]);
});

test("every letter of a Hungarian word has a key", async () => {
  const { url, call } = await newServer();
  const page = await newPage(url);
  await page.goto(await challengeFor(call, "hangman", "tűzőgép", { language: "hu" }));
  for (const key of "TŰZŐGÉP") await press(page, key);
  await expectStatus(page).toBe("You got TŰZŐGÉP without a miss!");
});

test("the next word keeps an option from the address, and follows a setting that has changed", async () => {
  const { url, service } = await newServer();
  const page = await newPage(url);
  const save = (form) => page.request.post("/settings", { form });
  await save({ length: "7" });
  await page.keyboard.type(`${await openLive(service, page, "/wordguess?mode=hard")}\n`);
  await page.waitForURL("**/games/*");
  await save({ theme: "dark" });
  await page.reload();
  await page.getByRole("link", { name: "Next word" }).click();
  await expectStatus(page).toBe("Guess the 5-letter word. You are in hard mode.");
});

test("yesterday's board is offered on today's, and one that was only opened is too while a streak hangs on it", async () => {
  const { url, service, clock } = await newServer();
  const page = await newPage(url, { timezoneId: "UTC" });
  await winDaily(service, page);
  clock.set("2027-01-11T23:00Z");
  for (const game of ["wordguess", "hangman"]) await openLive(service, page, `/daily/${game}`);
  clock.set("2027-01-12T08:00Z");
  await page.goto("/");
  expect(await page.locator(".alert").allTextContents()).toEqual(["Finish yesterday’s Daily Word"]);
  await openLive(service, page, "/daily/wordguess");
  await expectToFit(page);
  await winDaily(service, page, await page.getByRole("link", { name: "Finish yesterday’s" }).getAttribute("href"));
  expect(await page.textContent(".streak")).toBe("2 days in a row");

  await openLive(service, page, "/daily/hangman/2027-01-09");
  await giveUpOnPage(page);
  expect([await page.textContent(".streak"), await page.inputValue(".share textarea")]).toEqual([
    " Streak 0",
    expect.stringContaining("⬜".repeat(6)),
  ]);
});
