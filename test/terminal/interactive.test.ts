import { expect, test } from "vitest";
import { inTerminal } from "../support/cli.ts";
import { newFile } from "../support/folders.ts";

const DOWN = "\x1b[B";
const play = (game, word, env) => inTerminal(["play", game, "--words", newFile(word)], env);

test("Hangman is redrawn in place, won, then lost", async () => {
  const terminal = play("hangman", "otter");
  await terminal.shows("_ _ _ _ _");
  terminal.type("t\r");
  await terminal.shows("_ T T _ _");
  expect(terminal.screen()).not.toContain("_ _ _ _ _");
  terminal.type("otter\r");
  await terminal.shows("\\O/");
  terminal.type("\ra\rb\rc\rd\rf\rg\r");
  await terminal.shows("The word was OTTER");
  expect(terminal.screen()).toMatch(/\/\|\\.*\n.*\/ \\/);
  terminal.type(":quit\r");
  await terminal.shows(/earlier\nScore: solved 1, failed 1.*\nrestored, exit 0/);
});

test.each([
  [{}, true],
  [{ NO_COLOR: "1" }, false],
])("Word Guess's marks can be read with %j", async (env, coloured) => {
  const terminal = play("wordguess", "rouge", env);
  await terminal.shows("5-letter word");
  terminal.type("crane\r");
  await terminal.shows(" C  (R)  A   N  [E]");
  expect(terminal.screen()).toContain("Q  W [E](R) T");
  terminal.type("rouge\r");
  await terminal.shows("in 2 guesses");
  expect(terminal.raw.includes("38;5")).toBe(coloured);
});

test("a long phrase is broken between its words", async () => {
  const terminal = play("hangman", '["quick brown foxes jump over lazy dogs"]');
  await terminal.shows(":hint");
  terminal.type("quick brown foxes jump over lazy dogs\r");
  await terminal.shows(/Q U I C K {3}B R O W N.*O V E R\n.{16}L A Z Y {3}D O G S\n/);
});

test("Anagram takes another real word", async () => {
  const terminal = play("anagram", "decimal");
  await terminal.shows("Use all the letters");
  terminal.type("medical\r");
  await terminal.shows("MEDICAL works! The word we had in mind was DECIMAL.");
});

test("a second player's word is never shown, nor brought back by the up arrow", async () => {
  const terminal = inTerminal(["play", "hangman", "--two-player"]);
  await terminal.shows("Word:");
  terminal.type("walrus\r");
  await terminal.shows("Clue:");
  terminal.type("Has tusks\r");
  await terminal.shows("_ _ _ _ _ _");
  terminal.type("\x1b[A\x1b[A:hint\r");
  await terminal.shows("Clue: Has tusks");
  expect(terminal.raw.toLowerCase()).not.toContain("walrus");
});

test.each([
  ["Ctrl+C", "\x03"],
  ["Ctrl+D", "\x04"],
])("%s leaves the terminal as it was, from a game, a hidden word and the menu", async (_name, key) => {
  for (const [args, ready] of [
    [["play", "wordguess"], ">"],
    [["play", "hangman", "--two-player"], "Word:"],
    [[], "Quit"],
  ]) {
    const terminal = inTerminal(args);
    await terminal.shows(ready);
    terminal.type(key);
    await terminal.shows(/earlier[\s\S]*Score: solved 0.*\nrestored, exit 0/);
    expect(terminal.raw.lastIndexOf("\x1b[?25h")).toBeGreaterThanOrEqual(terminal.raw.lastIndexOf("\x1b[?25l"));
  }
});

test("the menu takes a word file, plays it, shows statistics and prints the score", async () => {
  const terminal = inTerminal([]);
  for (const [shown, keys] of [
    ["● Play", `${DOWN.repeat(3)}\r`],
    ["● A file", "\r"],
    ["Where is the file?", "/no/such/file\r"],
    [/no such file[\s\S]*● Play/, `${DOWN.repeat(3)}\r`],
    ["● A file", "\r"],
    ["◆  Where is the file?", `${newFile("otter")}\r`],
    ["● Play", "\r"],
    ["● Word Guess", "\r"],
    ["● One word", "\r"],
    ["5-letter word", "otter\r"],
    ["You got OTTER", ":quit\r"],
    ["● Play", `${DOWN.repeat(4)}\r`],
    [/Played 0[\s\S]*● Play/, `${DOWN.repeat(5)}\r`],
  ]) {
    await terminal.shows(shown);
    terminal.type(keys);
  }
  await terminal.shows(/Score: solved 1, failed 0.*\nrestored, exit 0/);
  expect(terminal.raw).toContain("Win rate 100%");
});
