import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { PACKS } from "../../src/languages/installed.ts";
import { run, serve } from "../support/cli.ts";
import { newFile, newFolder } from "../support/folders.ts";

test("piped input is a guess a line, gives plain text and is counted", () => {
  const env = { WORDNOOK_HOME: join(newFolder(), "made", "on", "first use") };
  const input = "t\r\n\r\nt\r\n:hint\r\notter\r\n:give-up\r\n:quit\r\notter\r\n";
  const { status, stdout, stderr } = run(["play", "hangman", "--words", newFile("otter")], { input, env });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(
    /_ T T _ _.*already tried T.*O T T _ _.*You got OTTER.*The word was OTTER.*Score: solved 1, failed 1/s,
  );
  expect(stdout).not.toContain("\x1b");
  expect(JSON.parse(run(["stats", "--json"], { env }).stdout).hangman).toEqual({
    played: 2,
    won: 1,
    streak: 0,
    bestStreak: 0,
    distribution: { 0: 1 },
    daily: { played: 0, won: 0, distribution: {} },
  });
});

test("a piped board is as it was released", () => {
  const { stdout } = run(["play", "anagram", "--words", newFile("ox - pulls a cart")], { input: "x\n:solve\nox\n" });
  const board = (solved, ...status) => [
    `Anagram   Solved ${solved}, failed 0, out of 1 word`,
    "X O",
    "_ _",
    status.join("\n"),
  ];
  expect(stdout.split("\n\n")).toEqual([
    ...board(0, "Use all the letters to make a word."),
    "Use exactly the letters shown.",
    "There is no command :solve.",
    ...board(1, "Clue: pulls a cart", "You got OX first time!"),
    ...board(0, "Use all the letters to make a word."),
    "Score: solved 1, failed 0, out of 1 played.\n",
  ]);
  expect(run(["play", "hangman"]).stdout).toContain("Guess a letter, or the whole word.");
});

test.each([
  ["quartet", ["crane", "moist", "build", "otter"], "You got all four in 4 guesses!"],
  ["ladder", ["frog", "otter", "rabbit", "penguin", "elephant"], "You reached the top without a slip!"],
])("%s takes a guess a line, and ends with its words and their meanings", (game, words, won) => {
  const file = newFile(words.map((word) => `${word} - the meaning of ${word}`).join("\n"));
  const { stdout } = run(["play", game, "--words", file], { input: words.join("\n") });
  expect(stdout).toContain("Puzzle 1 of 1");
  expect(stdout).toContain(won);
  for (const word of words) expect(stdout).toMatch(new RegExp(`${word} +the meaning of ${word}`));
  expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test("statistics keep dailies apart from practice", () => {
  const env = { WORDNOOK_HOME: newFolder() };
  run(["play", "wordguess", "--daily"], { input: ":give-up\n", env });
  run(["play", "wordguess", "--words", newFile("otter")], { input: "otter\ncrane\notter\n", env });
  const { stdout } = run(["stats"], { env });
  expect(stdout).toMatch(
    /^Word Guess .*Wins by guesses\n +Daily +1 +0% +0 +0\n +Practice +2 +100% +1: 1 win +2: 1 win\n/,
  );
  expect(stdout.split("\n").length).toBeLessThan(24);
});

test("today's daily has one try", () => {
  const env = { WORDNOOK_HOME: newFolder() };
  const [ending] = run(["play", "wordguess", "--daily"], { input: ":give-up\n", env }).stdout.match(
    /The word was [A-Z]{5}/,
  );
  expect(run(["play", "wordguess", "--daily"], { input: "crane\n", env }).stdout).toContain(ending);
});

test("a dictionary loses its names and possessives, and says so; a short list keeps them", () => {
  const words = ["easy", "medium", "hard"].flatMap((level) =>
    PACKS.usual.levelList(level).entries.map(({ word }) => word),
  );
  const dictionary = run(["play", "hangman", "--words", newFile([...words, "Monday", "otter's"].join("\n"))]);
  expect(dictionary.stderr).toMatch(/dictionary.* 2 /);
  expect(dictionary.stdout).toContain(`out of ${words.length} words`);
  expect(run(["play", "hangman", "--words", newFile("Monday\ndon't")]).stdout).toContain("out of 2 words");
});

test.each([
  [["play", "chess"], 2, "hangman"],
  [["play", "hangman", "--level", "brutal"], 2, "easy, medium, hard"],
  [["play", "hangman", "--lives", "0"], 2, "1 to 10"],
  [["play", "anagram", "--mode", "hard"], 2, "no “mode” option"],
  [["play", "hangman", "--daily", "soon"], 2, "YYYY-MM-DD"],
  [["play", "hangman", "--topic", "sums"], 2, "animals"],
  [["paly"], 2, "paly"],
  [[], 2, "needs a terminal"],
  [["play", "hangman", "--daily", "2999-01-01"], 1, "has not begun"],
  [["play", "hangman", "--words", "/no/such/file"], 1, "no such file"],
  [["play", "hangman", "--words", newFolder()], 1, "folder"],
  [["play", "hangman", "--words", newFile("\n \n")], 1, "no words"],
  [["serve", "--db", newFile("This is not a database, and is long enough to tell.")], 1, "not a database"],
])("%j exits %i and names the cause", (args, code, cause) => {
  const { status, stderr, stdout } = run(args);
  expect([status, stdout]).toEqual([code, ""]);
  expect(stderr).toContain(cause);
  expect(stderr.trim().split("\n").length).toBeLessThanOrEqual(2);
});

test("serve prints its address, refuses a port in use and stops on request", async () => {
  const { url, child, exited } = await serve();
  expect((await fetch(url)).status).toBe(200);
  const second = run(["serve"], { env: { WORDNOOK_PORT: new URL(url).port } });
  expect(second.status).toBe(1);
  expect(second.stderr).toContain("already in use");
  child.kill("SIGTERM");
  expect(await exited).toEqual([0, null]);
});

test("a database from a newer version is refused untouched", () => {
  const env = { WORDNOOK_HOME: newFolder() };
  const path = join(env.WORDNOOK_HOME, "wordnook.db");
  run(["stats"], { env });
  new Database(path).exec("insert into kysely_migration values ('999-future', '2099')").close();
  const before = readFileSync(path);
  expect(run(["stats"], { env })).toMatchObject({ status: 1, stderr: expect.stringContaining("newer Wordnook") });
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("today's daily points to yesterday's, if that was left half played", () => {
  const env = { WORDNOOK_HOME: newFolder(), TZ: "UTC" };
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  run(["play", "hangman", "--daily", yesterday], { input: ":hint\n", env });
  expect(run(["play", "hangman", "--daily"], { env }).stderr).toContain(`wordnook play hangman --daily ${yesterday}`);
});
