import type { Catalogue } from "../languages/catalogue.ts";
import { type Block, fitted, INK, line, type Pdf, paragraph, SOFT_INK, widthOf, write } from "./pen.ts";

export const MARGIN = 48;
const FOOTER_HEIGHT = 58;
const TITLE_SIZES = [26, 20, 15];
const MAX_TITLE_HEIGHT = 66;
const SMALL = { size: 8.5, colour: SOFT_INK };

type WorksheetText = Catalogue["worksheet"];

/** A run of pages that is numbered by itself, since it is handed out by itself. */
export interface Section {
  /** What kind of sheet this is, above the title. */
  kind: string;
  title: string;
  version?: string;
  /** Only a pupil's sheet has one, and with it the lines for a name and a date. */
  instruction?: string;
  blocks: Iterable<Block>;
}

export function bodyWidth(pdf: Pdf): number {
  return pdf.page.width - 2 * MARGIN;
}

function drawBlank(pdf: Pdf, label: string, left: number, right: number, baseline: number): void {
  write(pdf, label, left, baseline, { size: 11 });
  line(pdf, left + widthOf(pdf, label, { size: 11 }) + 7, right, baseline + 2, 0.7);
}

function drawKind(pdf: Pdf, { kind, version }: Section, baseline: number): void {
  const style = { size: 10, bold: true };
  write(pdf, kind, MARGIN, baseline, { ...style, colour: SOFT_INK });
  if (!version) return;
  const width = widthOf(pdf, version, style) + 20;
  const left = MARGIN + bodyWidth(pdf) - width;
  pdf
    .roundedRect(left, baseline - 13, width, 19, 9.5)
    .lineWidth(1)
    .stroke(INK);
  write(pdf, version, left + 10, baseline, style);
}

/** The first page has the title as large as fits; later ones have it on one line, and can still be told apart. */
function heading(pdf: Pdf, say: WorksheetText, section: Section, first: boolean): Block {
  const width = bodyWidth(pdf);
  const right = MARGIN + width;
  const length = widthOf(pdf, section.title, { size: 1, bold: true });
  const size = first ? (TITLE_SIZES.find((each, index) => length * each < width * (index ? 1.8 : 1)) ?? 12) : 13;
  const title = paragraph(pdf, section.title, MARGIN, width, { size, bold: true }, first ? MAX_TITLE_HEIGHT : 18);
  const instruction = first ? section.instruction : undefined;
  const kindAt = section.instruction ? 50 : 10;
  const ruleAt = kindAt + 9 + title.height + (instruction ? 26 : 6);
  return {
    height: ruleAt + 2,
    draw(top) {
      if (section.instruction) {
        drawBlank(pdf, say.name, MARGIN, MARGIN + width * 0.62, top + 14);
        drawBlank(pdf, say.date, MARGIN + width * 0.67, right, top + 14);
      }
      drawKind(pdf, section, top + kindAt);
      title.draw(top + kindAt + 9);
      if (instruction)
        write(pdf, instruction, MARGIN, top + ruleAt - 12, fitted(pdf, instruction, { size: 12 }, width));
      line(pdf, MARGIN, right, top + ruleAt, 1.8);
    },
  };
}

function paginate(pdf: Pdf, say: WorksheetText, section: Section): Block[][] {
  const room = pdf.page.height - MARGIN - FOOTER_HEIGHT;
  const continued = heading(pdf, say, section, false);
  let page = [heading(pdf, say, section, true)];
  const pages = [page];
  for (const block of section.blocks) {
    if (page.length > 1 && page.reduce((sum, { height }) => sum + height, block.height) > room) {
      page = [continued];
      pages.push(page);
    }
    page.push(block);
  }
  return pages;
}

/** Draws each section from a new page. */
export function drawSections(pdf: Pdf, say: WorksheetText, sections: Section[]): void {
  for (const section of sections) {
    const pages = paginate(pdf, say, section);
    for (const [index, blocks] of pages.entries()) {
      if (index > 0 || section !== sections[0]) pdf.addPage();
      let top = MARGIN;
      for (const block of blocks) {
        block.draw(top);
        top += block.height;
      }
      const baseline = pdf.page.height - 36;
      write(pdf, "Wordnook", MARGIN, baseline, SMALL);
      write(pdf, say.page(index + 1, pages.length), MARGIN + bodyWidth(pdf), baseline, SMALL, "end");
    }
  }
}
