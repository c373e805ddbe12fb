import { capitals } from "../../engine/alphabet.ts";
import { spacedLines, type TerminalParts } from "../../terminal/game-parts.ts";
import { narrator } from "./narrator.ts";

const TRIES_SHOWN = 5;

export const terminal: TerminalParts<"anagram"> = {
  ...narrator,

  lines: ({ language, letters, pattern, tries }, say, paint) => [
    ...spacedLines(letters, language).map((line) => paint("good", line)),
    "",
    ...spacedLines(pattern, language),
    ...(tries.length > 0
      ? ["", say.games.anagram.board.tried(capitals(tries.slice(-TRIES_SHOWN).join(", "), language))]
      : []),
  ],

  addSolver: (solver) =>
    solver("the words that some letters make")
      .argument("<letters...>")
      .option("--shorter", "shorter words too, down to three letters")
      .option("--words <file>", "the possible words (default: the dictionary)")
      .action(async (letters, options) => (await import("./solve.ts")).solveAnagram(letters, options)),
};
