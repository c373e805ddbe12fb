import { encode } from "uqr";
import type { Entry } from "../engine/game.ts";
import { ruledRow } from "./blocks.ts";
import { bodyWidth, MARGIN } from "./pages.ts";
import { type Block, checkEntries, drawEmoji, INK, type Pdf, paragraph, SOFT_INK, widthOf } from "./pen.ts";
import type { MakeSheet } from "./sheet.ts";

const WORD = { size: 17 };
const CLUE = { size: 11, colour: SOFT_INK };
const PICTURE_WIDTH = 32;
const GAP = 16;
const CODE_SIZE = 92;

function invitation(pdf: Pdf, heading: string, link: string): Block {
  const { data, size } = encode(link, { ecc: "M", border: 0 });
  const [left, dot] = [MARGIN + CODE_SIZE + GAP, CODE_SIZE / size];
  const width = bodyWidth(pdf) - CODE_SIZE - GAP;
  const [above, address] = [
    paragraph(pdf, heading, left, width, { size: 13, bold: true }),
    paragraph(pdf, link, left, width, CLUE, 56),
  ];
  return {
    height: CODE_SIZE + 2 * GAP,
    draw(top) {
      for (const [y, row] of data.entries())
        for (const [x, dark] of row.entries()) if (dark) pdf.rect(MARGIN + x * dot, top + GAP + y * dot, dot, dot);
      pdf.fill(INK).link(MARGIN, top + GAP, bodyWidth(pdf), CODE_SIZE, link);
      above.draw(top + 2 * GAP);
      address.draw(top + 2 * GAP + above.height + 4);
    },
  };
}

/** With no clues, short words stand two to a row. */
function* wordRows(pdf: Pdf, entries: readonly Entry[]): Generator<Block> {
  const width = bodyWidth(pdf);
  const indent = entries.some(({ emoji }) => emoji) ? PICTURE_WIDTH : 0;
  const widest = Math.max(...entries.map(({ word }) => widthOf(pdf, word, WORD))) + GAP;
  const hasClues = entries.some(({ clue }) => clue);
  const columns = !hasClues && indent + widest <= width / 2 ? 2 : 1;
  const wordWidth = hasClues ? Math.min(widest, width * 0.45) : width / columns - indent;

  function item({ word, clue = "", emoji }: Entry, column: number): Block {
    const left = MARGIN + (column * width) / columns;
    const name = paragraph(pdf, word, left + indent, wordWidth - GAP / 2, WORD);
    const meaning = clue
      ? paragraph(pdf, clue, left + indent + wordWidth, width - indent - wordWidth, CLUE)
      : undefined;
    return {
      height: Math.max(name.height, (meaning?.height ?? 0) + 5),
      draw(top) {
        if (emoji) drawEmoji(pdf, emoji, left, top - 1, PICTURE_WIDTH - 7);
        name.draw(top);
        meaning?.draw(top + 5);
      },
    };
  }
  for (let first = 0; first < entries.length; first += columns)
    yield ruledRow(pdf, entries.slice(first, first + columns).map(item), 6);
}

/** The words in their own order, with the way to play them at home. */
export const takeHome: MakeSheet = ({ say, pdf, list: { entries, language }, link }) => {
  checkEntries(pdf, entries, language);
  const code = link ? [invitation(pdf, say.worksheet.playAtHome, link)] : [];
  return { copies: [{ blocks: [...code, ...wordRows(pdf, entries)] }] };
};
