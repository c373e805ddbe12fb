import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { brief, read, sheetRows, workbook } from "../../test/support/lists.ts";
import { faultIn, tidy } from "../engine/lists.ts";
import { makeCsv, makeListCsv } from "../jobs/files.ts";
import { packed } from "../jobs/packed-list.ts";
import { LANGUAGES } from "../languages/catalogue.ts";
import { PACKS } from "../languages/installed.ts";
import { UPLOAD_LIMITS } from "./reading.ts";

const upload = (content) => read(content, {}, UPLOAD_LIMITS);

test.each([
  ["2 MB", "a".repeat(2 ** 21 + 1)],
  ["20,000 entries", "cat\n".repeat(20_001)],
  ["10 MB when unpacked", workbook({ Bomb: " ".repeat(11 * 2 ** 20) })],
  ["400,000 cells", workbook({ Far: '<row r="99999"><c r="XFD99999"><v>1</v></c></row>' })],
  ["100,000 rows", workbook({ Far: '<row r="100001"><c r="A100001"><v>1</v></c></row>' })],
  ["100,000 rows", workbook({ Unnumbered: `${"<row/>".repeat(100_000)}<row><c r="A1"><v>1</v></c></row>` })],
])("an upload stops at %s", (limit, content) =>
  expect(upload(content)).rejects.toMatchObject({ code: "list-too-large", message: expect.stringContaining(limit) }),
);

test.each([
  ["PDF", "%PDF-1.7"],
  ["Word", zipSync({ "word/document.xml": strToU8("") })],
  ["Anki", zipSync({ "collection.anki2": strToU8("") })],
  [".xls", Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["JSON", '["cat", '],
  ["entity", '<!DOCTYPE kvtml [<!ENTITY a "cat">]><kvtml><e><o>&a;</o></e></kvtml>'],
  ["entity", '<!DOCTYPE kvtml [<!ENTITY a SYSTEM "words.txt">]><kvtml><e><o>&a;</o></e></kvtml>'],
])("a refusal names %s", (cause, content) =>
  expect(upload(content)).rejects.toMatchObject({ code: "unreadable-list", message: expect.stringContaining(cause) }),
);

test.each(["a", " ", '"', "*", "(", "1", "<", "-", ",", "\t", "a ", "_"])(
  "a huge line of %j spoils nothing",
  async (unit) => {
    expect(brief(await upload(`cat\ndog\nhen\nx${unit.repeat(500_000)}x`))).toMatch(/^cat\|dog\|hen/);
  },
);

test.each(["", "x:"])("formatted rows below the words count for nothing, with the prefix %j", async (prefix) => {
  const blank = (_, at) => `<row r="${at + 3}"><c r="A${at + 3}" s="0"/><c r="H${at + 3}" s="0"/></row>`;
  const parts = unzipSync(
    workbook({ Week: sheetRows([["cat"], ["dog"]]) + Array.from({ length: 101 }, blank).join("") }),
  );
  const sheet = strFromU8(parts["xl/worksheets/1.xml"]).replace(/<\/?/g, `$&${prefix}`);
  const declared = sheet.replace(" ", ' xmlns:x="http://schemas.openxmlformats.org/spreadsheetml/2006/main" ');
  const book = zipSync({ ...parts, "xl/worksheets/1.xml": strToU8(declared) });
  expect(brief(await read(book, {}, { ...UPLOAD_LIMITS, sheetRows: 100, cells: 400 }))).toBe("cat|dog");
});

test("a sheet with formatted rows and no value counts for nothing", async () => {
  const Spare = '<row r="1048576"><c r="XFD1048576" s="0"/></row>';
  expect(brief(await upload(workbook({ Week: sheetRows([["cat"], ["dog"]]), Spare })))).toBe("cat|dog");
});

test("an entry may have 64 characters", async () => {
  const { entries, skipped } = await upload(`${"a".repeat(64)}\n${"b".repeat(65)}`);
  expect([entries.length, skipped]).toMatchObject([1, [{ line: 2, reason: "is longer than 64 characters" }]]);
});

test("a dictionary's names go before duplicates do, unless they are kept", async () => {
  const words = ["easy", "medium", "hard"].flatMap((level) =>
    PACKS.usual.levelList(level).entries.map(({ word }) => word),
  );
  const text = ["Otter", "Zoë", "otter's", ...words].join("\n");
  expect(brief(await read(text))).toBe(words.join("|"));
  expect(brief(await read(text, { keepNames: true }))).toMatch(/^Otter\|Zoë\|otter's/);
});

test("the downloaded CSV reads back to the same entries", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'abÉ1 |,;"=+-@:#.'), maxLength: 12 }).map(tidy);
  const entry = fc
    .tuple(
      text.filter((word) => !faultIn(word)),
      text,
    )
    .map(([word, clue]) => (clue ? { word, clue } : { word }));
  const lists = fc.uniqueArray(entry, { minLength: 1, selector: ({ word }) => word.toLowerCase() });
  const property = fc.asyncProperty(lists, async (entries) => {
    const rows = entries.map(({ word, clue = "" }) => [word, clue]);
    const csv = makeCsv([["Word", "Clue"], ...rows]);
    expect((await read(csv)).entries).toEqual(entries);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(LANGUAGES)("a download with headings in %s is read back untidied, whichever columns it has", async (tag) => {
  for (const extras of [{}, { spoken: "reed" }, { emoji: "📖" }, { spoken: "reed", emoji: "📖" }]) {
    const entries = [{ word: "1. read (v.)", clue: "*look* at words", ...extras }];
    expect((await read(await makeListCsv(tag, packed({ entries })))).entries).toEqual(entries);
  }
});
