import { capitals, characters } from "../../engine/alphabet.ts";
import type { Mark } from "../../engine/marks.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import {
  draftCells,
  inDirection,
  type Live,
  MARKS,
  markedCells,
  markedLetter,
  spaced,
  type TerminalParts,
} from "../../terminal/game-parts.ts";
import { flowed, hanging, lineWidth, type Paint, padded, widthOf } from "../../terminal/style.ts";
import { narrator } from "./narrator.ts";
import { BOARDS, MAX_GUESSES, type QuartetBoard, type QuartetView, WORD_LENGTH } from "./rules.ts";

const BOARD_WIDTH = 3 * WORD_LENGTH;
const WIDEST_GAP = 4;
/** For a terminal too narrow for a letter in brackets on every board. */
const SIGNS: Record<Mark, string> = { c: "#", m: "+", w: "." };

function sideBySide(columns: string[][], gap: number): string[] {
  const widths = columns.map((lines) => Math.max(...lines.map(widthOf)) + gap);
  return Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, row) =>
    columns
      .map((lines, column) => padded(lines[row] ?? "", widths[column] ?? 0))
      .join("")
      .trimEnd(),
  );
}

function gridLines(view: QuartetView, board: QuartetBoard, paint: Paint, live?: Live): string[] {
  const { status, guessesLeft } = view;
  const marked = board.rows.map((row) => markedCells(row, view, paint).join(""));
  if (board.solved || status !== "playing") return marked;
  const empty = Array<string>(guessesLeft - 1).fill(paint("dim", " . ".repeat(WORD_LENGTH)));
  return [...marked, draftCells(WORD_LENGTH, view, paint, live).join(""), ...empty];
}

function wideBoards(view: QuartetView, gap: number, say: Catalogue, paint: Paint, live?: Live): string[] {
  const { board: text } = say.games.quartet;
  const columns = view.boards.map((board, index) => {
    const title = board.solved ? paint("good", text.solvedBoard(index + 1)) : text.board(index + 1);
    const grid = gridLines(view, board, paint, live);
    return view.status === "playing" ? [title, ...grid] : grid;
  });
  return sideBySide(columns, gap);
}

/** Each guess once, and beside it a sign for each of its letters on each board. */
function narrowBoards(view: QuartetView, paint: Paint, live?: Live): string[] {
  const { boards, language, alphabet, status } = view;
  const guesses = boards.map(({ rows }) => rows).reduce((most, rows) => (rows.length > most.length ? rows : most));
  const draft = draftCells(WORD_LENGTH, view, paint, live, "").join("");
  const words = guesses.map(({ word }) =>
    inDirection(
      characters(word, alphabet).map((letter) => capitals(letter, language)),
      view,
    ).join(""),
  );
  const empty = Array<string>(Math.max(0, MAX_GUESSES - words.length - 1)).fill(paint("dim", ".".repeat(WORD_LENGTH)));
  const signs = boards.map(({ rows }, index) => [
    padded(`${index + 1}`, WORD_LENGTH),
    ...rows.map(({ marks }) =>
      inDirection(
        [...marks].map((mark) => paint(mark as Mark, SIGNS[mark as Mark])),
        view,
      ).join(""),
    ),
  ]);
  return sideBySide([["", ...words, ...(status === "playing" ? [draft, ...empty] : [])], ...signs], 2);
}

/** A line for each open board, with every letter's mark there. One that the board has ruled out is a dot. */
function alphabetLines({ boards, keys, language }: QuartetView, paint: Paint): string[] {
  const letters = keys.flat().sort();
  const open = boards.flatMap(({ solved, keyboard }, index) => (solved ? [] : [{ keyboard, number: index + 1 }]));
  function cell(letter: string, mark?: Mark): string {
    if (mark === "w") return paint("w", ".");
    return mark ? markedLetter(letter, mark, language, paint) : capitals(letter, language);
  }
  // A letter keeps to one column, which is wider where some board has it in brackets.
  const columns = letters.map((letter) => {
    const cells = open.map(({ keyboard }) => cell(letter, keyboard[letter]));
    const width = Math.max(...cells.map(widthOf));
    return cells.map((text) => (width < 3 ? ` ${text}` : widthOf(text) < width ? ` ${text} ` : text));
  });
  const aligned = sideBySide([open.map(({ number }) => `${number}: `), ...columns], 0);
  if (aligned.every((line) => widthOf(line) <= lineWidth())) return aligned;
  return open.map(({ keyboard, number }) => {
    const left = letters.filter((letter) => keyboard[letter] !== "w");
    return `${number}: ${left.map((letter) => cell(letter, keyboard[letter])).join("")}`;
  });
}

function hintLines(view: QuartetView, say: Catalogue): string[] {
  const { terminal: text } = say.games.quartet;
  return view.boards.flatMap(({ solved, pattern, clue }, index) => {
    const hints = [pattern.some(Boolean) && spaced(pattern, view), clue].filter(Boolean);
    return solved || hints.length === 0 ? [] : hanging(`${text.hintsFor(index + 1)} `, hints.join("   "));
  });
}

export const terminal: TerminalParts<"quartet"> = {
  ...narrator,

  wordLength: () => WORD_LENGTH,

  lines(view, say, paint, live) {
    const gap = Math.min(WIDEST_GAP, Math.floor((lineWidth() - BOARDS * BOARD_WIDTH) / (BOARDS - 1)));
    const wide = gap > 0;
    const boards = wide ? wideBoards(view, gap, say, paint, live) : narrowBoards(view, paint, live);
    if (view.status !== "playing") return boards;
    const legend = MARKS.map(
      (mark) => `${wide ? markedLetter("a", mark, say.tag, paint) : paint(mark, SIGNS[mark])} ${say.play.marks[mark]}`,
    );
    return [...boards, ...flowed(legend, "   "), "", ...alphabetLines(view, paint), ...hintLines(view, say)];
  },
};
