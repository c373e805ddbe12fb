import { expect, test } from "vitest";
import { playWords, run } from "../support/cli.ts";
import { newFile } from "../support/folders.ts";

test("a terminal shows the word until typing begins, marks a miss, and brings the word back", async () => {
  const terminal = await playWords("spell", "don't");
  await terminal.shows("A terminal has no voice");
  expect(terminal.screen()).toContain("don't");
  terminal.type("d");
  await terminal.shows("(covered)");
  expect(terminal.screen()).not.toContain("don't");
  terminal.type("ont\r");
  await terminal.shows("[d] [o] [n]  _  [t]");
  terminal.type("don’t\r");
  await terminal.shows("It will come back");
  terminal.type("\r");
  await terminal.shows("Word 2 of 2");
});

test("a pipe plays from clues, and needs the accents", () => {
  const args = ["play", "spell", "--words", newFile("élève - pupil"), "--language", "fr", "--prompt", "clue"];
  const [asked, marked, won] = run(args, { input: "eleve\nélève\n" })
    .stdout.split(/^Spell/m)
    .slice(1);
  expect([asked.includes("Clue: pupil"), (asked + marked).includes("élève")]).toEqual([true, false]);
  expect(marked).toContain("(e) [l] (e) [v] [e]");
  expect(won).toContain("Yes, it is “élève”.");
});
