import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CATALOGUES } from "../../test/support/catalogues.ts";
import { fold, keysOf } from "../engine/alphabet.ts";
import { withoutAnswer } from "../engine/clue.ts";
import { CYCLE_DAYS } from "../engine/daily.ts";
import { LEVELS, takesLength } from "../engine/game.ts";
import { keyboardLayoutOf, keyboardRows } from "../engine/keyboards.ts";
import { partsOfId } from "../engine/list-ids.ts";
import { poolFor } from "../engine/lists.ts";
import { dealWord } from "../engine/one-word.ts";
import { linesIn } from "../engine/pack.ts";
import { seededRandom } from "../engine/random.ts";
import { DAILY_GAMES, GAME_NAMES, gameNamed, TOPIC_GAME } from "../games/rules.ts";
import { PACKS } from "./installed.ts";

// What every language must have. A new one is tested as soon as it is in the registry.

const wordsOf = (entries) => entries.map(({ word }) => word);

/** Each sentence that is plain text, by its path. */
function sentencesOf(part, path = "") {
  if (typeof part === "string") return [[path, part]];
  if (typeof part === "function") return [[path]];
  return Object.entries(part).flatMap(([key, inner]) => sentencesOf(inner, `${path}.${key}`));
}

test("each catalogue is registered under its own tag", () => {
  expect(CATALOGUES.map(({ tag }) => tag)).toEqual(PACKS.languages);
});

describe.each(CATALOGUES.map((say) => [say.tag, say]))("%s", (language, say) => {
  const pack = PACKS.of(language);
  const { alphabet } = pack;
  const lexicon = { ...PACKS.lexicon(language), random: seededRandom(1) };
  const answers = LEVELS.flatMap((level) => pack.levelList(level).entries);
  const everyEntry = pack.lists().flatMap(({ entries }) => entries);
  const lengthOf = (word) => keysOf(word, alphabet).length;

  test("has enough answers of each length, no two of them typed alike", () => {
    expect(new Set(answers.map(({ word }) => fold(word, alphabet))).size).toBe(answers.length);
    expect(answers.length).toBeGreaterThanOrEqual(2500);
    for (const length of [4, 5, 6, 7, 8]) {
      const count = answers.filter(({ word }) => lengthOf(word) === length).length;
      expect(count, `of ${length} letters`).toBeGreaterThanOrEqual(length === 5 ? 750 : 200);
    }
  });

  test("its answers are 3 to 9 letters alone, and can be scrambled", () => {
    const isPlain = (word) => /^\p{L}+$/u.test(word) && lengthOf(word) >= 3 && lengthOf(word) <= 9;
    const faulty = answers.filter(
      ({ word }) => !isPlain(word) || dealWord(gameNamed("anagram"), { word, language }, lexicon).refused,
    );
    expect(wordsOf(faulty)).toEqual([]);
  });

  test("every word is inoffensive, on its keyboard and, up to nine letters, accepted as a guess", () => {
    expect(keyboardLayoutOf(language)).toBeDefined();
    const keys = keyboardRows(alphabet).flat();
    const faulty = everyEntry.filter(
      ({ word }) =>
        word !== word.normalize() ||
        pack.isOffensive(word) ||
        !keysOf(word, alphabet).every((key) => keys.includes(key)) ||
        (/^\p{L}+$/u.test(word) && lengthOf(word) <= 9 && !pack.inDictionary(word)),
    );
    expect(wordsOf(faulty)).toEqual([]);
  });

  test("every word has a short clue, free of itself and of offensive words", () => {
    const faulty = everyEntry.filter(
      ({ word, clue }) =>
        !clue ||
        clue.length > 60 ||
        withoutAnswer(clue, word, language) !== clue ||
        clue.split(/\P{L}+/u).some((part) => part && pack.isOffensive(part)),
    );
    expect(faulty).toEqual([]);
  });

  test("has a dictionary of forms, and a block list", () => {
    expect(pack.dictionaryWords(5).length).toBeGreaterThan(4000);
    expect(pack.dictionaryWords(9).length).toBeGreaterThan(15_000);
    expect(["aeiou", "zzzzz", ""].filter((word) => pack.inDictionary(word))).toEqual([]);
    const blocked = linesIn(readFileSync(`src/languages/${language}/words/blocked.txt`, "utf8"));
    expect(blocked.filter((word) => pack.isOffensive(word)).length).toBeGreaterThan(200);
    expect(pack.isName("zzzzz")).toBe(false);
  });

  test("its topics line up with English's, row for row", () => {
    expect(pack.topicIds()).toEqual(PACKS.usual.topicIds());
    for (const topic of pack.topicIds()) {
      const lines = linesIn(readFileSync(`src/languages/${language}/words/topics/${topic}.txt`, "utf8"));
      expect(lines.map((line) => line.match(/^[a-z]+/)[0])).toEqual(wordsOf(PACKS.usual.list(topic).entries));
      const { entries } = pack.list(topic);
      expect(new Set(entries.map(({ word }) => fold(word, alphabet))).size, topic).toBe(entries.length);
      expect(poolFor(PACKS, gameNamed(TOPIC_GAME), pack.list(topic), {}), topic).toEqual(entries);
    }
  });

  test.each(GAME_NAMES.filter((name) => takesLength(gameNamed(name))))(
    "%s has words for every level, length and topic",
    (name) => {
      const sizeOf = (list, choice) => poolFor(PACKS, gameNamed(name), list, choice).length;
      for (const level of LEVELS) {
        for (const length of [4, 5, 6, 7, 8])
          expect(sizeOf(pack.levelList(level), { level, length })).toBeGreaterThan(40);
      }
      for (const topic of pack.topicLists()) expect(sizeOf(topic, {}), topic.id).toBeGreaterThanOrEqual(25);
    },
  );

  test.each(DAILY_GAMES)("%s has a calendar of answers that it can deal", (name) => {
    const lines = [...pack.calendar(name).values()];
    expect(lines).toHaveLength(CYCLE_DAYS);
    const faulty = [...new Set(lines)].filter((line) => {
      const entries = line.split(" ").map((word) => pack.findAnswer(word)?.entry);
      return entries.includes(undefined) || gameNamed(name).deal({ entries, language }, lexicon).refused;
    });
    expect(faulty).toEqual([]);
  });

  test("no game's daily gives away a word of another's", () => {
    const calendars = DAILY_GAMES.map((name) => pack.calendar(name));
    const days = [...calendars[0].keys()].map((day) => calendars.flatMap((calendar) => calendar.get(day).split(" ")));
    expect(days.filter((words) => new Set(words).size < words.length)).toEqual([]);
  });

  test("its catalogue has every sentence and title, and no long one that is still English", () => {
    expect(pack.lists().map(({ id }) => partsOfId(id).name)).toEqual(Object.keys(say.listTitles));
    const [english, own] = [CATALOGUES[0], say].map((each) => new Map(sentencesOf(each)));
    expect([...own.keys()].sort()).toEqual([...english.keys()].sort());
    const copied = [...own].filter(([path, text]) => text?.length > 20 && text === english.get(path));
    expect(say === CATALOGUES[0] ? [] : copied).toEqual([]);
  });
});

test("each picture belongs to one word of a topic, and every topic has some", () => {
  const lines = linesIn(readFileSync("src/languages/en/words/pictures.txt", "utf8"));
  const byTopic = PACKS.usual.topicIds().map((topic) => PACKS.usual.pictures(topic).filter(Boolean));
  expect(byTopic.flat()).toHaveLength(lines.length);
  expect(byTopic.flat().filter((picture) => !/^\p{RGI_Emoji}$/v.test(picture))).toEqual([]);
  expect(byTopic.filter((pictures) => pictures.length < 10 || new Set(pictures).size < pictures.length)).toEqual([]);
});

test("a block list serves its own language alone", () => {
  const isOffensive = (language, word) => PACKS.lexicon(language).isOffensive(word);
  expect(["en", "de", "sv"].map((language) => isOffensive(language, "dick"))).toEqual([true, false, false]);
  expect(["es", "en"].map((language) => isOffensive(language, "gilipollas"))).toEqual([true, false]);
});

test.each([
  ["es", "niños comimos estaban lápices había dámelo nosotras también celular"],
  ["fr", "chevaux mangeons étaient sœurs disparu compris jamais vélos"],
  ["de", "heute nicht Häuser gingen größten unserem hab Straßen"],
  ["pt", "desculpe abaixo pães comeram você nossas também ônibus"],
  ["it", "anche hanno abbiamo belle città della mangiando perché"],
])("the %s dictionary has plurals, verb forms and small words", (language, words) => {
  expect(words.split(" ").filter((word) => !PACKS.of(language).inDictionary(word))).toEqual([]);
});
