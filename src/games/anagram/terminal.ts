import { fold, lettersOf } from "../../engine/alphabet.ts";
import { spacedLines, type TerminalParts } from "../../terminal/game-parts.ts";
import { narrator } from "./narrator.ts";
import type { AnagramView } from "./rules.ts";
import { filledPlaces, looseLines, rackParts, triedLines } from "./terminal-rack.ts";

/** The word that the player made, or else the one that was dealt. */
function solution({ answer, status, last, alphabet }: AnagramView): string[] | undefined {
  if (answer === undefined) return undefined;
  const made = status === "won" && last?.type === "guess" ? last.text : answer;
  return lettersOf(fold(made, alphabet) === fold(answer, alphabet) ? answer : made, alphabet);
}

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
