import { expect, test } from "vitest";
import { play } from "../../src/engine/game.ts";
import { dealWord } from "../../src/engine/one-word.ts";
import { hangman } from "../../src/games/hangman/rules.ts";
import { playEveryWord } from "../../src/games/hangman/solver.ts";
import { PACKS } from "../../src/languages/installed.ts";
import { inTerminal, run } from "../support/cli.ts";
import { newFile } from "../support/folders.ts";
import { replayTree } from "../support/trees.ts";

const solve = (...args) => JSON.parse(run(["solve", ...args, "--json"]).stdout);
const easy = (length) =>
  PACKS.usual
    .levelList("easy")
    .entries.map(({ word }) => word)
    .filter((word) => word.length === length);

test.each([
  [5, "crane", "normal"],
  [5, "crane", "hard"],
  [7, "monster", "normal"],
])("the printed tree for %i letters from %s in %s mode replays to its total", (length, opener, mode) => {
  const { total, proven, tree } = solve(
    "wordguess",
    "--answers",
    newFile(easy(length).join("\n")),
    "--opener",
    opener,
    "--mode",
    mode,
    "--tree",
  );
  expect([proven, tree.guess, replayTree(tree, easy(length), mode)]).toEqual([true, opener, total]);
});

test("each printed Hangman game replays, and the search beats the commonest letter", () => {
  const words = PACKS.usual.dictionaryWords(3);
  const result = solve("hangman", "--words", newFile(words.join("\n")), "--all");
  const ends = result.games.map(
    ({ word, guesses }) =>
      hangman.view(
        [...guesses].reduce(
          (state, text) => play(hangman, state, { type: "guess", text }),
          dealWord(hangman, { word }),
        ),
      ).status,
  );
  expect([result.words, result.wins]).toEqual([words.length, ends.filter((status) => status === "won").length]);
  expect(ends).not.toContain("playing");
  expect(result.wins).toBeGreaterThan(playEveryWord(words, 6, 1).filter(({ won }) => won).length);
});

test("boards from anywhere are solved", () => {
  expect(solve("wordguess", "crane=wmwwc", "store=wwmmc", "rogue=ccmmc")).toEqual({
    words: ["rouge"],
    best: { value: "rouge", exact: true },
  });
  const { words, best } = solve("hangman", "_a_a_a", "--misses", "et");
  expect([words[0], words.filter((word) => !/^([^aet]a){3}$/.test(word))]).toEqual(["banana", []]);
  expect(words[0]).toContain(best.value);
  expect(solve("anagram", "decimal", "--dictionary").words).toEqual(expect.arrayContaining(["claimed", "medical"]));
  expect(solve("anagram", "this", "--dictionary").words).not.toContain("shit");
  expect(solve("anagram", "decimal", "--shorter").words).toEqual(expect.arrayContaining(["medical", "camel", "aim"]));
  expect(solve("anagram", "ОКТ", "--words", newFile("кот\nток\nкит")).words).toEqual(["кот", "ток"]);
});

test.each([
  ["en", "anagram", "stream", "--shorter"],
  ["en", "hangman", "_a__y"],
  ["en", "wordguess", "crane=wwmww", "moist=wwwww"],
  ["de", "anagram", "lagerns", "--shorter"],
  ["fr", "hangman", "_a__e"],
  ["es", "wordguess", "perro=wwwwc", "salto=wcwwc"],
])("in %s, solving %s %s names only answers until the dictionary is asked for", (language, ...args) => {
  const unread = (words) => words.filter((word) => PACKS.of(language).findAnswer(word)?.entry.word !== word);
  const { words, best } = solve(...args, "--language", language);
  expect(words.length).toBeGreaterThan(1);
  expect(unread([...words, ...(best?.value.length > 1 ? [best.value] : [])])).toEqual([]);
  expect(unread(solve(...args, "--language", language, "--dictionary").words)).not.toEqual([]);
  expect(run(["solve", ...args, "--language", language]).stdout).toMatch(/The dictionary has \d+ more/);
});

test("a game whose answer only the dictionary has is reviewed, and no other word of it is named", () => {
  const { source, turns } = solve("wordguess", "--review", "crane", "store", "aahed");
  expect([source, turns.at(-1).wordsLeft.value]).toEqual(["dictionary", 1]);
  const named = turns.map(({ best }) => best.value).filter((word) => word && word !== "aahed");
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((word) => !PACKS.usual.findAnswer(word))).toEqual([]);
});

test.each([
  [["wordguess", "crane=cwwww", "mould=wwwww", "slate=cwwww"], 1, "crane=cwwww and slate=cwwww contradict"],
  [["wordguess", "speed=wwwmw"], 1, "No word could be marked speed=wwwmw"],
  [["hangman", "_a_", "--misses", "ta"], 1, "A is shown in _a_"],
  [["wordguess", "crane=gybbb"], 2, "c correct"],
  [["wordguess", "crane=wwwww", "cat=www"], 2, "different lengths"],
  [["hangman"], 2, "pattern"],
  [
    [
      "wordguess",
      "--tree",
      "--mode",
      "hard",
      "--opener",
      "bat",
      "--answers",
      newFile("bat cat fat hat mat pat rat".replaceAll(" ", "\n")),
      "--guesses",
      newFile("bat"),
    ],
    1,
    "No strategy",
  ],
])("solve %j exits %i and says why", (args, status, cause) => {
  expect(run(["solve", ...args])).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});

test("a long search shows progress and stops on Ctrl+C", async () => {
  const terminal = inTerminal(["solve", "wordguess", "--tree"]);
  await terminal.shows("Trying every opener");
  terminal.type("\x03");
  await terminal.shows("restored, exit 130");
});
