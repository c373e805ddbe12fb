import { expect, test } from "vitest";
import { playWords } from "../support/cli.ts";

const withMeanings = (words) => words.map((word, at) => `${word} - meaning ${at}`).join("\n");
const QUARTET = withMeanings(["crane", "moist", "build", "otter"]);
const LADDER = withMeanings(["frog", "otter", "rabbit", "penguin", "elephant"]);

test.each([
  [{}, true],
  [{ NO_COLOR: "1" }, false],
])("Word Guess is typed into its grid, and its marks can be read with %j", async (env, coloured) => {
  const terminal = await playWords("wordguess", "rouge", env);
  await terminal.plays(["cr1 x\x7f\x1b[Da", " C   R   A   _   _"], ["nest\r", " C  (R)  A   N  [E]"]);
  expect(terminal.screen()).toContain("Q  W [E](R) T");
  await terminal.plays(["rouge\r", "in 2 guesses"]);
  expect(/\[[\d;]+m/.test(terminal.raw)).toBe(coloured);
});

test("a refused guess can be mended, or typed over", async () => {
  const terminal = await playWords("wordguess", "rouge");
  await terminal.plays(["cranx\r", / C {3}R {3}A {3}N {3}X.*not in our dictionary/s], ["\x7fe\r", "5 guesses left"]);
  await terminal.plays(["mo\r", "has 5 letters"], ["\x15zzzzz\rrouge\r", "in 2 guesses"]);
});

test("Anagram is reshuffled, and shows the solved word", async () => {
  const terminal = await playWords("anagram", "decimal");
  const rack = () => terminal.screen().split("\n")[3];
  const first = rack();
  await terminal.plays(["med\t", "M E D _ _ _ _"]);
  await expect.poll(rack).not.toBe(first);
  expect([...rack()].sort()).toEqual([...first].sort());
  await terminal.plays(["ical\r", /M E D I C A L.*MEDICAL works! The word we had in mind was DECIMAL/s]);
});

test.each([
  ["otter", "??", "otter"],
  ["otter", "??", "ter"],
  ["llama", "?", "llama"],
  ["llama", "?", "lama"],
  ["ice cream", "?", "ce cream"],
])("%s, after the hints %s, is solved by typing %s", async (word, hints, typed) => {
  const terminal = await playWords("anagram", `["${word}"]`);
  await terminal.plays([`${hints}${typed}\r`, `You got ${word.toUpperCase()} first time`]);
});

test("Quartet fits the screen with every clue, and ends with its words", async () => {
  const terminal = await playWords("quartet", QUARTET);
  await terminal.plays(["crane\rmo", /( M {2}O {2}_ {2}_ {2}_.*){3}/]);
  expect(terminal.screen()).toMatch(/Board \d, solved/);
  // Of the three boards that are open, one has the R and the E.
  expect(terminal.screen().match(/^ {2}\d: .*Z$/gm)).toHaveLength(3);
  expect(terminal.screen()).toMatch(/\d: .*\(E\).*\(R\)/);
  await terminal.plays(["?".repeat(12), /Quartet.*Board 1.*(Board \d: .*meaning.*){3}:quit/s]);
  await terminal.plays(["\x15moist\rbuild\rotter\r", "You got all four in 4 guesses"]);
  expect(terminal.screen().match(/[a-z]{5} {2}meaning \d/g)).toHaveLength(4);
});

test("Quartet is laid out again for a narrow terminal", async () => {
  const terminal = await playWords("quartet", QUARTET);
  await terminal.plays(["crane\rmo", "8 guesses left"]);
  terminal.resize(40, 24);
  await terminal.shows(/Quartet.*CRANE( {2}[#+.]{5}){4}\s+MO___.*# right place.*:quit/s);
});

test("Ladder shows its rungs, lives, tries and hints, and ends with its words", async () => {
  const terminal = await playWords("ladder", LADDER);
  await terminal.plays(["gorf\r", /Lives: 4 of 5\s+Tried: GORF/], ["frog\r", /Rung 2 of 5\n.*F R O G.*Climbed/]);
  await terminal.plays(["??t\t", /O T _ _ _.*Lives: 2 of 5.*Clue: meaning 1/s], ["ter\r", "Now 6 letters"]);
  await terminal.plays([":give-up\r", /E L E P H A N T.*The word was RABBIT.*frog +meaning 0.*elephant +meaning 4/s]);
});
