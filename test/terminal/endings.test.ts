import { expect, test } from "vitest";
import { DAILY_GAMES } from "../../src/games/rules.ts";
import { inTerminal, playWords, run } from "../support/cli.ts";
import { newFolder } from "../support/folders.ts";

test("a file's run counts its words, ends with a summary and retries those that were missed", async () => {
  const terminal = await playWords("wordguess", "otter\nrabbit");
  const answer = () => (terminal.screen().includes("5-letter") ? "otter" : "rabbit");
  const missed = answer();
  expect(terminal.screen()).toContain("Word 1 of 2");
  await terminal.plays([":give-up\r\r", "Word 2 of 2"]);
  await terminal.plays(
    [`${answer()}\r`, "Enter to see how you did"],
    ["\r", new RegExp(`You solved 1 of 2.*To practise: ${missed.toUpperCase()}.*Enter to retry these`, "s")],
    ["\r", "Word 1 of 1"],
    [`${missed}\r\r`, /You solved 1 of 1.*Enter to start again/s],
    ["\r", "Word 1 of 2"],
    [":quit\r", /earlier\nYou solved 2 of 3.*\nrestored, exit 0/],
  );
  expect(terminal.raw).not.toContain("failed");
});

test("a level is not counted through, and :review is about the game before", async () => {
  const terminal = inTerminal(["play", "anagram"]);
  await terminal.shows(/Anagram\n.*:hint/s);
  await terminal.plays([":give-up\r", "Enter for the next word"], ["\r:review\r", "Enter to go back"], ["\r", ":hint"]);
});

test("a daily ends with its share grid and streak, which stay after leaving", async () => {
  const [, word] = run(["play", "wordguess", "--daily"], { input: ":give-up\n" }).stdout.match(/The word was (\w+)/);
  const env = { WORDNOOK_HOME: newFolder() };
  const terminal = inTerminal([], env);
  await terminal.shows(/● Today’s Daily Word +Not started/);
  const share = "Wordnook Daily Word #\\d+ 1/6\\s+Solved in 1 guess\\s+(🟦 ?){5}\\s+Streak: 1 day";
  await terminal.plays(
    ["\r", "5-letter word"],
    [
      `${word}\r`,
      new RegExp(`You got ${word}.*${word.toLowerCase()} {2}\\w.*${share}.*Enter for the Daily Hangman`, "s"),
    ],
    ["\x1b", new RegExp(`${share}.*Daily Word +Solved in 1 guess \\(streak 1\\).*● Today’s Daily Hangman`, "s")],
  );
});

test("Enter leads through the rest of the day's puzzles, and each ending fits the screen", async () => {
  const terminal = inTerminal(["play", "wordguess", "--daily", "--mode", "hard"]);
  for (const _ of DAILY_GAMES) {
    await terminal.shows(":hint");
    await terminal.plays([":give-up\r", /^\s*Daily .*Wordnook Daily.*Streak: 0 days.*Enter/s]);
    terminal.type("\r");
  }
  await terminal.shows(/Wordnook Daily Ladder.*restored, exit 0/s);
});

test("two players swap roles and keep a score, and neither sees the other's word", async () => {
  const terminal = inTerminal(["play", "hangman", "--two-player"]);
  await terminal.shows("Player 1: type a word");
  await terminal.plays(
    ["\r12\r\r", "letter"],
    ["walrus\x15\x19\r", "Clue:"],
    ["\x19\x1f\x1b[AHas tusks\r", /Player 2 is guessing.*_ _ _ _ _ _\n/s],
    ["\x1b[A:hint\r", "Clue: Has tusks"],
  );
  expect(terminal.raw.toLowerCase()).not.toContain("walrus");
  await terminal.plays(
    ["\twalrus\r", /A point for player 2.*Player 1 has 0, player 2 has 1/s],
    ["\r", "Player 2: type a word"],
    ["otter\r\r", "Player 1 is guessing"],
    [":give-up\r", "No point"],
    ["\r:quit\r", /Score: Player 1 has 0, player 2 has 1.*restored, exit 0/s],
  );
});
