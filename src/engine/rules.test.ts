import { describe, expect, test } from "vitest";
import { seededRandom } from "../../scripts/seeded-random.ts";
import { say } from "../../test/support/english.ts";
import { anagram } from "../games/anagram/rules.ts";
import { hangman, partsDrawn } from "../games/hangman/rules.ts";
import { narrator } from "../games/wordguess/narrator.ts";
import { wordguess } from "../games/wordguess/rules.ts";
import { PACKS } from "../languages/installed.ts";
import { refusalText } from "../languages/wording.ts";
import { boardText } from "../ui/board.ts";
import {
  capitals,
  characters,
  extraKeysFor,
  fold,
  keyboardRows,
  keyOf,
  keysOf,
  languagesWithLayouts,
} from "./alphabet.ts";
import { play } from "./game.ts";
import { lexiconFor } from "./lists.ts";
import { dealWord } from "./one-word.ts";

const english = lexiconFor(PACKS, "en");
const seeds = Array.from({ length: 60 }, (_, seed) => ({ ...english, random: seededRandom(seed) }));

/** The view after some guesses (`?` is a hint), or the first refusal. */
function after(game, setup, ...texts) {
  let state = dealWord(game, setup, english);
  for (const text of texts) {
    state = play(game, state, text === "?" ? { type: "hint" } : { type: "guess", text }, english);
    if (state.refused) return state;
  }
  return game.view(state);
}

describe("letters", () => {
  test.each([
    ["e\u0301LÈVE", "fr", "eleve"],
    ["AÑO", "es", "año"],
    ["AÑO", "en", "ano"],
    ["ISIK İyi", "tr", "ısıkiyi"],
    ["ΚΌΣΜΟΣ", "el", "κοσμοσ"],
    ["Ёлка й", "ru", "елкай"],
    ["Größe", "de", "große"],
    ["tűzőgép", "hu", "tüzögep"],
    ["カメラ", "ja", "かめら"],
    ["ǽø", "und", "æo"],
    ["don’t donʼt", "en", "dontdont"],
  ])("%s in %s is typed %s", (text, language, keys) => expect(fold(text, language)).toBe(keys));

  test.each(["en", "sv", "lt", "vi", "he", "ar", "ja", "th", "bg"])(
    "in %s, letters share a key exactly when collation takes them as the same",
    (language) => {
      const letters = characters("aáàâäåąăắæǽøöőơđdłlıiyßσςάеёийіїכךשאاأإآةتかがカカっつนน้น้ำ", language);
      const { compare } = new Intl.Collator(language, { sensitivity: "base" });
      const wrong = letters.flatMap((a) =>
        letters.filter((b) => (keyOf(a, language) === keyOf(b, language)) !== (compare(a, b) === 0)).map((b) => a + b),
      );
      expect(wrong).toEqual([]);
    },
  );

  test("a letter is one character as a reader sees it, in capitals too", () => {
    expect(characters("किताब", "hi")).toEqual(["कि", "ता", "ब"]);
    expect(capitals("straße", "de")).toBe("STRAẞE");
    expect(capitals("iı", "tr")).toBe("İI");
  });

  test.each(languagesWithLayouts())("each key of the %s keyboard is a different letter", (language) => {
    const keys = keyboardRows(language).flat();
    const { compare } = new Intl.Collator(language, { sensitivity: "base" });
    expect(keys.map((key) => keys.find((other) => compare(key, other) === 0))).toEqual(keys);
    // Words of keys alone take a shortcut, and a space makes the same letters go the long way.
    expect(keysOf(keys.join(""), language)).toEqual(keysOf(keys.join(" "), language));
    expect(new Set(keys).size).toBe(keys.length);
  });

  test("a keyboard has every letter of its list, and does not give a lone word away", () => {
    const keys = keyboardRows("und", extraKeysFor(["ძაღლი"], "und")).flat();
    expect(keys).toEqual(expect.arrayContaining([..."ძაღლი"]));
    expect(keys.length).toBeGreaterThan(25);
    expect(extraKeysFor(["किताब"], "hi")).toEqual([]);
    expect(extraKeysFor(["cat", "dog", "straße", "hen"], "en")).toEqual(["ß"]);
  });
});

describe("hangman", () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
    "with %i lives each miss adds to the drawing, and the last completes it",
    (lives) => {
      const parts = Array.from({ length: lives + 1 }, (_, lost) => partsDrawn({ lives, livesLeft: lives - lost }));
      expect(new Set(parts).size).toBe(lives + 1);
      expect(parts.indexOf(10)).toBe(lives);
    },
  );

  test("the easy level has eight lives", () =>
    expect(after(hangman, { word: "cat", level: "easy" }).livesLeft).toBe(8));

  test("a head start fills whole letters, up to a third when random, and never all", () => {
    const hits = (setup) =>
      new Set(seeds.map((context) => hangman.view(dealWord(hangman, setup, context)).hits.length));
    expect(hits({ word: "banana", reveal: 9 })).toEqual(new Set([2]));
    expect(hits({ word: "chemistry", reveal: true })).toEqual(new Set([1, 2, 3]));
    expect(hits({ word: "aaa", reveal: true })).toEqual(new Set([0]));
  });

  test("a wrong word, and the miss that it added, count as tried", () => {
    expect(after(hangman, { word: "otter" }, "tiger", "TIGER").refused).toBe("already-tried");
    expect(after(hangman, { word: "otter" }, "tiger", "i").refused).toBe("already-tried");
  });

  test("a clue hides its own word until the game is over", () => {
    const setup = { word: "Rhythm", clue: "RHYTHM is rhythmic", showClue: true };
    expect([after(hangman, setup).clue, after(hangman, setup, "rhythm").clue]).toEqual(["___ is ___ic", setup.clue]);
    expect(after(hangman, { ...setup, word: "c++", clue: "C++ or c" }).clue).toBe("___ or c");
    expect(after(hangman, { ...setup, word: "at", clue: "A cat at home" }).clue).toBe("A cat ___ home");
  });

  test("hints give the clue, then letters, never the last", () => {
    const setup = { word: "otter", clue: "Swims" };
    expect(after(hangman, setup).clue).toBeUndefined();
    expect(after(hangman, setup, "?")).toMatchObject({ clue: "Swims", hits: [], hintsUsed: 1 });
    expect(after(hangman, setup, "?", "?", "?", "?").pattern).toEqual(["o", "t", "t", "e", null]);
    expect(after(hangman, setup, "?", "?", "?", "?", "?").refused).toBe("no-hint");
  });
});

describe("word guess", () => {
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
});

describe("anagram", () => {
  const ordersOf = (word) =>
    new Set(
      seeds.flatMap((context) => {
        const { letters, reshuffles } = anagram.view(dealWord(anagram, { word }, context));
        return [letters, ...reshuffles].map((order) => order.join(""));
      }),
    );

  test("a shuffle is another answer only where nothing else exists", () => {
    expect(ordersOf("ab")).toEqual(new Set(["ba"]));
    expect(ordersOf("on")).toEqual(new Set(["no"]));
    for (const order of ordersOf("stop")) expect(english.inDictionary(order), order).toBe(false);
  });

  test("a shuffle neither is nor holds an offensive word", () => {
    for (const order of [...ordersOf("this"), ...ordersOf("shirt")]) expect(order).not.toContain("shit");
  });

  test("a shuffle moves at least half the letters", () => {
    for (const order of ordersOf("planet"))
      expect([...order].filter((letter, place) => letter === "planet"[place]).length).toBeLessThan(4);
  });

  test("each word of a phrase is shuffled on its own", () => {
    for (const order of ordersOf("ice cream")) expect(order).toMatch(/^(?!ice)[ice]{3} (?!cream)[cream]{5}$/);
  });

  test.each(["aaa", "I", "a b", "éè"])("%s is never dealt", (word) =>
    expect(dealWord(anagram, { word })).toEqual({ refused: "no-playable-word" }),
  );

  test("a wrong try cannot be repeated", () =>
    expect(after(anagram, { word: "planet" }, "tenalp", "TENALP").refused).toBe("already-tried"));
});
