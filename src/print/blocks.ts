import { isLetter } from "../engine/alphabet.ts";
import { bodyWidth, MARGIN } from "./pages.ts";
import {
  type Block,
  drawEmoji,
  fitted,
  INK,
  line,
  type Pdf,
  paragraph,
  RULE,
  SOFT_INK,
  widthOf,
  write,
} from "./pen.ts";
import type { Pattern, Question } from "./questions.ts";

/** Room for a child's handwriting: 9 mm a letter. */
const PITCH = 25.5;
/** Letters shrink this far to keep a word on one row. */
const MIN_PITCH = 17;
const SPACE = 0.6;
const ROW_HEIGHT = 26;
const ROW_GAP = 7;

/** Scrambled letters sit on tiles; those of an answer stand on the line where the pupil writes the rest. */
type Look = "tiles" | "lines";

function unitsOf(places: Pattern): number {
  return places.reduce((sum, place) => sum + (place === " " ? SPACE : 1), 0);
}

function rowWidth(places: Pattern): number {
  return unitsOf(places) * PITCH;
}

/** The words, each with the space or hyphen that ends it. */
function wordsIn(places: Pattern): Pattern[] {
  const words: Pattern[] = [[]];
  for (const place of places) {
    words.at(-1)?.push(place);
    if (place === " " || place === "-") words.push([]);
  }
  return words;
}

/** Breaks between words, and within one only if it is longer than a row. */
function wrap(words: Pattern[], room: number): Pattern[] {
  const rows: Pattern[] = [];
  for (const word of words) {
    const last = rows.at(-1);
    if (last && unitsOf(last) + unitsOf(word) <= room) last.push(...word);
    else {
      const perRow = Math.ceil(word.length / Math.ceil(unitsOf(word) / room));
      for (let start = 0; start < word.length; start += perRow) rows.push(word.slice(start, start + perRow));
    }
  }
  return rows;
}

function drawPlace(pdf: Pdf, place: string | null, look: Look, left: number, top: number, pitch: number): void {
  const width = pitch - 3.5;
  if (place === null) {
    line(pdf, left + 1.8, left + width - 1.8, top + ROW_HEIGHT - 2, 1.1);
    return;
  }
  const tiles = look === "tiles";
  if (tiles && isLetter(place)) pdf.roundedRect(left, top, width, ROW_HEIGHT, 4.5).lineWidth(0.9).stroke(SOFT_INK);
  const style = fitted(pdf, place, { size: (tiles ? 16 : 20) * Math.sqrt(pitch / PITCH) }, width - 2);
  write(pdf, place, left + width / 2, top + (tiles ? 18 : 22), style, "middle");
}

function letterRows(pdf: Pdf, places: Pattern, look: Look, left: number, width: number): Block {
  const words = wordsIn(places);
  // Half a point is spare, so that rounding cannot break the word that set the pitch.
  const pitch = Math.max(MIN_PITCH, Math.min(PITCH, (width - 0.5) / Math.max(...words.map(unitsOf))));
  const rows = wrap(words, width / pitch);
  return {
    height: rows.length * (ROW_HEIGHT + ROW_GAP) - ROW_GAP,
    draw(top) {
      rows.forEach((row, index) => {
        let x = left;
        for (const place of row) {
          if (place !== " ") drawPlace(pdf, place, look, x, top + index * (ROW_HEIGHT + ROW_GAP), pitch);
          x += unitsOf([place]) * pitch;
        }
      });
    },
  };
}

const NUMBER_WIDTH = 32;
const GUTTER = 14;
const PADDING = 11;
/** Tighter, so that ten words with clues fit on one page of either paper. */
const PADDING_WITH_CLUES = 6.5;
const CLUE_GAP = 4;
const ANSWER_GAP = 10;
/** A longer clue reads badly in half a page's width. */
const SHORT_CLUE = 80;
/** How far a word may be narrowed to fit in half the width. */
const SQUEEZE = 0.8;

const PICTURE_WIDTH = 34;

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

function item(pdf: Pdf, question: Question, number: number, left: number, width: number, indent: number): Block {
  const [x, room] = [left + indent, width - indent];
  const letters = puzzle(pdf, question, x, room);
  const clue = question.clue ? paragraph(pdf, question.clue, x, room, { size: 10.5, colour: SOFT_INK }) : undefined;
  return {
    height: letters.height + (clue ? CLUE_GAP + clue.height - 3 : 0),
    draw(top) {
      drawNumber(pdf, number, left, top);
      if (question.emoji) drawEmoji(pdf, question.emoji, left + NUMBER_WIDTH - 5, top - 2, PICTURE_WIDTH - 2);
      letters.draw(top);
      clue?.draw(top + letters.height + CLUE_GAP);
    },
  };
}

export function ruledRow(pdf: Pdf, items: Block[], padding: number): Block {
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
  const indent = NUMBER_WIDTH + (questions.some(({ emoji }) => emoji) ? PICTURE_WIDTH : 0);
  const narrow = ({ scramble, pattern, clue = "" }: Question): boolean =>
    !scramble && rowWidth(pattern) * SQUEEZE <= half - indent && clue.length <= SHORT_CLUE;
  const [columns, width] = questions.every(narrow) ? [2, half] : [1, bodyWidth(pdf)];
  const padding = questions.some(({ clue }) => clue) ? PADDING_WITH_CLUES : PADDING;
  for (let first = 0; first < questions.length; first += columns) {
    const items = questions
      .slice(first, first + columns)
      .map((question, column) =>
        item(pdf, question, first + column + 1, MARGIN + column * (width + GUTTER), width, indent),
      );
    yield ruledRow(pdf, items, padding);
  }
}

const BANK = { size: 13 };
const BANK_ROW_HEIGHT = 20;
const BANK_GAP = 20;

/** Words in alphabetical order, which tells nothing of their places, a row to a block. */
export function* wordBank(pdf: Pdf, heading: string, words: string[], language: string): Generator<Block> {
  const width = bodyWidth(pdf);
  const widest = Math.max(...words.map((word) => widthOf(pdf, word, BANK)));
  const columns = Math.max(1, Math.min(words.length, Math.floor(width / (widest + BANK_GAP))));
  const sorted = words.toSorted(new Intl.Collator(language).compare);
  yield {
    height: 24,
    draw: (top) => write(pdf, heading, MARGIN, top + 19, { size: 10, bold: true, colour: SOFT_INK }),
  };
  for (let first = 0; first < sorted.length; first += columns) {
    yield {
      height: BANK_ROW_HEIGHT,
      draw(top) {
        for (const [column, word] of sorted.slice(first, first + columns).entries())
          write(pdf, word, MARGIN + (column * width) / columns, top + 14, fitted(pdf, word, BANK, width));
      },
    };
  }
  yield { height: 7, draw: (top) => line(pdf, MARGIN, MARGIN + width, top + 6, 0.8) };
}

export function keyHeading(pdf: Pdf, heading: string | undefined): Block {
  return {
    height: heading ? 30 : 10,
    draw: (top) => heading && write(pdf, heading, MARGIN, top + 24, { size: 11, bold: true }),
  };
}

const WORD = { size: 10.5 };
const KEY_ROW_HEIGHT = 16;
const KEY_NUMBER_WIDTH = 28;
const MAX_COLUMNS = 4;
/** As many as fit on the smaller paper under the tallest title. */
const MAX_ROWS = 34;

/** One version's answers, numbered down the columns, in as many blocks as they need pages. */
export function* answerBlocks(pdf: Pdf, questions: Question[], label?: string): Generator<Block> {
  const widest = Math.max(...questions.map(({ word }) => widthOf(pdf, word, WORD)));
  const columns = Math.max(1, Math.min(MAX_COLUMNS, Math.floor(bodyWidth(pdf) / (KEY_NUMBER_WIDTH + widest + 6))));
  const width = bodyWidth(pdf) / columns;
  const heading = keyHeading(pdf, label);

  for (let first = 0; first < questions.length; first += columns * MAX_ROWS) {
    const part = questions.slice(first, first + columns * MAX_ROWS);
    const rows = Math.ceil(part.length / columns);
    yield {
      height: heading.height + rows * KEY_ROW_HEIGHT + 4,
      draw(top) {
        heading.draw(top);
        part.forEach(({ word }, index) => {
          const x = MARGIN + Math.floor(index / rows) * width + KEY_NUMBER_WIDTH;
          const baseline = top + heading.height + (index % rows) * KEY_ROW_HEIGHT + 12;
          write(pdf, `${first + index + 1}.`, x - 6, baseline, { ...WORD, colour: SOFT_INK }, "end");
          write(pdf, word, x, baseline, fitted(pdf, word, WORD, width - KEY_NUMBER_WIDTH));
        });
      },
    };
  }
}
