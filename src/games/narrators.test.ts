import { describe, expect, test } from "vitest";
import { say } from "../../test/support/english.ts";
import { after } from "../../test/support/games.ts";
import { boardText } from "../ui/board.ts";
import { shareGrid, shareText } from "../ui/result.ts";
import { boardOf } from "./boards.ts";
import { GAME_NAMES, gameNamed } from "./rules.ts";

/** What each game is dealt, how it is won, and a guess that is taken but wrong. */
const GAMES = {
  spell: { setup: { word: "otter" }, right: "otter", wrong: "oter" },
  wordguess: { setup: { word: "otter" }, right: "otter", wrong: "crane" },
  hangman: { setup: { word: "otter" }, right: "otter", wrong: "z" },
  anagram: { setup: { word: "otter" }, right: "otter", wrong: "ttoer" },
  quartet: { setup: { words: "otter heron stoat robin" }, right: "otter heron stoat robin", wrong: "crane" },
  ladder: {
    setup: { words: "newt otter badger hamster hedgehog" },
    right: "newt otter badger hamster hedgehog",
    wrong: "wnet",
  },
};

const viewAfter = (name, texts, setup = GAMES[name].setup) =>
  after(gameNamed(name), setup, ...texts.split(" ").filter(Boolean));
const told = (name, part, texts, setup) => boardOf(name)[part](viewAfter(name, texts, setup), boardText(say, name));
const shared = (name, view, ...more) => shareText(boardOf(name), view, boardText(say, name), ...more);

test.each([
  ["quartet", "", "Nine guesses, each on all four boards."],
  ["quartet", "crane", "8 guesses left."],
  ["quartet", "heron", "You found HERON! 8 guesses left."],
  ["quartet", "heron crane", "7 guesses left."],
  ["quartet", "otter ?", "Hint: on board 2, letter 1 is H."],
  ["quartet", "? otter heron stoat robin", "You got all four in 4 guesses! You used 1 hint."],
  ["quartet", "otter stoat !", "The words left were HERON, ROBIN."],
  ["quartet", "otter heron stoat crane slate pious dumpy fight vowel", "Not this time. The word left was ROBIN."],
  ["ladder", "", "Unscramble five words. A wrong try or a hint costs a life."],
  ["ladder", "wnet", "It is not WNET. 4 lives left."],
  ["ladder", "wnet newt", "Yes, NEWT! Now 5 letters."],
  ["ladder", "went", "WENT works! The word we had in mind was NEWT. Now 5 letters."],
  ["ladder", "newt ?", "Hint: letter 1 is O. 4 lives left."],
  ["ladder", GAMES.ladder.right, "You reached the top without a slip!"],
  ["ladder", `? ${GAMES.ladder.right}`, "You reached the top with 4 lives left! You used 1 hint."],
  ["ladder", "newt !", "The word was OTTER."],
  ["ladder", "wnet wnte tnew tnwe ntew", "Not this time. The word was NEWT."],
])("%s after “%s” says: %s", (name, texts, status) => expect(told(name, "status", texts)).toBe(status));

test("Quartet reads out the boards that took a guess, and a board's clue", () => {
  expect(told("quartet", "spoken", "heron stoat").match(/Board \d/g)).toEqual(["Board 1", "Board 3", "Board 4"]);
  const setup = { words: ["otter", { word: "heron", clue: "Wades" }, "stoat", "robin"] };
  expect(told("quartet", "status", "otter ?", setup)).toContain("board 2");
  expect(told("quartet", "spoken", "otter ?", setup)).toContain("Wades");
});

test("Ladder reads out a new rung's letters, and not again after a wrong try", () => {
  expect(told("ladder", "spoken", "newt")).toContain(viewAfter("ladder", "newt").letters.join(", ").toUpperCase());
  expect(told("ladder", "spoken", "newt ttoer")).toBe("");
});

describe.each(GAME_NAMES)("what is shared of %s", (name) => {
  const { setup, right, wrong } = GAMES[name];
  const [first] = right.split(" ");
  const games = [right, `${wrong} ${right}`, `? ${wrong} ? ${right}`, `${wrong} !`, `? ${wrong} !`];
  if (first !== right) games.push(`${first} !`);

  test.each(games)("after “%s” is an even grid of squares", (texts) => {
    const view = viewAfter(name, texts);
    const rows = shareGrid(boardOf(name), view);
    expect(new Set(rows.map((row) => [...row].length)).size).toBe(1);
    for (const row of rows) expect(row).toMatch(/^[🟦🟧⬜]+$/u);
    expect(shared(name, view)).toContain(rows.join("\n"));
  });

  test.each(games)("after “%s” is the same with other letters, so gives none away", (texts) => {
    const shifted = (text) =>
      text.replace(/[a-z]/g, (letter) => "nopqrstuvwxyzabcdefghijklm"[letter.charCodeAt(0) - 97]);
    const other = Object.fromEntries(Object.entries(setup).map(([field, words]) => [field, shifted(words)]));
    expect(shared(name, viewAfter(name, shifted(texts), other))).toBe(shared(name, viewAfter(name, texts)));
  });

  test("names the hints that were used, won or not", () => {
    expect(shared(name, viewAfter(name, `? ? ${right}`))).toContain("2 hints");
    expect(shared(name, viewAfter(name, "? !"))).toContain("1 hint");
    expect(shared(name, viewAfter(name, right))).not.toContain("hint");
  });
});

test.each([
  ["wordguess", "crane slate otter", "2026-12-25", "Wordnook Daily Word #359 3/6"],
  ["wordguess", "crane !", undefined, "Wordnook Word Guess X/6"],
  ["wordguess", "otter", "2025-12-31", "Wordnook Daily Word 2025-12-31 1/6"],
  ["quartet", `crane ${GAMES.quartet.right}`, "2026-01-01", "Wordnook Daily Quartet #1 5/9"],
  ["ladder", `wnet ${GAMES.ladder.right}`, "2026-01-02", "Wordnook Daily Ladder #2 4/5"],
])("%s after “%s” on %s is shared as %s, above its link", (name, texts, daily, heading) => {
  const lines = shared(name, viewAfter(name, texts), daily, "https://example.org/").split("\n");
  expect([lines[0], lines.at(-1)]).toEqual([heading, "https://example.org/"]);
});

test.each([
  ["quartet", "crane heron otter !", ["wwc", "wcc", "www", "www"]],
  ["ladder", "wnet newt otter !", ["mmwww", "wwwww"]],
])("the grid of %s after “%s” is %j", (name, texts, grid) =>
  expect(boardOf(name).grid(viewAfter(name, texts))).toEqual(grid),
);
