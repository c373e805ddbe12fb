import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { playWords } from "../support/cli.ts";

test("a letter is one key press, and the board is redrawn in place", async () => {
  const terminal = await playWords("hangman", "otter");
  expect(terminal.screen()).toMatch(/Tab to Solve.*:hint.*:give-up.*:quit/);
  await terminal.plays(["t", "_ T T _ _"], ["t", "already tried T"], ["1", "letters only"], ["?", "O T T _ _"]);
  expect(terminal.screen()).not.toContain("_ _ _ _ _");
  await terminal.plays(["er", "\\O/"]);
});

test("letters typed ahead are each guessed, and those past the end leave the result alone", async () => {
  const terminal = await playWords("hangman", "encyclopedia");
  await terminal.plays(["bfghjkqnr", "The word was ENCYCLOPEDIA"], [":x\r", "does nothing here"]);
  expect(terminal.screen()).toMatch(/\/\|\\.*Lives: {2}0.*\n.*\/ \\.*Misses: B F G H J K\n/);
});

test("Solve takes a whole word, which can be mended or dropped", async () => {
  const terminal = await playWords("hangman", "otter");
  await terminal.plays(["\twalrus", "go back): walrus"], ["\x1b", /:quit\s*$/]);
  await terminal.plays(["\t\x7f\t\r\t\tt", "_ T T _ _"], ["\toterx\x7f\x1b[D\x1b[Dt\r", "OTTER without a miss"]);
});

test("an Enter after each letter does no harm, and does not skip the result", async () => {
  const terminal = await playWords("hangman", "otter");
  await terminal.plays(["o\rt\r\ne\rr", "You got OTTER"]);
  await pause(800);
  await terminal.plays(["\r:x\r", /You got OTTER.*does nothing here/s], ["\r", "You solved 1 of 1"]);
});

test("without that habit, only an Enter that comes at once is passed over", async () => {
  const [quick, slow] = await Promise.all([playWords("hangman", "ox"), playWords("hangman", "ox")]);
  await quick.plays(["ox\r:x\r", /You got OX.*does nothing here/s]);
  await slow.plays(["ox", "You got OX"]);
  await pause(800);
  await slow.plays(["\r", "You solved 1 of 1"]);
});

test("a pasted word goes to Solve, whether or not the terminal marks it", async () => {
  const terminal = await playWords("hangman", "otter");
  terminal.paste("cub\n");
  await terminal.shows("go back): cub");
  await terminal.plays(["\x1b", /:quit\s*$/], ["badly", "go back): badly"]);
  expect(terminal.screen()).toContain("6 of 6");
  await terminal.plays(["\r", "It is not BADLY. 5 lives left."]);
  terminal.paste("t");
  await terminal.shows("_ T T _ _");
});

test("keys that are no letters guess nothing, and an accent stays with its letter", async () => {
  const terminal = await playWords("hangman", "otter");
  await terminal.plays(["\x1b[A\x1b[1;5C\x1bOP\x1b[3~\x1b[15~\x1bb\x7f\x01 e\u0301", "_ _ _ E _"]);
  expect(terminal.screen()).toMatch(/6 of 6.*Yes, É is there once/s);
});

test("a long phrase is broken between its words", async () => {
  const terminal = await playWords("hangman", '["quick brown foxes jump over lazy dogs"]');
  terminal.type("\tquick brown foxes jump over lazy dogs\r");
  await terminal.shows(/Q U I C K {3}B R O W N.*O V E R\n.{16}L A Z Y {3}D O G S\n/);
});
