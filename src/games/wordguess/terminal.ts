import { Option } from "commander";
import { MAX_WORD_LENGTH } from "../../engine/lists.ts";
import {
  beside,
  draftCells,
  keyboardLines,
  MARKS,
  markedCells,
  markedLetter,
  spaced,
  type TerminalParts,
  wholeNumber,
} from "../../terminal/game-parts.ts";
import { flowed, lineWidth, widthOf } from "../../terminal/style.ts";
import { narrator } from "./narrator.ts";
import { MODES } from "./rules.ts";

export const terminal: TerminalParts<"wordguess"> = {
  ...narrator,

  wordLength: ({ length }) => length,

  lines(view, say, paint, live) {
    const { length, rows, guessesLeft, pattern } = view;
    const filled = rows.map((row) => markedCells(row, view, paint).join(" "));
    const empty = Array<string>(guessesLeft).fill(paint("dim", Array(length).fill(" _ ").join(" ")));
    // A result has more to say, and needs the room.
    if (live && view.status !== "playing") return filled;
    if (live) empty[0] = draftCells(length, view, paint, live).join(" ");
    const legend = MARKS.map((mark) => `${markedLetter("a", mark, say.tag, paint)} ${say.play.marks[mark]}`);
    const grid = [...filled, ...empty];
    const withLegend = beside(grid, 0, ["", ...legend]);
    const tooWide = live && withLegend.some((line) => widthOf(line) > lineWidth());
    return [
      ...(tooWide ? [...grid, "", ...flowed(legend, "   ")] : withLegend),
      ...(pattern.some(Boolean) ? ["", say.games.wordguess.terminal.known(spaced(pattern, view))] : []),
      "",
      ...keyboardLines(view, view.keyboard, paint),
    ];
  },

  flags: () => [new Option("--mode <mode>", "Word Guess: how closely guesses must follow the marks").choices(MODES)],

  about: ({ mode }, say) => mode && say.games.wordguess.terminal.modes[mode],

  keeps: (asked, { mode }, say) =>
    asked.mode && asked.mode !== mode ? say.games.wordguess.terminal.keepsMode : undefined,

  addSolver: (solver) =>
    solver("the words that fit, and the best guess")
      .argument("[clues...]", "such as crane=wmwwc: c correct, m misplaced, w wrong")
      .option("--answers <file>", "the possible answers (default: the built-in ones)")
      .option("--guesses <file>", "the words that may be guessed (default: the built-in answers too)")
      .option("--length <letters>", "the word's length, where no clue shows it", wholeNumber(1, MAX_WORD_LENGTH))
      .addOption(new Option("--mode <mode>", "the mode being played").choices(MODES).default("normal"))
      .addOption(new Option("--review", "judge each guess; without marks, the last is the answer").conflicts("tree"))
      .option("--tree", "find the strategy with the fewest guesses in all")
      .option("--opener <word>", "the strategy's first guess (default: try them all, which is slow)")
      .action(async (rows, options) => (await import("./solve.ts")).solveWordGuess(rows, options)),
};
