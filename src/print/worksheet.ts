import { buffer } from "node:stream/consumers";
import { Problem } from "../codes.ts";
import { firstEmoji, withoutEmoji } from "../engine/emoji.ts";
import type { Entry } from "../engine/game.ts";
import { MAX_CLUE_LENGTH, tidy, type WordList } from "../engine/lists.ts";
import type { Random } from "../engine/random.ts";
import { isGameName, PRINT_GAMES } from "../games/rules.ts";
import { WORKSHEETS } from "../games/worksheets.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { listTitle, sheetText } from "../languages/wording.ts";
import { MOST_ACROSS } from "./letter-grid.ts";
import { MAX_VERSIONS, type PrintOptions, type SheetName } from "./options.ts";
import { bodyWidth, drawSections, MARGIN, type Section } from "./pages.ts";
import { type Block, canDraw, checkPrintable, newPdf, type Pdf, paragraph, printable } from "./pen.ts";
import type { MakeSheet, PrintJob, Sheet } from "./sheet.ts";
import { takeHome } from "./take-home.ts";
import { wordSearch } from "./word-search.ts";

const MAKERS: Record<SheetName, MakeSheet> = { ...WORKSHEETS, wordsearch: wordSearch, list: takeHome };
const PACK: SheetName[] = ["list", ...PRINT_GAMES, "wordsearch"];

const MAX_WORDS = 500;
/** These two count every version. */
const MAX_QUESTIONS = 2000;
const MAX_CHARACTERS = 32_000;

function checkSize({ entries }: WordList, versions: number): void {
  const words = entries.length;
  if (!Number.isInteger(versions) || versions < 1 || versions > MAX_VERSIONS) {
    throw new Problem({ code: "invalid-request/versions", most: MAX_VERSIONS });
  }
  if (words > MAX_WORDS) {
    throw new Problem({ code: "worksheet-too-large/words", most: MAX_WORDS, count: words });
  }
  const length = entries.reduce((sum, { word }) => sum + word.length, 0);
  const most = Math.max(1, Math.floor(Math.min(MAX_QUESTIONS / words, MAX_CHARACTERS / length)));
  if (versions > most) throw new Problem({ code: "worksheet-too-large/versions", most });
}

/** A clue's first emoji becomes its word's picture, and the others are dropped. */
function withPictureApart(pdf: Pdf, { word, clue, emoji = firstEmoji(clue) }: Entry): Entry {
  return { word, clue: clue && withoutEmoji(clue), emoji: emoji && canDraw(pdf, emoji) ? emoji : undefined };
}

type Made = Sheet & { kind: string; instruction: string };

/** What the teacher should know of each sheet. */
function notesOn({ worksheet: text }: Catalogue, sheets: Made[]): string[] {
  return sheets.flatMap(({ kind, leftOut = [], clueless = [] }) => [
    ...(leftOut.length > 0 ? [text.leftOut(kind, leftOut)] : []),
    ...(clueless.length > 0 ? [text.clueless(kind, clueless)] : []),
  ]);
}

function noteBlock(pdf: Pdf, note: string): Block {
  const text = paragraph(pdf, printable(pdf, note), MARGIN, bodyWidth(pdf), { size: 10.5 });
  return { height: text.height + 10, draw: (top) => text.draw(top + 10) };
}

function sectionsOf({ say, pdf }: PrintJob, title: string, sheets: Made[], notes: string[]): Section[] {
  const text = say.worksheet;
  const copies = sheets.flatMap(({ kind, instruction, copies: all }) =>
    all.map((copy, index) => ({
      ...copy,
      kind,
      instruction,
      title,
      version: all.length > 1 ? text.version(index + 1) : undefined,
    })),
  );
  const only = sheets.length === 1 ? sheets[0] : undefined;
  function* keys(): Generator<Block> {
    for (const note of notes) yield noteBlock(pdf, note);
    for (const { kind, version, key } of copies)
      yield* key?.([!only && kind, version].filter(Boolean).join(" · ")) ?? [];
  }
  const key = { kind: only ? text.answerKey(only.kind) : text.answerKeys, title, blocks: keys() };
  return copies.some((copy) => copy.key) ? [...copies, key] : copies;
}

/** The pupils' sheets, version after version, and then the answer key, which also has the `notes`. */
export async function worksheet(
  say: Catalogue,
  list: WordList,
  options: PrintOptions,
  random: Random,
): Promise<{ pdf: Buffer; notes: string[] }> {
  const { game, paper, level } = options;
  checkSize(list, options.versions);
  const { kind } = sheetText(say, game);
  // No more than this could show, and measuring the rest would be unbounded work.
  const title = [...withoutEmoji(tidy(listTitle(say, list)))].slice(0, MAX_CLUE_LENGTH).join("") || kind;
  const pdf = newPdf(paper, `${title} – ${kind}`, list.language);
  const entries = list.entries.map((entry) => withPictureApart(pdf, entry));
  const job = { ...options, say, pdf, random, list: { ...list, entries } };
  const sheets = (game === "pack" ? PACK : [game]).map((name) => ({
    ...MAKERS[name](job),
    ...sheetText(say, name, level),
  }));
  if (sheets.every(({ copies }) => copies.length === 0)) {
    const named = { id: list.id, title: list.title };
    throw new Problem(
      isGameName(game)
        ? { code: "no-playable-word/in-list", game, list: named }
        : { code: "no-playable-word/in-grid", most: MOST_ACROSS },
    );
  }
  checkPrintable(pdf, title, { part: "title", text: title });

  const notes = notesOn(say, sheets);
  drawSections(pdf, say.worksheet, sectionsOf(job, title, sheets, notes));
  pdf.end();
  return { pdf: await buffer(pdf), notes };
}
