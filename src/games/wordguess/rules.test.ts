import { expect, test } from "vitest";
import { say } from "../../../test/support/english.ts";
import { after } from "../../../test/support/games.ts";
import { refusalText } from "../../languages/wording.ts";
import { boardText } from "../../ui/board.ts";
import { narrator } from "./narrator.ts";
import { wordguess } from "./rules.ts";

test.each([
  ["hard", "rouge", "crane", "round", "Letter 5 must be E."],
  ["hard", "rouge", "crane", "slide", "Your guess must use R."],
  ["hard", "cynic", "cecum", "candy", "Your guess must use C twice."],
  ["strict", "rouge", "crane", "bride", "Letter 2 cannot be R."],
  ["strict", "rouge", "crane", "raise", "The word has no A."],
  ["strict", "those", "geese", "eerie", "Letter 4 must be S."],
])("%s mode, %s: after %s, %s is refused with the reason", (mode, word, first, second, reason) =>
  expect(refusalText(say.refusals, after(wordguess, { word, mode }, first, second), "en")).toBe(reason),
);

test("an answer from outside the dictionary lets any letters be guessed", () => {
  expect(after(wordguess, { word: "Priya" }, "zzzzz").guessesLeft).toBe(5);
  expect(after(wordguess, { word: "Priya" }, "zzz1z").refused).toBe("not-letters");
});

test("punctuation is shown, and need not be typed", () => {
  expect(after(wordguess, { word: "don’t" })).toMatchObject({ length: 4, pattern: [null, null, null, "’", null] });
  for (const typed of ["dont", "don't"]) expect(after(wordguess, { word: "don’t" }, typed).status).toBe("won");
});

test("the winning row has the word's own accents", () =>
  expect(after(wordguess, { word: "élève", language: "fr" }, "eleve").rows[0].word).toBe("élève"));

test("a hint skips places that are already found", () =>
  expect(after(wordguess, { word: "rouge" }, "robin", "?").pattern).toEqual([null, null, "u", null, null]));

test("a surplus copy of a letter is explained", () =>
  expect(narrator.status(after(wordguess, { word: "those" }, "geese"), boardText(say, "wordguess"))).toBe(
    "The word has E only once. 5 guesses left.",
  ));
