import { createRequire } from "node:module";
import PDFDocument from "pdfkit";
import { type Faults, Problem } from "../codes.ts";
import { spellingOf } from "../engine/alphabet.ts";
import type { Entry } from "../engine/game.ts";
import { packageFile } from "../paths.ts";
import type { Paper } from "./options.ts";

export type Pdf = PDFKit.PDFDocument;

interface Style {
  size: number;
  bold?: boolean;
  colour?: string;
}

/** Something that is never split across pages. */
export interface Block {
  height: number;
  draw(top: number): void;
}

/** Dark lines and no tints, which a photocopier would drop or turn to smudges. */
export const INK = "#000000";
export const SOFT_INK = "#3c3c3c";
export const RULE = "#808080";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

function fontFiles(): Record<string, string> {
  const { resolve } = createRequire(packageFile("package.json"));
  return {
    own: packageFile("dist/fonts/regular.ttf"),
    "own bold": packageFile("dist/fonts/bold.ttf"),
    other: resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"),
    "other bold": resolve("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf"),
    emoji: packageFile("dist/fonts/emoji.ttf"),
  };
}

export function newPdf(paper: Paper, title: string, language: string): Pdf {
  const pdf = new PDFDocument({
    size: paper.toUpperCase(),
    // Pages are broken by our own layout, never by pdfkit.
    margin: 0,
    pdfVersion: "1.4",
    lang: language,
    displayTitle: true,
    info: { Title: title, Creator: "Wordnook" },
  });
  for (const [name, file] of Object.entries(fontFiles())) pdf.registerFont(name, file);
  return pdf;
}

/** The first character that a font lacks. pdfkit has no public way to ask. */
function missingFrom(pdf: Pdf, name: string, text: string): string | undefined {
  const { font } = (pdf.font(name) as unknown as { _font: { font: { hasGlyphForCodePoint(code: number): boolean } } })
    ._font;
  return [...text].find((character) => !font.hasGlyphForCodePoint(character.codePointAt(0) as number));
}

/** Text is in the product's typeface where that has all its letters. */
function inStyle(pdf: Pdf, text: string, { size, bold }: Style): Pdf {
  const weight = bold ? " bold" : "";
  return pdf.font(`${missingFrom(pdf, `own${weight}`, text) ? "other" : "own"}${weight}`).fontSize(size);
}

/** The "fi" ligature hides a dot that spelling needs. Other text names no features, to keep pdfkit's cache. */
function unjoined(text: string): PDFKit.Mixins.TextOptions {
  return /f[fil]/.test(text) ? { features: { liga: false } as never } : {};
}

export function widthOf(pdf: Pdf, text: string, style: Style): number {
  return inStyle(pdf, text, style).widthOfString(text, unjoined(text));
}

/** `style`, made smaller if `text` would be wider than `width`. */
export function fitted(pdf: Pdf, text: string, style: Style, width: number): Style {
  return { ...style, size: style.size * Math.min(1, width / widthOf(pdf, text, style)) };
}

/** Writes one line that starts at, is centred on or ends at `x`. */
export function write(
  pdf: Pdf,
  text: string,
  x: number,
  baseline: number,
  style: Style,
  anchor: "start" | "middle" | "end" = "start",
): void {
  const left = x - widthOf(pdf, text, style) * { start: 0, middle: 0.5, end: 1 }[anchor];
  pdf.fillColor(style.colour ?? INK);
  pdf.text(text, left, baseline, { ...unjoined(text), lineBreak: false, baseline: "alphabetic" });
}

/** Wrapped text, cut short with an ellipsis beyond `maxHeight`. */
export function paragraph(pdf: Pdf, text: string, left: number, width: number, style: Style, maxHeight = 300): Block {
  const options = { ...unjoined(text), width, lineGap: 1.5 };
  return {
    height: Math.min(maxHeight, inStyle(pdf, text, style).heightOfString(text, options)),
    draw(top) {
      inStyle(pdf, text, style).fillColor(style.colour ?? INK);
      pdf.text(text, left, top, { ...options, height: maxHeight, ellipsis: true });
    },
  };
}

export function line(pdf: Pdf, left: number, right: number, y: number, weight: number, colour = INK): void {
  pdf.moveTo(left, y).lineTo(right, y).lineWidth(weight).lineCap("round").stroke(colour);
}

/** Whether there is an outline of an emoji, which the newest have not. */
export function canDraw(pdf: Pdf, emoji: string): boolean {
  return !missingFrom(pdf, "emoji", emoji.replaceAll("\ufe0f", ""));
}

/** An emoji as an outline, which a child can colour in. */
export function drawEmoji(pdf: Pdf, emoji: string, left: number, top: number, size: number): void {
  const text = emoji.replaceAll("\ufe0f", "");
  pdf.font("emoji").fontSize(size);
  pdf.fontSize(size * Math.min(1, size / pdf.widthOfString(text))).fillColor(INK);
  pdf.text(text, left, top + size * 0.78, { lineBreak: false, baseline: "alphabetic" });
}

/** Refuses text that would come out as boxes or backwards. `where` names it to the user. */
export function checkPrintable(pdf: Pdf, text: string, where: Pick<Faults["unprintable-text"], "part" | "text">): void {
  const weight = where.part === "title" ? " bold" : "";
  const [backwards] = RIGHT_TO_LEFT.exec(text) ?? [];
  const character = backwards ?? (missingFrom(pdf, `own${weight}`, text) && missingFrom(pdf, `other${weight}`, text));
  if (!character) return;
  const codePoint = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  throw new Problem({ code: "unprintable-text", ...where, character, codePoint, backwards: backwards !== undefined });
}

export function checkEntries(pdf: Pdf, entries: readonly Entry[], language: string): void {
  for (const { word, clue = "" } of entries) {
    checkPrintable(pdf, word + spellingOf(word, language), { part: "word", text: word });
    checkPrintable(pdf, clue, { part: "clue", text: word });
  }
}

/** With a question mark for what no font has, as a word that was left out may. */
export function printable(pdf: Pdf, text: string): string {
  return text.replace(/[^ -~]/gu, (sign) => (RIGHT_TO_LEFT.test(sign) || missingFrom(pdf, "other", sign) ? "?" : sign));
}
