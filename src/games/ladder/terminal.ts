import { spacedLines, type TerminalParts } from "../../terminal/game-parts.ts";
import { narrator } from "./narrator.ts";

export const terminal: TerminalParts<"ladder"> = {
  ...narrator,

  lines: ({ language, letters, pattern }, _say, paint) => [
    ...spacedLines(letters, language).map((line) => paint("good", line)),
    "",
    ...spacedLines(pattern, language),
  ],
};
