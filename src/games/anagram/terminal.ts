import { lettersOf } from "../../engine/alphabet.ts";
import { spacedLines, type TerminalParts } from "../../terminal/game-parts.ts";
import { narrator } from "./narrator.ts";
import { type AnagramView, solutionOf } from "./rules.ts";
import { filledPlaces, looseLines, rackParts, triedLines } from "./terminal-rack.ts";

const solution = (view: AnagramView): string[] | undefined =>
  view.answer === undefined ? undefined : lettersOf(solutionOf(view), view.alphabet);

export const terminal: TerminalParts<"anagram"> = {
  ...narrator,
  ...rackParts,

  lines(view, say, paint, live) {
    const { pattern } = view;
    const places = live ? filledPlaces(pattern, solution(view) ?? live.draft, live.caret) : pattern;
    return [
      ...looseLines(view, paint, live),
      "",
      ...spacedLines(places, view).map((line) => paint("bold", line)),
      ...triedLines(view, say),
    ];
  },

  addSolver: (solver) =>
    solver("the words that some letters make")
      .argument("<letters...>")
      .option("--shorter", "shorter words too, down to three letters")
      .option("--words <file>", "the possible words (default: the built-in ones)")
      .action(async (letters, options) => (await import("./solve.ts")).solveAnagram(letters, options)),
};
