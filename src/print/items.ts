import { letterRows, ROW_HEIGHT, rowWidth } from "./letter-rows.ts";
import { bodyWidth, MARGIN } from "./pages.ts";
import { type Block, fitted, INK, line, type Pdf, paragraph, RULE, SOFT_INK, write } from "./pen.ts";
import type { Question } from "./questions.ts";

const NUMBER_WIDTH = 32;
const GUTTER = 14;
const PADDING = 11;
/** Tighter, so that ten words with clues fit on one page of either paper. */
const PADDING_WITH_CLUES = 7.5;
const CLUE_GAP = 4;
const ANSWER_GAP = 10;
/** A longer clue reads badly in half a page's width. */
const SHORT_CLUE = 80;
/** How far a word may be narrowed to fit in half the width. */
const SQUEEZE = 0.8;

function drawNumber(pdf: Pdf, number: number, left: number, top: number): void {
  const [x, y] = [left + 10, top + ROW_HEIGHT / 2];
  pdf.circle(x, y, 10).fill(INK);
  const style = fitted(pdf, String(number), { size: 10, bold: true, colour: "#ffffff" }, 15);
  write(pdf, String(number), x, y + style.size * 0.36, style, "middle");
}

/** The answer goes beside its scramble where both fit, and else below. */
function puzzle(pdf: Pdf, { scramble, pattern }: Question, left: number, width: number): Block {
  if (!scramble) return letterRows(pdf, pattern, "lines", left, width);
  const half = (width - GUTTER) / 2;
  const beside = rowWidth(scramble) * (scramble.includes(" ") ? 1 : SQUEEZE) <= half;
  const tiles = letterRows(pdf, scramble, "tiles", left, beside ? half : width);
  const answer = letterRows(pdf, pattern, "lines", beside ? left + half + GUTTER : left, beside ? half : width);
  const drop = beside ? 0 : tiles.height + ANSWER_GAP;
  return {
    height: drop + answer.height,
    draw(top) {
      tiles.draw(top);
      answer.draw(top + drop);
    },
  };
}

function item(pdf: Pdf, question: Question, number: number, left: number, width: number): Block {
  const [x, room] = [left + NUMBER_WIDTH, width - NUMBER_WIDTH];
  const letters = puzzle(pdf, question, x, room);
  const clue = question.clue ? paragraph(pdf, question.clue, x, room, { size: 10.5, colour: SOFT_INK }) : undefined;
  return {
    height: letters.height + (clue ? CLUE_GAP + clue.height - 3 : 0),
    draw(top) {
      drawNumber(pdf, number, left, top);
      letters.draw(top);
      clue?.draw(top + letters.height + CLUE_GAP);
    },
  };
}

function ruledRow(pdf: Pdf, items: Block[], padding: number): Block {
  const height = Math.max(...items.map((each) => each.height)) + 2 * padding;
  return {
    height,
    draw(top) {
      for (const each of items) each.draw(top + padding);
      pdf.save().dash(0.1, { space: 3.5 });
      line(pdf, MARGIN, MARGIN + bodyWidth(pdf), top + height, 0.8, RULE);
      pdf.restore();
    },
  };
}

/** The numbered questions, two to a row if all are narrow. Each row is measured only when it is asked for. */
export function* questionRows(pdf: Pdf, questions: Question[]): Generator<Block> {
  const half = (bodyWidth(pdf) - GUTTER) / 2;
  const narrow = ({ scramble, pattern, clue = "" }: Question): boolean =>
    !scramble && rowWidth(pattern) * SQUEEZE <= half - NUMBER_WIDTH && clue.length <= SHORT_CLUE;
  const [columns, width] = questions.every(narrow) ? [2, half] : [1, bodyWidth(pdf)];
  const padding = questions.some(({ clue }) => clue) ? PADDING_WITH_CLUES : PADDING;
  for (let first = 0; first < questions.length; first += columns) {
    const items = questions
      .slice(first, first + columns)
      .map((question, column) => item(pdf, question, first + column + 1, MARGIN + column * (width + GUTTER), width));
    yield ruledRow(pdf, items, padding);
  }
}
