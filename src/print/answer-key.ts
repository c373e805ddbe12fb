import { bodyWidth, MARGIN } from "./pages.ts";
import { type Block, fitted, type Pdf, SOFT_INK, widthOf, write } from "./pen.ts";
import type { Question } from "./questions.ts";

const WORD = { size: 10.5 };
const ROW_HEIGHT = 16;
const NUMBER_WIDTH = 28;
const MAX_COLUMNS = 4;
/** As many as fit on the smaller paper under the tallest title. */
const MAX_ROWS = 34;

/** One version's answers, numbered down the columns, in as many blocks as they need pages. */
export function* answerBlocks(pdf: Pdf, questions: Question[], version?: string): Generator<Block> {
  const widest = Math.max(...questions.map(({ word }) => widthOf(pdf, word, WORD)));
  const columns = Math.max(1, Math.min(MAX_COLUMNS, Math.floor(bodyWidth(pdf) / (NUMBER_WIDTH + widest + 6))));
  const width = bodyWidth(pdf) / columns;
  const headingHeight = version ? 30 : 10;

  for (let first = 0; first < questions.length; first += columns * MAX_ROWS) {
    const part = questions.slice(first, first + columns * MAX_ROWS);
    const rows = Math.ceil(part.length / columns);
    yield {
      height: headingHeight + rows * ROW_HEIGHT + 4,
      draw(top) {
        if (version) write(pdf, version, MARGIN, top + 24, { size: 11, bold: true });
        part.forEach(({ word }, index) => {
          const x = MARGIN + Math.floor(index / rows) * width + NUMBER_WIDTH;
          const baseline = top + headingHeight + (index % rows) * ROW_HEIGHT + 12;
          write(pdf, `${first + index + 1}.`, x - 6, baseline, { ...WORD, colour: SOFT_INK }, "end");
          write(pdf, word, x, baseline, fitted(pdf, word, WORD, width - NUMBER_WIDTH));
        });
      },
    };
  }
}
