import { join } from "node:path";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { answerOnPage, expectStatus, newPage, PHONE, press, solveWith } from "../support/browser.ts";
import { serve } from "../support/cli.ts";
import { newFolder } from "../support/folders.ts";
import { newPupil, newServer } from "../support/server.ts";
import { newService } from "../support/service.ts";

test("a host and three pupils get through a lesson, and a server restart in the middle of it", async () => {
  const location = join(newFolder(), "school.db");
  const { url, child, exited } = await serve(["--db", location]);
  const { service } = await newService({ location });
  const host = await newPage(url, { viewport: { width: 1280, height: 720 } });
  await host.goto("/rooms");
  await expectAccessible(host);
  await host.getByLabel("Words", { exact: false }).first().selectOption("animals");
  await host.getByRole("radio", { name: "Hangman" }).check();
  await host.getByLabel("Rounds").fill("2");
  await press(host, "Open the room");
  const code = await host.textContent(".code");

  const pupils = {
    Ada: await newPage(url),
    "<b>Bo": await newPage(url, { javaScriptEnabled: false }),
    Cy: await newPage(url),
  };
  for (const [name, page] of Object.entries(pupils)) {
    await page.goto(name === "Ada" ? `/r/${code}` : "/join");
    if (name === "Ada") await expectAccessible(page);
    else await page.getByLabel("Room code").fill(code.toLowerCase());
    await page.getByLabel("Your nickname").fill(name);
    await press(page, "Join");
    await page.waitForSelector(".screen");
  }
  const [ada, bo, cy] = Object.values(pupils);
  const seats = () => expect.poll(() => host.locator(".seats li").allTextContents());
  await seats().toEqual(["Ada0 pointsReady", "<b>Bo0 pointsReady", "Cy0 pointsReady"]);

  const words = new Set();
  async function solve(page) {
    const word = await answerOnPage(service, page);
    words.add(word);
    await solveWith(page, word);
    await expectStatus(page).toContain("You got");
    await page.waitForSelector(".result");
    expect(await page.textContent(".result")).not.toMatch(/Share|Review/);
    await page.getByRole("link", { name: /Continue|Next word/ }).click();
  }
  await solve(ada);
  await press(bo, "Hint");
  await bo.waitForSelector(".clue");

  child.kill("SIGKILL");
  await exited;
  await host.getByText("Reconnecting").waitFor();
  await serve(["--db", location, "--port", new URL(url).port]);
  await bo.reload();
  await solve(bo);
  await solve(ada);
  await ada.getByText("Well done, Ada!").waitFor();
  await seats().toEqual(["Ada20 pointsFinished", "<b>Bo8 points1 of 2", "Cy0 pointsReady"]);
  for (const word of words) expect(await host.textContent("main")).not.toMatch(new RegExp(`\\b${word}\\b`, "i"));
  await expectAccessible(host);

  await press(host, "Hide scores");
  await seats().toEqual(["AdaFinished", "<b>Bo1 of 2", "CyReady"]);

  await host.getByText("Remove a player").click();
  await host.getByText("Remove Cy", { exact: true }).click();
  await press(host, "Yes, remove Cy");
  await seats().toHaveLength(2);
  await cy.getByText("The host has removed you from this room.").waitFor();
  await press(host, "Undo");
  await seats().toHaveLength(3);
  await cy.waitForSelector(".screen");
  await bo.getByText("Give up").click();
  await press(bo, "Show the word");
  const missed = await bo.textContent(".words");
  await host.getByText("End", { exact: true }).click();
  await press(host, "End the room for everyone");
  await cy.getByText("The room has ended.").waitFor();
  const total = "Together, the class solved 3 puzzles and scored 28 points!";
  expect([await host.textContent(".total"), await cy.textContent(".total")]).toEqual([total, total]);
  expect(await host.isVisible(".podium ol")).toBe(false);
  await host.getByText("Podium").click();
  expect(await host.locator(".podium li").allTextContents()).toEqual(["Ada1 20 points", "<b>Bo2 8 points"]);
  await expectAccessible(host);
  await host.getByRole("link", { name: "See the results" }).click();
  expect(await host.locator("table").first().textContent()).toContain(missed.toLowerCase());
  expect(await host.locator("tr", { hasText: "<b>Bo" }).textContent()).toContain("missed");
  await expectAccessible(host);
});

async function openRoom(rounds = 3) {
  const server = await newServer();
  const { code } = (await server.call("POST", "/rooms", { game: "hangman", list: "food", rounds })).body;
  return { ...server, code };
}

test.each([true, false])(
  "two pupils share a tablet, and each keeps their place (script: %s)",
  async (javaScriptEnabled) => {
    const { url, service, call, code } = await openRoom();
    const tablet = await newPage(url, { javaScriptEnabled });
    async function joinAs(name) {
      await tablet.getByLabel("Your nickname").fill(name);
      await press(tablet, "Join");
      await tablet.waitForSelector(".screen");
      expect(await tablet.textContent(".seat-bar b")).toBe(name);
    }
    const handOver = () => tablet.getByRole("link", { name: "Not you? Next player" }).click();
    await tablet.goto(`/r/${code}`);
    await joinAs("Ada");
    const adasWord = await answerOnPage(service, tablet);
    await press(tablet, "Hint");
    await tablet.waitForSelector(".clue");
    if (javaScriptEnabled) await expectAccessible(tablet);
    await handOver();
    await joinAs("Bo");
    expect(await tablet.locator(".clue").count()).toBe(0);

    await tablet.goto("/stats");
    await tablet.getByRole("link", { name: "Back to your room" }).click();
    await call("PATCH", `/rooms/${code}`, { state: "locked" });
    await handOver();
    await tablet.getByText("This room is locked.").waitFor();
    expect(await tablet.getByLabel("Your nickname").count()).toBe(0);
    await press(tablet, "Go on as Ada");
    await tablet.waitForSelector(".clue");
    expect(await answerOnPage(service, tablet)).toBe(adasWord);
  },
);

async function openBoard() {
  const room = await openRoom();
  const host = await newPage(room.url, { viewport: { width: 1280, height: 720 } });
  await host.context().addCookies([{ name: "wordnook", value: room.player.token, url: room.url }]);
  return { ...room, host, streams: () => expect.poll(() => room.store.news.count(room.code)) };
}

test("a board holds its stream only while it is in sight and its room goes on, and fits the longest name", async () => {
  const { url, call, code, host, streams } = await openBoard();
  const setHidden = (value) =>
    host.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await host.goto(`/rooms/${code}`);
  await host.getByText("This address works only on this computer.").waitFor();
  await streams().toBe(1);
  await setHidden(true);
  await streams().toBe(0);
  await newPupil(url, code, "W".repeat(32));
  await setHidden(false);
  expect(await host.locator(".seats b").evaluate((name) => name.scrollWidth <= name.clientWidth)).toBe(true);
  await call("PATCH", `/rooms/${code}`, { state: "ended" });
  await host.getByText("Ended.").waitFor();
  await streams().toBe(0);
  expect(await host.getByText("Reconnecting").count()).toBe(0);
});

test("a board whose stream falls silent connects again", async () => {
  const { code, host, streams } = await openBoard();
  await host.clock.install();
  await host.goto(`/rooms/${code}`);
  await streams().toBe(1);
  await host.getByRole("link", { name: "Refresh" }).waitFor({ state: "detached" });
  const again = host.waitForRequest("**/events");
  await host.clock.runFor(30_000);
  expect((await again).url()).toContain(code);
});

test("on a phone, removing the longest name needs no sideways scrolling, and Undo is in sight", async () => {
  const { url, code, host } = await openBoard();
  const name = "W".repeat(32);
  const pageWidth = () => host.evaluate(() => document.documentElement.scrollWidth);
  await newPupil(url, code, name);
  await host.setViewportSize(PHONE);
  await host.goto(`/rooms/${code}`);
  await host.getByText("Remove a player").click();
  await host.getByText(`Remove ${name}`, { exact: true }).click();
  expect(await pageWidth()).toBe(PHONE.width);
  await press(host, `Yes, remove ${name}`);
  expect((await host.getByRole("button", { name: "Undo" }).boundingBox()).y).toBeLessThan(PHONE.height / 2);
  await host.goto(`/rooms/${code}/results`);
  expect(await pageWidth()).toBe(PHONE.width);
});
