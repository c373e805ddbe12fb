import { characters } from "../../engine/alphabet.ts";
import type { Mark } from "../../engine/marks.ts";
import { markedLetter, type TerminalParts } from "../../terminal/game-parts.ts";
import { narrator } from "./narrator.ts";

export const terminal: TerminalParts<"quartet"> = {
  ...narrator,

  lines: ({ boards, language }, say, paint) =>
    boards.flatMap(({ rows }, index) => [
      say.games.quartet.board.board(index + 1),
      ...rows.map(({ word, marks }) =>
        characters(word, language)
          .map((letter, place) => markedLetter(letter, marks[place] as Mark, language, paint))
          .join(""),
      ),
    ]),
};
