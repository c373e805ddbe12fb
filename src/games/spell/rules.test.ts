import { expect, test } from "vitest";
import { after, stateAfter } from "../../../test/support/games.ts";
import { spell } from "./rules.ts";

test.each([
  ["en", "was", "SAW", false],
  ["en", "Mrs", " mRS ", true],
  ["en", "don't", "don’t", true],
  ["en", "don’t", "don't", true],
  ["en", "don't", "dont", false],
  ["en", "ice cream", "ice  cream", true],
  ["en", "ice cream", "icecream", false],
  ["en", "t-shirt", "t shirt", false],
  ["en", "St. John", "st john", true],
  ["en", "café", "cafe", false],
  ["en", "cafe", "cafè", false],
  ["en", "H2O", "ho", false],
  ["fr", "élève", "eleve", false],
  ["fr", "élève", "ÉLÈVE".normalize("NFD"), true],
  ["fr", "cœur", "coeur", true],
  ["fr", "Ça va ?", "ça va", true],
  ["es", "papá", "papa", false],
  ["de", "Straße", "strasse", false],
  ["de", "Straße", "STRAẞE", true],
  ["pt", "maçã", "maça", false],
  ["it", "perché", "perchè", false],
  ["tr", "ışık", "IŞIK", true],
])("in %s, for %s, %s is right: %s", (language, word, typed, isRight) => {
  expect(after(spell, { word, language }, typed)).toMatchObject({
    status: isRight ? "won" : "playing",
    attemptsLeft: 1,
  });
});

test("a misspelling is kept as typed, and the second shows the word", () => {
  const first = after(spell, { word: "Because", prompt: "look" }, "BECUASE");
  expect(first.attempts.map(({ text }) => text)).toEqual(["BECUASE"]);
  expect(JSON.stringify(first)).not.toMatch(/because/i);
  expect(after(spell, { word: "Because" }, "becos", "becos")).toMatchObject({
    status: "lost",
    attemptsLeft: 0,
    written: ["Because"],
    known: false,
  });
});

test("only a first attempt with no hint is known, and has the best score", () => {
  const outcomes = [["cat"], ["kat", "cat"], ["?", "cat"]].map((texts) => stateAfter(spell, { word: "cat" }, ...texts));
  expect(outcomes.map((state) => [spell.view(state).known, spell.score(state)])).toEqual([
    [true, 1],
    [false, 2],
    [false, 2],
  ]);
});

test("each prompt gives only its own part", () => {
  const entry = { word: "Read", clue: "I like to read.", spoken: "reed" };
  const told = (prompt, ...texts) => {
    const { say, sentence, spelling, show, clue } = after(spell, { ...entry, prompt }, ...texts);
    return { say, sentence, spelling, show, clue };
  };
  const heard = { say: "reed", sentence: entry.clue, clue: "I like to ___." };
  expect([told(), told("hear", "red")]).toEqual([{ ...heard, spelling: "Read" }, heard]);
  expect([told("look"), told("look", "red")]).toEqual([{ show: "Read" }, {}]);
  expect(told("clue")).toEqual({ clue: heard.clue });
  expect(after(spell, { word: "CAT" }).say).toBe("cat");
});

test("a view does not tell the word's length", () => {
  const [short, long] = ["cat", "catastrophe"].map((word) =>
    after(spell, { word, clue: "A clue", prompt: "clue" }, "?"),
  );
  expect(short).toEqual(long);
  expect(short.given).toBe("c");
});

test("what cannot be dealt or typed is refused", () => {
  expect(after(spell, { word: "cat", prompt: "clue" })).toEqual({ refused: "no-playable-word" });
  expect(after(spell, { word: "cat", prompt: "clue", emoji: "🐈" }).emoji).toBe("🐈");
  expect(() => after(spell, { word: "cat", prompt: "smell" })).toThrow(RangeError);
  for (const text of ["123", "кот", "c\x1bat"])
    expect(after(spell, { word: "cat" }, text)).toEqual({ refused: "not-letters" });
  expect(after(spell, { word: "cat" }, "?", "?", "?")).toEqual({ refused: "no-hint" });
});
