import { expect, onTestFinished, test, vi } from "vitest";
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

test.each([
  ["Hindi", "किताब क्षत्रिय विद्यालय ज़्यादा"],
  ["Bengali, Gujarati and Odia", "বিদ্যালয় સ્વપ્ન ବିଦ୍ୟା"],
  ["Tamil, Telugu, Kannada and Malayalam", "பள்ளிக்கூடம் అమ్మ ಕನ್ನಡ പുസ്തകം"],
  ["Punjabi and Sinhala", "ਪ੍ਰੇਮ ශ්\u200dරී"],
  ["Thai and Lao", "น้ำแข็ง ນ້ຳ"],
  ["Khmer and Burmese", "ខ្មែរ ကျောင်းသား ကမ္ဘာ"],
  ["Hebrew, Arabic and Persian", "שָׁלוֹם مَدْرَسَة می\u200cروم"],
  ["Yoruba and Vietnamese", "ẹ̀kọ́ trường"],
  ["Japanese, Korean and Chinese", "がっこう ｶﾞｯｺｳ 학교 𠮷野"],
  ["emoji", "👩🏽‍🚀 🇫🇷🇩🇪 ❤️ 1️⃣"],
])("a browser with no segmenter splits %s as the server does", async (_, text) => {
  const onServer = characters(text, "und");
  vi.stubGlobal("Intl", Object.create(Intl, { Segmenter: { value: undefined } }));
  onTestFinished(() => vi.unstubAllGlobals());
  vi.resetModules();
  expect((await import("./alphabet.ts")).characters(text, "und")).toEqual(onServer);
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
