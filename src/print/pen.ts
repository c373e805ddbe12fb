import { createRequire } from "node:module";
import PDFDocument from "pdfkit";
import { type Faults, Problem } from "../codes.ts";
import { packageFile } from "../paths.ts";
import type { Paper } from "./questions.ts";

export type Pdf = PDFKit.PDFDocument;

export interface Style {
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

const FONT_FILES = { regular: "DejaVuSans.ttf", bold: "DejaVuSans-Bold.ttf" };
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

function fontPath(name: keyof typeof FONT_FILES): string {
  return createRequire(packageFile("package.json")).resolve(`dejavu-fonts-ttf/ttf/${FONT_FILES[name]}`);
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
  return pdf.registerFont("regular", fontPath("regular")).registerFont("bold", fontPath("bold"));
}

function inStyle(pdf: Pdf, { size, bold }: Style): Pdf {
  return pdf.font(bold ? "bold" : "regular").fontSize(size);
}

/** The "fi" ligature hides a dot that spelling needs. Other text names no features, to keep pdfkit's cache. */
function unjoined(text: string): PDFKit.Mixins.TextOptions {
  return /f[fil]/.test(text) ? { features: { liga: false } as never } : {};
}

export function widthOf(pdf: Pdf, text: string, style: Style): number {
  return inStyle(pdf, style).widthOfString(text, unjoined(text));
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
    height: Math.min(maxHeight, inStyle(pdf, style).heightOfString(text, options)),
    draw(top) {
      inStyle(pdf, style).fillColor(style.colour ?? INK);
      pdf.text(text, left, top, { ...options, height: maxHeight, ellipsis: true });
    },
  };
}

export function line(pdf: Pdf, left: number, right: number, y: number, weight: number, colour = INK): void {
  pdf.moveTo(left, y).lineTo(right, y).lineWidth(weight).lineCap("round").stroke(colour);
}

/** Refuses text that would come out as boxes or backwards. `where` names it to the user. */
export function checkPrintable(pdf: Pdf, text: string, where: Pick<Faults["unprintable-text"], "part" | "text">): void {
  const bold = where.part === "title";
  // pdfkit has no public way to ask what its font covers.
  const { font } = (
    inStyle(pdf, { size: 1, bold }) as unknown as { _font: { font: { hasGlyphForCodePoint(code: number): boolean } } }
  )._font;
  for (const character of text) {
    const code = character.codePointAt(0) as number;
    const backwards = RIGHT_TO_LEFT.test(character);
    if (!backwards && font.hasGlyphForCodePoint(code)) continue;
    const codePoint = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
    throw new Problem({ code: "unprintable-text", ...where, character, codePoint, backwards });
  }
}
