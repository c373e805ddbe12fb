import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { Problem } from "../codes.ts";
import { faultIn, tidy } from "../engine/lists.ts";
import { readList } from "./read.ts";
import { UPLOAD_LIMITS } from "./reading.ts";

const FOLDER = "test/fixtures/wordlists";
const PIECES = [
  '"',
  ",",
  "\t",
  "\n",
  "\r",
  "\0",
  "<",
  ">",
  "&",
  "(",
  "{",
  "[",
  "|",
  "\\",
  "#",
  "-",
  "9999999",
  "é",
  "\x1b[",
];

const place = fc.nat(999);
const harm = fc.oneof(
  fc.record({ at: place, drop: fc.nat(40), put: fc.constant([]) }),
  fc.record({ at: place, drop: fc.constant(1e9), put: fc.constant([]) }),
  fc.record({ at: place, drop: fc.nat(1), put: fc.constantFrom(...PIECES).map((piece) => Buffer.from(piece)) }),
  fc.record({ at: place, drop: fc.nat(4), put: fc.uint8Array({ maxLength: 4 }) }),
);

function damaged(whole, harms) {
  return harms.reduce((bytes, { at, drop, put }) => {
    const start = Math.floor((bytes.length * at) / 1000);
    return Buffer.concat([bytes.subarray(0, start), Buffer.from(put), bytes.subarray(start + drop)]);
  }, whole);
}

/** Damage to a zip file's bytes seldom gets past its checks, so one of its parts is damaged instead. */
function damagedInside(zip, harms, part) {
  const parts = unzipSync(zip);
  const names = Object.keys(parts).filter((name) => /^(xl|word)\//.test(name));
  const name = names[part % names.length];
  return zipSync({ ...parts, [name]: damaged(parts[name], harms) }, { level: 0 });
}

test.each(readdirSync(FOLDER))("%s, damaged, gives a reading or a named refusal", async (filename) => {
  const whole = readFileSync(`${FOLDER}/${filename}`);
  const property = fc.asyncProperty(fc.array(harm, { minLength: 1, maxLength: 5 }), fc.nat(), async (harms, part) => {
    const isInside = /\.(xlsx|docx)$/.test(filename) && part % 3 > 0;
    const bytes = isInside ? damagedInside(whole, harms, part) : damaged(whole, harms);
    const result = await readList(bytes, { filename }, UPLOAD_LIMITS).catch((error) => error);
    if (result instanceof Problem)
      return void expect(result.code).toMatch(/^(unreadable-list|list-too-large|invalid-request)$/);
    if (result instanceof Error) throw result;
    expect(result.entries).not.toEqual([]);
    expect(
      result.entries.filter(({ word, clue = "" }) => faultIn(word) || tidy(word) !== word || tidy(clue) !== clue),
    ).toEqual([]);
  });
  await fc.assert(property, { seed: 14, numRuns: 40 });
});
