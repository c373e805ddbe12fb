import { expect, test } from "vitest";
import { PACKS } from "../../src/languages/installed.ts";
import { CATALOGUES, catalogueFor } from "../support/catalogues.ts";
import { inTerminal, run } from "../support/cli.ts";
import { newFile, newFolder } from "../support/folders.ts";

const NO_LOCALE = { LC_ALL: "", LC_MESSAGES: "", LANG: "" };

function wordGiven(language, stdout, { play }) {
  const [before] = play.wordWas("\0").split("\0");
  return PACKS.of(language).findAnswer(stdout.split(before)[1].match(/\p{L}+/u)[0]);
}

test.each([
  [{ LANG: "es_MX.UTF-8" }, [], "es", "en"],
  [{ LANG: "es_MX.UTF-8", LC_MESSAGES: "de_AT" }, [], "de", "en"],
  [{ LC_MESSAGES: "de_AT", LC_ALL: "pt_BR.UTF-8" }, ["--language", "fr"], "pt", "fr"],
  [{ LANG: "nl_NL" }, ["--language", "it-CH"], "en", "it"],
])("with %j and %j, the interface is %s and piped words are %s", (locale, flags, spoken, language) => {
  const env = { ...NO_LOCALE, ...locale, WORDNOOK_HOME: newFolder() };
  const { stdout } = run(["play", "hangman", "--daily", "2026-03-01", ...flags], { input: ":give-up\n", env });
  const { word } = wordGiven(language, stdout, catalogueFor(spoken)).entry;
  expect([...PACKS.of(language).calendar("hangman").values()]).toContain(word);
  const played = (...more) => JSON.parse(run(["stats", "--json", ...more], { env }).stdout).hangman.played;
  expect([played(...flags), played("--language", "es")]).toEqual([1, 0]);
});

test("a topic is played in any language, with another's clues or with pictures", () => {
  const first = (topic) => run(["play", "hangman", "--language", "es", "--topic", topic]);
  const [, clue] = first("animals-en").stdout.match(/Clue: (?:.* – )?(.*)/);
  expect(PACKS.list("animals").entries.map(({ clue }) => clue)).toContain(clue);
  expect(first("food-pictures").stdout).toMatch(/Clue: \p{Extended_Pictographic}/u);
  expect(first("animals-nl")).toMatchObject({ status: 2, stderr: expect.stringContaining("no topic") });
  expect(run(["play", "hangman", "--language", "nl"]).stderr).toMatch(/built-in words for .*es.*--words/);
});

test("the menu changes the words' language, and the keyboard stays the player's", async () => {
  const [UP, DOWN] = ["\x1b[A", "\x1b[B"];
  const terminal = inTerminal([]);
  await terminal.shows("● Today’s Daily Word");
  await terminal.plays(
    [`${UP.repeat(3)}\r`, "● English"],
    [`${DOWN.repeat(2)}\r`, /● Today’s Daily Word.*words: French/s],
    ["\r", /Q +W +E +R +T +Y/],
    ["avons\r", "5 guesses left"],
  );
});

test.each(CATALOGUES.slice(1))("in $tag, the menu and a game fit 80 columns", async (say) => {
  const terminal = inTerminal([], { LC_ALL: `${say.tag}_XX.UTF-8` });
  await terminal.shows(say.menu.quit);
  await terminal.plays(["\r", say.terminal.keys.quit], [":give-up\r", say.play.gaveUp(0)]);
  expect(terminal.screen()).toContain(say.games.wordguess.board.dailyTitle);
});

test("ss is taken for ß as it is typed, and a Hebrew board runs from the right", async () => {
  const german = inTerminal(["play", "anagram", "--words", newFile("Straße"), "--language", "de"]);
  await german.shows(":hint");
  await german.plays(["strasse", "S T R A ẞ E"], ["\r", /You got STRAẞE.*Straße/s]);

  const hebrew = inTerminal(["play", "hangman", "--words", newFile("שלום"), "--language", "he"]);
  await hebrew.shows(":hint");
  await hebrew.plays(["ש", /_\W+_\W+_\W*ש/]);
});

test("a word for a second player is in the players' language, if its dictionary has it", async () => {
  const terminal = inTerminal(["play", "wordguess", "--two-player"], { LC_ALL: "es_ES.UTF-8" });
  await terminal.shows("escribe una palabra");
  await terminal.plays(
    ["mesa\r", /pista/i],
    ["\r", ":hint"],
    ["niño\r", catalogueFor("es").games.wordguess.board.guessesLeft(5)],
  );
});

test("at a terminal the words follow the locale", async () => {
  const terminal = inTerminal(["play", "hangman"], { LC_ALL: "es_MX.UTF-8" });
  await terminal.shows(":hint");
  await terminal.plays([":give-up\r", /palabra era \p{L}+\./u]);
  expect(wordGiven("es", terminal.screen(), catalogueFor("es"))).toBeDefined();
});
