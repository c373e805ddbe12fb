import { execFileSync } from "node:child_process";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { PACKS } from "../../src/languages/installed.ts";
import { sheetText } from "../../src/languages/wording.ts";
import { PAPERS } from "../../src/print/options.ts";
import { worksheet } from "../../src/print/worksheet.ts";
import { statusOf } from "../../src/web/statuses.ts";
import { CATALOGUES } from "../support/catalogues.ts";
import { inEnglish, say } from "../support/english.ts";
import { newFile } from "../support/folders.ts";

const QUESTION_SHEETS = ["anagram", "hangman"];
const PETS = ["rabbit", "Goldfish", "hamster", "tortoise", "parrot"];

/** Unless it names a language, a list is in one with no built-in clues. */
async function print(words, { title = "Pets", language = "nl", spoken = say, ...options } = {}) {
  const entries = words.map((word) => (typeof word === "string" ? { word } : word));
  const { pdf, notes } = await inEnglish(
    worksheet(
      spoken,
      { id: "own", kind: "own", title, language, entries },
      { game: "anagram", paper: "a4", versions: 1, ...options },
      seededRandom(1),
    ),
  );
  const file = newFile(pdf, "sheet.pdf");
  const text = (mode) => execFileSync("pdftotext", [mode, file, "-"], { encoding: "utf8" });
  return { pdf, file, notes, text, pages: text("-raw").split("\f").slice(0, -1) };
}

const squeezed = (text) => text.replace(/\s/g, "");
const sorted = (text) => [...text].sort().join("");
const answersOn = (page) => [...page.matchAll(/\d+\. (.+?)(?= \d+\.|$)/gm)].map((match) => match[1]);
const puzzlesOn = (page) =>
  [...squeezed(page.split(/(?:lines|words)\./)[1].split("Wordnook")[0]).matchAll(/\d+(\D+)/g)].map((match) => match[1]);
const numbered = (count) => Array.from({ length: count }, (_, index) => ({ word: "planet", clue: `Clue ${index}.` }));

test("anagrams match their key, which alone has the words, as typed", async () => {
  const [sheet, key, ...rest] = (await print(PETS)).pages;
  expect(rest).toEqual([]);
  for (const text of ["Name", "Date", "Pets", "Page 1 of 1"]) expect(sheet).toContain(text);
  expect(key).toContain("Answer key");
  expect(answersOn(key).sort()).toEqual([...PETS].sort());
  expect(puzzlesOn(sheet).map(sorted)).toEqual(answersOn(key).map(sorted));
  for (const word of PETS) expect(squeezed(sheet)).not.toContain(word.toLowerCase());
});

test.each(CATALOGUES)("in $tag, a sheet's own sentences stay within the margins", async (spoken) => {
  for (const game of QUESTION_SHEETS) {
    const { text, pages } = await print(PETS, { spoken, game, versions: 2 });
    expect(squeezed(pages[0])).toContain(squeezed(spoken.games[game].worksheet.instruction));
    const rights = [...text("-bbox").matchAll(/xMax="([\d.]+)"/g)].map(([, right]) => Number(right));
    expect(Math.max(...rights)).toBeLessThanOrEqual(595.28 - 47);
  }
});

test("missing letters leave part of each word, with its punctuation", async () => {
  const [sheet, key] = (await print([...PETS, "o'clock"], { game: "hangman" })).pages;
  const answers = answersOn(key);
  expect(puzzlesOn(sheet)).toHaveLength(6);
  puzzlesOn(sheet).forEach((shown, index) => {
    expect(answers[index]).toMatch(new RegExp([...shown].join(".*")));
    expect(shown.length).toBeLessThan(answers[index].length);
  });
  expect(sheet).toContain("'");
});

test.each([
  ["a4", "(A4)"],
  ["letter", "(letter)"],
])("%s paper, with the title and language set", async (paper, size) => {
  const { file, pdf } = await print(["élève"], { paper, title: "L’école", language: "fr" });
  const info = execFileSync("pdfinfo", [file], { encoding: "utf8" });
  expect(info).toContain(size);
  expect(info).toMatch(/Title: +L’école – Anagrams/);
  expect(pdf.toString("latin1")).toContain("/Lang (fr)");
});

describe.each(QUESTION_SHEETS)("%s", (game) => {
  test("each version has its own page, order, puzzles and key", async () => {
    const { pages } = await print(PETS, { game, versions: 3 });
    expect(pages.map((page) => page.match(/Version \d/g).join())).toEqual([
      "Version 1",
      "Version 2",
      "Version 3",
      "Version 1,Version 2,Version 3",
    ]);
    const orders = pages[3]
      .split("Version")
      .slice(1)
      .map((key) => answersOn(key).join());
    expect(new Set(orders).size).toBe(3);
    expect(new Set(pages.slice(0, 3).map((page) => puzzlesOn(page).sort().join())).size).toBe(3);
  });

  test.each([
    ["tr", ["IŞIK", "İstanbul", "fil"]],
    ["el", ["θάλασσα", "Ήλιος"]],
    ["ru", ["ёжик", "Москва"]],
    ["de", ["Straße", "Löffel"]],
  ])("prints %s", async (language, words) => {
    const { pages } = await print(words, { game, language, title: words[0] });
    expect(pages[0]).toContain(words[0]);
    expect(answersOn(pages[1]).sort()).toEqual([...words].sort());
  });

  test.each(PAPERS)("the longest text stays within the margins of %s", async (paper) => {
    const words = ["wm".repeat(32), "the quick brown fox jumps over the lazy dog and runs far far off"];
    const entries = words.map((word) => ({ word, clue: "W".repeat(300) }));
    const { text, pages } = await print(entries, { game, paper, title: "A long title ".repeat(40) });
    expect(answersOn(pages.at(-1)).sort()).toEqual(words.toSorted());
    expect(
      pages
        .slice(0, -1)
        .join("")
        .match(/W(?!ordnook|rite)/g),
    ).toHaveLength(600);
    const boxes = text("-bbox");
    const [width, height] = boxes
      .match(/width="(.+?)" height="(.+?)"/)
      .slice(1)
      .map(Number);
    const most = (edge) =>
      Math.max(...[...boxes.matchAll(new RegExp(`${edge}="(.+?)"`, "g"))].map((match) => Number(match[1])));
    expect(most("xMax")).toBeLessThan(width - 47);
    expect(most("yMax")).toBeLessThan(height - 30);
  });
});

test("an item stays on one page with its clue, and pages are numbered", async () => {
  const sheets = (await print(numbered(40))).pages.slice(0, -1);
  expect(sheets.length).toBeGreaterThan(2);
  const items = sheets.flatMap((page, index) => {
    expect(page).toContain(`Page ${index + 1} of ${sheets.length}`);
    return [...squeezed(page).matchAll(/(\d+)[planet]{6}Clue\d+\./g)].map((match) => Number(match[1]));
  });
  expect(items).toEqual(Array.from({ length: 40 }, (_, index) => index + 1));
});

test.each(PAPERS)("ten words with clues take one sheet of %s", async (paper) => {
  expect((await print(numbered(10), { paper })).pages).toHaveLength(2);
});

test("entries that do not suit are left out and named", async () => {
  const { notes, pages } = await print(["aaa", "rabbit", "I"]);
  expect(notes).toEqual(["Left out, as they do not suit Anagrams: aaa, I."]);
  expect(answersOn(pages[1])).toEqual(["rabbit"]);
  expect(pages[1]).toContain(notes[0]);
});

describe.each(QUESTION_SHEETS)("the %s sheet", (game) => {
  test("gives a word with no clue its built-in one", async () => {
    const { pages, notes } = await print(["otter"], { game, language: "en" });
    expect([pages[0].includes("river"), notes]).toEqual([true, []]);
  });

  test("keeps a capital, and a phrase's space", async () => {
    const { pages } = await print(["Monday", "ice cream"], { game, versions: 8 });
    const shown = pages.slice(0, -1).flatMap(puzzlesOn);
    expect(shown.some((letters) => letters.includes("M"))).toBe(true);
    for (const letters of shown)
      expect(["Monday", "icecream"].some((word) => new RegExp(`^[${word}]+$`).test(letters))).toBe(true);
  });

  test("has a word bank only when it is asked for, in alphabetical order", async () => {
    const { pages } = await print(PETS, { game, wordBank: true });
    expect(squeezed(pages[0])).toContain("WordbankGoldfishhamsterparrotrabbittortoise");
    expect((await print(PETS, { game })).pages[0]).not.toContain("Word bank");
  });

  test("draws a clue's emoji, and drops a title's", async () => {
    const { pages, file } = await print([{ word: "fox", clue: "Red and sly 🦊 👨‍👩‍👧 ❤️." }], {
      game,
      title: "Pets 🦊",
    });
    expect(pages[0]).toContain("Red and sly.");
    expect(execFileSync("pdffonts", [file], { encoding: "utf8" })).toContain("NotoEmoji");
  });
});

test("a gap that nothing points to is told to the teacher, and a pack gives it a word bank", async () => {
  const alone = await print(["Mrs"], { game: "hangman", language: "en" });
  expect(alone.notes).toEqual([expect.stringContaining("no clue for Mrs")]);
  expect(alone.pages[1]).toContain("no clue for Mrs");
  const pack = await print(["Mrs"], { game: "pack", language: "en" });
  expect([pack.notes, pack.pages[2].includes("Word bank")]).toEqual([[], true]);
});

test.each([
  ["pl", "żółw", false],
  ["ru", "ёжик", true],
])("%s is set in the product's typeface, where that has its letters", async (language, word, needsAnother) => {
  const fonts = execFileSync("pdffonts", [(await print([word], { game: "pack", language })).file], {
    encoding: "utf8",
  });
  expect([fonts.includes("Lexend"), fonts.includes("DejaVu")]).toEqual([true, needsAnother]);
});

test.each(CATALOGUES)("in $tag, a pack is five sheets and a page of keys, within the margins", async (spoken) => {
  const link = "https://words.example.org/l/bcdfghjkmnpq";
  const { pages, text } = await print(PETS, { spoken, game: "pack", paper: "letter", link });
  const kinds = ["list", "spell", "hangman", "anagram", "wordsearch"].map((name) => sheetText(spoken, name).kind);
  expect(pages.map((page, at) => page.includes([...kinds, spoken.worksheet.answerKeys][at]))).toEqual(
    Array(6).fill(true),
  );
  expect(pages[0]).toContain(link);
  for (const at of [0, 1, 4, 5]) for (const word of PETS) expect(pages[at]).toContain(word);
  const rights = [...text("-bbox").matchAll(/xMax="([\d.]+)"/g)].map(([, right]) => Number(right));
  expect(Math.max(...rights)).toBeLessThanOrEqual(612 - 47);
});

test("the take-home list's QR code leads to its link", async () => {
  const link = "https://words.example.org/l/bcdfghjkmnpq";
  const { file } = await print(PETS, { game: "list", link });
  const { data, width, height } = PNG.sync.read(execFileSync("pdftoppm", ["-png", "-r", "100", "-singlefile", file]));
  expect(jsQR(data, width, height)?.data).toBe(link);
});

test("a long list makes several word searches, which have every word between them", async () => {
  const words = PACKS.usual.list("animals").entries.map(({ word }) => word);
  const { pages, notes } = await print(words, { game: "wordsearch", language: "en" });
  const listed = pages.flatMap((page) => page.split("Words to find")[1] ?? []);
  expect([listed.length > 2, notes]).toEqual([true, []]);
  for (const word of words) expect(listed.join(" ")).toContain(word);
});

test.each([
  [["aaa"], {}, "no-playable-word", 422, /no word that suits/],
  [["日本"], { game: "hangman" }, "unprintable-text", 422, /word “日本”.*“日” \(U\+65E5\)/],
  [["שלום"], {}, "unprintable-text", 422, /word “שלום”.*“ש”.*right to left/],
  [[{ word: "rabbit", clue: "أرنب" }], {}, "unprintable-text", 422, /clue for “rabbit”/],
  [PETS, { title: "Pets 猫" }, "unprintable-text", 422, /title.*U\+732B/],
  [["I"], { game: "wordsearch" }, "no-playable-word", 422, /2 to 20 letters/],
  [["日本"], { game: "spell" }, "unprintable-text", 422, /U\+65E5/],
  [numbered(501), {}, "worksheet-too-large", 422, /at most 500 words/],
  [numbered(100), { versions: 21 }, "worksheet-too-large", 422, /at most 20 versions/],
  [Array(100).fill("ab".repeat(32)), { versions: 6 }, "worksheet-too-large", 422, /at most 5 versions/],
  [PETS, { versions: 0 }, "invalid-request", 400, /1 to 35/],
  [PETS, { versions: 36 }, "invalid-request", 400, /1 to 35/],
])("refusal %#", async (words, options, code, status, message) => {
  const error = await print(words, options).catch((thrown) => thrown);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(statusOf(error.problem)).toBe(status);
});
