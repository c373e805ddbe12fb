import { expect, test } from "vitest";
import { keysOf } from "./alphabet.ts";
import { alphabetFor, alphabetOf } from "./alphabets.ts";
import { arranged, extraKeysFor, keyboardLayoutOf, keyboardRows, languagesWithLayouts } from "./keyboards.ts";

const of = (language, accents) => alphabetFor({ language, accents });
const drawn = (rows) => rows.map((row) => row.join("")).join(" ");

test.each(languagesWithLayouts())(
  "the %s keyboard has its whole layout, and each key is another letter",
  (language) => {
    for (const alphabet of [of(language), of(language, "exact")]) {
      const keys = keyboardRows(alphabet).flat();
      expect(keys).toEqual(expect.arrayContaining([...keyboardLayoutOf(language).replaceAll(" ", "")]));
      expect(keysOf(keys.join(" "), alphabet)).toEqual([...new Set(keys)]);
    }
  },
);

test.each([
  [of("de"), "qwertzuiopü asdfghjklöä yxcvbnmß"],
  [of("fr"), "azertyuiop qsdfghjklm wxcvbn"],
  [of("fr", "exact"), "azertyuiop qsdfghjklm wxcvbn àâçéèêë îïôùûüÿ"],
  [of("hu"), "qwertzuiopö asdfghjklü yxcvbnm áéíóőúű"],
  [alphabetOf({ language: "fr" }), "azertyuiop qsdfghjklm wxcvbnœæ"],
  [alphabetOf({ language: "hu" }), "qwertzuiopö asdfghjklü yxcvbnm"],
])("the alphabet “%s” has the keys %s", (alphabet, keys) => expect(drawn(keyboardRows(alphabet))).toBe(keys));

test("a keyboard has every letter of its list, and does not give a lone word away", () => {
  const keys = keyboardRows(of("und"), extraKeysFor(["ძაღლი"], of("und"))).flat();
  expect(keys).toEqual(expect.arrayContaining([..."ძაღლი"]));
  expect(keys.length).toBeGreaterThan(25);
  expect(extraKeysFor(["किताब"], of("hi"))).toEqual([]);
  expect([
    extraKeysFor(["mèo"], of("vi")),
    extraKeysFor(["con"], of("vi")),
    extraKeysFor(["あさい"], of("ja")),
  ]).toEqual([[], [], []]);
  expect(extraKeysFor(["cat", "dog", "straße", "hen"], of("en"))).toEqual(["ß"]);
});

test.each([
  ["fr", "en", undefined, "qwertyuiop asdfghjkl zxcvbnm"],
  ["en", "fr", undefined, "azertyuiop qsdfghjklm wxcvbn"],
  ["es", "en", undefined, "qwertyuiop asdfghjklñ zxcvbnm"],
  ["es", "fr", undefined, "azertyuiop qsdfghjklm wxcvbnñ"],
  ["en", "de", undefined, "qwertzuiop asdfghjkl yxcvbnm"],
  ["de", "en", undefined, "qwertyuiop asdfghjkl zxcvbnm ßäöü"],
  ["es", "es", "alphabetical", "abcdefghij klmnopqrs tuvwxyzñ"],
  ["el", "en", "alphabetical", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ"],
])("words in %s, for a player in %s who chose %s, have the keys %s", (words, player, choice, keys) =>
  expect(drawn(arranged(keyboardRows(of(words)), player, choice))).toBe(keys),
);
