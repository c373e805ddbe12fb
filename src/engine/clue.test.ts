import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutAnswer } from "./clue.ts";

test.each([
  ["fr", "école", "Ecole primaire", "___ primaire"],
  ["fr", "ecole", "À l’E\u0301COLE", "À l’___"],
  ["fr", "ete", "L’e\u0301te\u0301 est chaud", "L’___ est chaud"],
  ["fr", "cœur", "Le coeur bat", "Le ___ bat"],
  ["es", "año", "Feliz ano", "Feliz ___"],
  ["tr", "ışık", "IŞIK ve isik", "___ ve ___"],
  ["el", "κόσμος", "Ο ΚΟΣΜΟΣ", "Ο ___"],
  ["ru", "ёж", "Еж колючий", "___ колючий"],
  ["en", "don't", "Dont, don’t or donʼt", "___, ___ or ___"],
  ["en", "oclock", "Six o'clock", "Six ___"],
  ["en", "ice-cream", "Ice cream, icecream, ice‑cream", "___, ___, ___"],
  ["en", "email", "Send an e-mail", "Send an ___"],
  ["en", "cat", "A cat's cat-like walk", "A ___'s ___-like walk"],
  ["de", "Straße", "Die STRASSE", "Die ___"],
  ["de", "Fuss", "Zu Fuß", "Zu ___"],
  ["en", "cat", "Cats purr", "___s purr"],
  ["en", "cats", "A cat purrs", "A ___ purrs"],
  ["en", "fox", "Foxes bark", "___es bark"],
  ["en", "boxes", "One box", "One ___"],
  ["en", "baby", "Babies cry", "___ cry"],
  ["en", "knives", "A knife and fork", "A ___ and fork"],
  ["en", "mouse", "Three blind mice", "Three blind ___"],
  ["en", "oxen", "More than one ox", "More than one ___"],
  ["en-GB", "t-shirts", "A T shirt", "A ___"],
  ["fr", "cheval", "Les chevaux", "Les ___"],
  ["es", "lápices", "Un lápiz", "Un ___"],
  ["de", "Fuß", "Zwei Füße", "Zwei ___e"],
  ["it", "gatto", "I gatti", "I ___"],
  ["pt", "pão", "Dois pães", "Dois ___"],
  ["und", "cat", "Cats", "___s"],
  ["en", "rain", "A rainbow", "A ___bow"],
  ["en", "a.b", "a.b or axb", "___ or axb"],
])("in %s, %s is blanked in “%s”", (language, word, clue, blanked) => {
  expect(withoutAnswer(clue, word, language)).toBe(blanked);
});

test.each([
  ["en", "cat", "A category of bobcat, scattered"],
  ["en", "cats", "A category"],
  ["en", "car", "Who cares"],
  ["en", "hi", "His greeting"],
  ["en", "has", "Ha, it owns"],
  ["en", "mean", "Some animals are"],
  ["en", "slice", "A louse"],
  ["de", "Maß", "Massiv"],
  ["ja", "かき", "かぎ"],
  ["hi", "कम", "काम कमी"],
  ["en", "-", "A - B"],
])("in %s, %s leaves “%s” alone", (language, word, clue) => {
  expect(withoutAnswer(clue, word, language)).toBe(clue);
});

test("a word is blanked wherever it stands alone, and the text around it is kept as written", () => {
  const text = (characters, minLength) => fc.string({ unit: fc.constantFrom(...characters), minLength });
  const around = text(["é", "E\u0301", "ß", "İ", "ﬁ", "😀", " ", "-", "’", "\n", "."], 0);
  const property = fc.property(around, text("bñœжк", 1), around, (before, word, after) => {
    expect(withoutAnswer(`${before} ${word.toUpperCase()} ${after}`, word, "en")).toBe(`${before} ___ ${after}`);
  });
  fc.assert(property, { seed: 1 });
});

test("a very long clue of near misses is read through", () => {
  const misses = `${"aaaaaaa-".repeat(20_000)}${" ".repeat(100_000)}.`;
  expect(withoutAnswer(`${misses}aaab`, "aaab", "en")).toBe(`${misses}___`);
});
