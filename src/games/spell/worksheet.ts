import type { Entry } from "../../engine/game.ts";
import { bodyWidth, MARGIN } from "../../print/pages.ts";
import {
  type Block,
  checkEntries,
  drawEmoji,
  fitted,
  INK,
  line,
  type Pdf,
  paragraph,
  SOFT_INK,
  widthOf,
  write,
} from "../../print/pen.ts";
import type { MakeSheet } from "../../print/sheet.ts";

// Look, cover, write, check: each word, and beside it lines to write it on, each with a box to tick.

const WORD = { size: 17 };
const SMALLEST_WORD = 12;
const ROW_HEIGHT = 44;
const PICTURE_WIDTH = 32;
const BOX = 11;
const GAP = 10;
/** A child's handwriting is this much wider than type. */
const HANDWRITING = 1.25;
const MOST_TRIES = 3;

interface Columns {
  /** Where the words end, and the paper is folded. */
  fold: number;
  indent: number;
  tries: number;
  tryWidth: number;
}

/** Longer words get fewer, longer lines. */
function columnsFor(pdf: Pdf, entries: readonly Entry[]): Columns {
  const width = bodyWidth(pdf);
  const widest = Math.max(...entries.map(({ word }) => widthOf(pdf, word, WORD)));
  const indent = entries.some(({ emoji }) => emoji) ? PICTURE_WIDTH : 0;
  const fold = Math.min(Math.max(indent + widest + GAP, width * 0.2), width * 0.42);
  const tries = Math.max(1, Math.min(MOST_TRIES, Math.floor((width - fold) / (widest * HANDWRITING + BOX + 2 * GAP))));
  return { fold: MARGIN + fold, indent, tries, tryWidth: (width - fold) / tries };
}

function row(pdf: Pdf, { word, emoji }: Entry, { fold, indent, tries, tryWidth }: Columns): Block {
  const [left, room] = [MARGIN + indent, fold - MARGIN - indent - GAP];
  const style = fitted(pdf, word, WORD, room);
  const wrapped = style.size < SMALLEST_WORD ? paragraph(pdf, word, left, room, { size: SMALLEST_WORD }) : undefined;
  const height = Math.max(ROW_HEIGHT, (wrapped?.height ?? 0) + GAP);
  return {
    height,
    draw(top) {
      const baseline = top + height - 8;
      if (emoji) drawEmoji(pdf, emoji, MARGIN, baseline - 22, PICTURE_WIDTH - 6);
      if (wrapped) wrapped.draw(top + height - wrapped.height);
      else write(pdf, word, left, baseline, style);
      pdf
        .save()
        .dash(4, { space: 4 })
        .moveTo(fold, top)
        .lineTo(fold, top + height)
        .lineWidth(0.8)
        .stroke(SOFT_INK)
        .restore();
      for (let column = 1; column <= tries; column++) {
        const end = fold + column * tryWidth;
        line(pdf, end - tryWidth + GAP, end - BOX - 5, baseline + 1, 0.8);
        pdf.roundedRect(end - BOX, baseline + 1 - BOX, BOX, BOX, 2).stroke(INK);
      }
    },
  };
}

export const worksheet: MakeSheet = ({ say, pdf, list: { entries, language } }) => {
  checkEntries(
    pdf,
    entries.map(({ word }) => ({ word })),
    language,
  );
  const { look, write: writeAndCheck } = say.games.spell.worksheet;
  const columns = columnsFor(pdf, entries);
  const { fold, tries, tryWidth } = columns;
  const style = { size: 9.5, bold: true, colour: SOFT_INK };
  const headings: Block = {
    height: 22,
    draw(top) {
      write(pdf, look, MARGIN, top + 18, fitted(pdf, look, style, fold - MARGIN - GAP));
      for (let column = 0; column < tries; column++)
        write(
          pdf,
          writeAndCheck,
          fold + column * tryWidth + GAP,
          top + 18,
          fitted(pdf, writeAndCheck, style, tryWidth - GAP),
        );
    },
  };
  return { copies: [{ blocks: [headings, ...entries.map((entry) => row(pdf, entry, columns))] }] };
};
