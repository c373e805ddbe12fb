import { test } from "vitest";
import { ALPHABETS } from "../support/alphabets.ts";
import { inTerminal } from "../support/cli.ts";
import { newFile } from "../support/folders.ts";
import { GUESSING_GAMES } from "../support/games.ts";

test.each(ALPHABETS)("a list in $language plays in every game of one word", async ({ language, word, keys, shown }) => {
  for (const game of GUESSING_GAMES) {
    const terminal = inTerminal(["play", game, "--words", newFile(word), "--language", language]);
    await terminal.shows(":hint");
    terminal.type(`${game === "hangman" ? [...new Set(keys)].join("\r") : keys}\r`);
    await terminal.shows(`You got ${shown}`);
  }
});
