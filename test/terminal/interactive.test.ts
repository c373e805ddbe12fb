import { expect, test } from "vitest";
import { CLI, inTerminal, playWords, shellInTerminal } from "../support/cli.ts";
import { newFile } from "../support/folders.ts";

const DOWN = "\x1b[B";
const UP = "\x1b[A";

test.each([
  ["Ctrl+C", "\x03"],
  ["Ctrl+D", "\x04"],
])("%s leaves the terminal as it was, from a game, a line, a hidden word and the menu", async (_name, key) => {
  for (const [args, ready, typed] of [
    [["play", "wordguess"], ":hint", "cr"],
    [["play", "hangman"], ":hint", ":gi"],
    [["play", "hangman", "--two-player"], "Word:", "wal"],
    [[], "Quit", ""],
  ]) {
    const terminal = inTerminal(args);
    await terminal.shows(ready);
    await terminal.plays([typed + key, /earlier[\s\S]*See you next time!\nrestored, exit 0/]);
    const { raw } = terminal;
    expect(raw.lastIndexOf("\x1b[?25h")).toBeGreaterThanOrEqual(raw.lastIndexOf("\x1b[?25l"));
    expect(raw.lastIndexOf("\x1b[?2004l")).toBeGreaterThanOrEqual(raw.lastIndexOf("\x1b[?2004h"));
  }
});

test("Ctrl+Z hands the terminal back, and fg brings the board with what was typed", async () => {
  const terminal = shellInTerminal(["-i"], { PS1: "ready> ", ENV: "" });
  await terminal.shows("ready>");
  await terminal.plays(
    [`"${process.execPath}" "${CLI}" play wordguess --words "${newFile("otter")}"\r`, ":hint"],
    ["ot", " O   T   _"],
    ["\x1a", /Stopped.*ready>/s],
    ["fg\r", " O   T   _"],
    ["ter\r", "You got OTTER"],
    ["\x03", "See you next time"],
  );
});

test("a dumb terminal is written in order, with no escape codes", async () => {
  const terminal = await playWords("wordguess", "otter", { TERM: "dumb" });
  await terminal.plays(["crx\x7fa", /> CRA *\n/], ["ne\r", "5 guesses left"], [":hinx\x7ft\r", "Hint: letter"]);
  await terminal.plays(["otter\r:quit\r", /You got OTTER.*restored, exit 0/s]);
  expect(terminal.raw).not.toContain("\x1b");
});

test("the menu takes a word file, plays it, shows statistics and says goodbye", async () => {
  const terminal = inTerminal([]);
  await terminal.shows("● Today’s Daily Word");
  await terminal.plays(
    [`${UP.repeat(4)}\r`, "● A file"],
    ["\r", "Where is the file?"],
    ["/no/such/file\r", /no such file[\s\S]*◆ {2}Where is the file/],
    [`${"\x7f".repeat(13)}${newFile("otter")}\r`, "● Play"],
    ["\r", "● Word Guess"],
    ["\r", "● One word"],
    ["\r", "5-letter word"],
    ["otter\r", "You got OTTER"],
    [":quit\r", "● Play"],
    [`${DOWN.repeat(5)}\r`, /Daily +0 .*\n +Practice +1 +100%/],
    ["\r", "● Play"],
    [`${DOWN.repeat(6)}\r`, /You solved 1 of 1.*\nrestored, exit 0/],
  );
});
