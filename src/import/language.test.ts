import { expect, test } from "vitest";
import { read } from "../../test/support/lists.ts";
import { PACKS } from "../languages/installed.ts";

const lines = (words) => words.replaceAll(" ", "\n");
const tagged = (language, words) => JSON.stringify({ language, words: words.split(" ") });
const notesOf = ({ notes }) => notes.map(({ text }) => text).join(" ");

test.each([
  ["en", "café naïve plain"],
  ["en", "café don’t we'll"],
  ["en", "Monday Tuesday March"],
  ["es", "perro gato casa libro escuela"],
  ["fr", "lundi mardi mercredi"],
  ["de", "Haus Tisch Garten Schule"],
  ["pt", "cão gato cavalo"],
  ["it", "cane gatto cavallo"],
  ["tr", "kedi köpek kuş ayı"],
  ["el", "γάτα σκύλος"],
  ["ru", "кошка дом"],
  ["ja", "猫 いぬ"],
  ["und", "ridge кошка"],
  ["und", "hond kat paard vogel huis"],
  ["und", "Zoë Siobhan Kwame"],
])("%s is told from %s", async (language, words) => expect((await read(lines(words))).language).toBe(language));

test("a language that cannot be told is noted, with the way to name it", async () => {
  expect((await read(lines("koira kissa hevonen"))).notes).toEqual([
    { text: expect.stringContaining("could not be told"), option: "language" },
  ]);
});

test.each([
  ["French,English", {}, "fr"],
  ["FRANÇAIS,ANGLAIS", {}, "fr"],
  ["Palabra en francés,Traducción", {}, "fr"],
  ["French,English", { column: "2" }, "en"],
  ["French,English", { language: "it" }, "it"],
])("the heading %s, with %j, beats the dictionaries", async (header, options, language) => {
  expect((await read(`${header}\npain,bread\nchat,cat`, options)).language).toBe(language);
});

test("words that are as everyday in another language are not called English in silence", async () => {
  expect(notesOf(await read(lines("train table fruit")))).toContain("look English");
  expect(notesOf(await read(lines("train table house")))).toBe("");
});

test("a tag beats the dictionaries, where the words fit it too", async () => {
  const reading = await read(tagged("fr", "pain chat table page"));
  expect([reading.language, reading.notes]).toEqual(["fr", []]);
});

test.each([
  ["pt_BR", "pt-BR"],
  ["sr@latin", "sr"],
  ["sr_Latn_RS", "sr-Latn-RS"],
])("the locale %s is the tag %s", async (locale, tag) =>
  expect((await read("kuća", { language: locale })).language).toBe(tag),
);

test.each([
  ["en", "tröja byxor skjorta strumpa", "en"],
  ["en", "яблуко груша їжак слива", "uk"],
  ["sv", "apple house garden river", "en"],
])("words that contradict the tag %s are noted", async (tag, words, language) => {
  const reading = await read(tagged(tag, words));
  expect([reading.language, notesOf(reading)]).toEqual([language, expect.stringContaining("do not look it")]);
});

test("a German dictionary keeps its nouns, though most of its words are compounds", async () => {
  const short = PACKS.of("de").dictionaryWords(5).slice(0, 2000);
  const compounds = short.flatMap((word) => [`${word}haftigkeit`, `ver${word}ungen`]);
  const { language, entries } = await read([...short, "Haus", ...compounds].join("\n"));
  expect([language, entries]).toEqual(["de", expect.arrayContaining([{ word: "Haus" }])]);
});
