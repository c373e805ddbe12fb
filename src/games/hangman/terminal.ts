import { Option } from "commander";
import { capitals, isLetter } from "../../engine/alphabet.ts";
import { MAX_WORD_LENGTH } from "../../engine/lists.ts";
import { beside, GAP, keyboardLines, spacedLines, type TerminalParts, wholeNumber } from "../../terminal/game-parts.ts";
import { narrator } from "./narrator.ts";
import { type HangmanView, keyMarks, MAX_LIVES, partsDrawn, USUAL_LIVES } from "./rules.ts";

const PICTURE = ["  +---+  ", "  |   |  ", "  |   O  ", "  |  /|\\ ", "  |  / \\ ", "=====    "];
/** Which of the ten parts each character above belongs to. The ground is always there. */
const PARTS = ["  11112  ", "  0   3  ", "  0   4  ", "  0  657 ", "  0  8 9 ", "         "];
const WIN = ["         ", " *  .  * ", "   \\O/   ", " .  |  . ", "   / \\   ", "========="];

function gallows(view: HangmanView): string[] {
  if (view.status === "won") return WIN;
  const drawn = partsDrawn(view);
  return PICTURE.map((line, row) =>
    [...line]
      .map((character, column) => (Number(PARTS[row]?.[column]?.trim() || -1) < drawn ? character : " "))
      .join(""),
  );
}

export const terminal: TerminalParts<"hangman"> = {
  ...narrator,

  letterByLetter: true,

  wordLength: ({ pattern }) => pattern.filter((place) => place === null || isLetter(place)).length,

  opening: (say) => say.games.hangman.terminal.opening,

  lines(view, say, paint) {
    const { board, terminal: own } = say.games.hangman;
    const { language, pattern, misses, wrongWords, lives, livesLeft } = view;
    const picture = gallows(view);
    const width = picture[0]?.length ?? 0;
    const facts = [
      "",
      ...spacedLines(pattern, view, width + GAP.length).map((line) => paint("bold", line)),
      "",
      own.lives(livesLeft, lives),
      board.misses(paint("bad", capitals([...misses, ...wrongWords].join(" "), language))),
    ];
    return [...beside(picture, width, facts), "", ...keyboardLines(view, keyMarks(view), paint)];
  },

  flags: () => [
    new Option("--lives <count>", `Hangman: 1 to ${MAX_LIVES} lives`).argParser(wholeNumber(1, MAX_LIVES)),
    new Option("--reveal [letters]", "Hangman: start with some letters filled in").argParser(
      wholeNumber(0, MAX_WORD_LENGTH),
    ),
  ],

  addSolver: (solver) =>
    solver("the words that fit, and the best letter")
      .argument("[pattern...]", "such as _a_a_a")
      .option("--misses <letters>", "the letters that were wrong")
      .option("--lives <count>", `lives left (default: ${USUAL_LIVES}, less the misses)`, wholeNumber(1, MAX_LIVES))
      .option("--words <file>", "the possible words (default: the built-in ones)")
      .option("--all", "play every word, and count the wins")
      .action(async (pattern, options) => (await import("./solve.ts")).solveHangman(pattern, options)),
};
