import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { PACKS } from "../../src/languages/installed.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { expectStatus, newPage } from "../support/browser.ts";
import { run } from "../support/cli.ts";
import { newFile, newFolder } from "../support/folders.ts";

function exported(text, ...flags) {
  const output = join(newFolder(), "games.html");
  expect(run(["export", "--words", newFile(text), "-o", output, ...flags]).stdout).toContain(
    "words are inside the file",
  );
  return output;
}

test("a file of 30 words with clues is within 150 kB", () => {
  const lines = PACKS.usual
    .topicLists()[0]
    .entries.slice(0, 30)
    .map(({ word, clue }) => `${word}\t${clue}`);
  expect(statSync(exported(lines.join("\n"))).size).toBeLessThanOrEqual(150_000);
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
  expect(await page.textContent(".cards")).toMatch(
    /Solved 1, failed 0, out of 1.*Solved 0, failed 1, out of 2.*Solved 2, failed 0/,
  );
  expect(requests).toEqual(new Set([address]));
});
