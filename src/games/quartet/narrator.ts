import { endStatus, type Narrator, outOf, sentences } from "../../ui/board.ts";
import { cased } from "../../ui/lettering.ts";
import { rowText } from "../wordguess/narrator.ts";
import { MAX_GUESSES, type QuartetView } from "./rules.ts";

const guessesUsed = ({ guessesLeft }: QuartetView): number => MAX_GUESSES - guessesLeft;

/** The boards that took the latest guess, each with its number from 1. */
function boardsMarked(view: QuartetView): [number, QuartetView["boards"][number]][] {
  return view.boards.flatMap((board, index) => (board.rows.length === guessesUsed(view) ? [[index + 1, board]] : []));
}

export const narrator: Narrator<"quartet"> = {
  status(view, say) {
    const { boards, last, hinted = 0, guessesLeft, answers = [], written = answers } = view;
    const missed = written.filter((_, index) => !boards[index]?.solved).map((word) => cased(word, view));
    if (view.status !== "playing") return endStatus(view, say, say.won(guessesUsed(view)), say.missed(missed));
    if (!last) return say.opening;
    if (last.letter) return say.boardLetter(hinted + 1, (last.place ?? 0) + 1, cased(last.letter, view));
    if (last.type !== "guess") return say.boardClue(hinted + 1);
    const found = boardsMarked(view).some(([, { solved }]) => solved);
    return sentences(found && say.found(cased(last.text, view)), say.guessesLeft(guessesLeft));
  },

  solved: (view, say) => say.solved(guessesUsed(view), view.hintsUsed),

  spoken(view, say) {
    if (view.hinted !== undefined) return view.boards[view.hinted]?.clue ?? "";
    const rows = boardsMarked(view).map(([number, { rows }]) =>
      rows.slice(-1).map((row) => `${say.board(number)}, ${rowText(say, row, view)}`),
    );
    return sentences(...rows.flat());
  },

  figure: (view) => outOf(view, guessesUsed(view), MAX_GUESSES),

  // A row for each board and a column for each guess, filled from the guess that solved it.
  grid: (view) =>
    view.boards.map(({ rows, solved }) => "w".repeat(rows.length - Number(solved)).padEnd(guessesUsed(view), "c")),
};
