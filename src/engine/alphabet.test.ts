import { expect, onTestFinished, test, vi } from "vitest";
import { capitals, characters, fold, keyOf } from "./alphabet.ts";
import { alphabetFor, alphabetOf } from "./alphabets.ts";

const of = (language, accents) => alphabetFor({ language, accents });

test.each([
  ["e\u0301LÈVE garçon", "fr", "elevegarcon"],
  ["cœur ex æquo", "fr", "coeurexaequo"],
  ["ĲZER", "nl", "ijzer"],
  ["Coração", "pt-BR", "coracao"],
  ["AÑO pingüino más", "es", "añopinguinomas"],
  ["AÑO", "en", "ano"],
  ["ISIK İyi kâğıt", "tr", "ısıkiyikağıt"],
  ["ΚΌΣΜΟΣ ύπαρξη", "el", "κοσμοσυπαρξη"],
  ["Ёлка й", "ru", "елкай"],
  ["GRÖẞE Café", "de", "größecafe"],
  ["tűzőgép", "hu", "tűzőgép"],
  ["kůň", "cs", "kůň"],
  ["ylė", "lt", "ylė"],
  ["Trường đá", "vi", "trườngđá"],
  ["smörgås idé", "sv", "smörgåside"],
  ["blåbær øl", "nn", "blåbærøl"],
  ["ガッコウ ｶﾞｯｺｳ きゃく", "ja", "がっこうがっこうきゃく"],
  ["שָׁלוֹם", "he", "שלומ"],
  ["كتاب علي", "fa", "کتابعلی"],
  ["ǽø", "und", "æo"],
  ["sól", "is", "sól"],
  ["don’t donʼt", "en", "dontdont"],
])("%s in %s is typed %s", (text, language, keys) => expect(fold(text, of(language))).toBe(keys));

test.each([
  ["Élève cœur", "fr", "élèvecoeur"],
  ["pingüino", "es", "pingüino"],
  ["ΚΌΣΜΟΣ", "el", "κόσμοσ"],
  ["ёлка", "ru", "ёлка"],
  ["søn", "en", "søn"],
])("with exact accents, %s in %s is typed %s", (text, language, keys) =>
  expect(fold(text, of(language, "exact"))).toBe(keys),
);

test.each(["en", "de", "sv", "lt", "vi", "he", "ar", "ja", "th", "bg", "is", "hi"])(
  "in a puzzle of 1.0 in %s, letters share a key exactly when collation takes them as the same",
  (language) => {
    const alphabet = alphabetOf({ language });
    const letters = characters("aáàâäåąăắæǽøöőơđdłlıiyßσςάеёийіїכךשאاأإآةتかがカカっつนน้น้ำ", alphabet);
    const { compare } = new Intl.Collator(language, { sensitivity: "base" });
    const wrong = letters.flatMap((a) =>
      letters.filter((b) => (keyOf(a, alphabet) === keyOf(b, alphabet)) !== (compare(a, b) === 0)).map((b) => a + b),
    );
    expect(wrong).toEqual([]);
  },
);

test("a letter is one character as a reader sees it, in capitals too", () => {
  expect(characters("किताब", of("hi"))).toEqual(["कि", "ता", "ब"]);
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
  const onServer = characters(text, of("und"));
  vi.stubGlobal("Intl", Object.create(Intl, { Segmenter: { value: undefined } }));
  onTestFinished(() => vi.unstubAllGlobals());
  vi.resetModules();
  expect((await import("./alphabet.ts")).characters(text, of("und"))).toEqual(onServer);
});
