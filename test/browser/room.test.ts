import { join } from "node:path";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { answerOnPage, expectStatus, guessInField, newPage, press } from "../support/browser.ts";
import { serve } from "../support/cli.ts";
import { newFolder } from "../support/folders.ts";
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
    await guessInField(page, word);
    await expectStatus(page).toContain("You got");
    await page.getByRole("link", { name: "Continue" }).click();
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

  await host.getByText("Remove a player").click();
  await press(host, "Remove Cy");
  await seats().toHaveLength(2);
  await cy.keyboard.type("e");
  await cy.locator(".page", { hasText: "The host has removed you from this room." }).waitFor();
  await bo.getByText("Give up").click();
  await press(bo, "Show the word");
  const missed = await bo.textContent(".words");
  await host.getByText("End", { exact: true }).click();
  await press(host, "End the room for everyone");
  await host.getByRole("link", { name: "See the results" }).click();
  expect(await host.textContent("tbody tr")).toBe(`${missed.toLowerCase()}110`);
  await expectAccessible(host);
});
