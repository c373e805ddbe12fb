import { capitals, characters, keysOf } from "../../engine/alphabet.ts";
import type { CommonView } from "../../engine/game.ts";
import type { Mark } from "../../engine/marks.ts";
import { type BoardText, type Narrator, outOf, patternText, sentences, wordStatus } from "../../ui/board.ts";
import { cased } from "../../ui/lettering.ts";
import { MAX_GUESSES, type WordGuessView } from "./rules.ts";

/** Why one copy of a letter is marked wrong while another is not. */
function explainRepeat(view: WordGuessView, say: BoardText<"wordguess">): string | undefined {
  const { rows, alphabet } = view;
  const { word = "", marks = "" } = rows.at(-1) ?? {};
  const keys = keysOf(word, alphabet);
  const found = keys.filter((_, place) => marks[place] !== "w");
  const surplus = keys.find((key, place) => marks[place] === "w" && found.includes(key));
  return surplus && say.onlyCopies(cased(surplus, view), found.filter((key) => key === surplus).length);
}

/** A marked row in words, for those who cannot see its shapes. */
export function rowText(
  say: Pick<BoardText, "marks" | "surplus">,
  { word, marks }: WordGuessView["rows"][number],
  { language, alphabet }: CommonView,
): string {
  const letters = characters(word, alphabet);
  const parts = letters.map((letter, place) => {
    const mark = marks[place] as Mark;
    const surplus = mark === "w" && letters.some((other, at) => other === letter && marks[at] !== "w");
    return `${capitals(letter, language)} ${surplus ? say.surplus : say.marks[mark]}`;
  });
  return `${word}: ${parts.join(", ")}.`;
}

export const narrator: Narrator<"wordguess"> = {
  status(view, say) {
    const { length, mode, rows, guessesLeft } = view;
    return wordStatus(view, say, {
      opening: sentences(say.opening(length), mode !== "normal" && say.inMode[mode]),
      guessed: () => sentences(explainRepeat(view, say), say.guessesLeft(guessesLeft)),
      won: (answer) => say.won[mode](answer, rows.length),
    });
  },

  solved: ({ rows, mode, hintsUsed }, say) => say.solved[mode](rows.length, hintsUsed),

  spoken(view, say) {
    const { rows, last, language, pattern } = view;
    const row = rows.at(-1);
    if (last?.letter) return say.known(patternText(say, pattern, language));
    return row && last?.type === "guess" ? rowText(say, row, view) : "";
  },

  figure: (view) => outOf(view, view.rows.length, MAX_GUESSES),

  grid: ({ rows }) => rows.map(({ marks }) => marks),
};
