import { endStatus, livesRow, type Narrator, outOf, patternText, sentences } from "../../ui/board.ts";
import { cased } from "../../ui/lettering.ts";
import { LIVES, RUNGS } from "./rules.ts";

export const narrator: Narrator<"ladder"> = {
  status(view, say) {
    const { last, rung, tries, solved, intended, livesLeft, answers = [], written = answers } = view;
    const shown = (word = ""): string => cased(word, view);
    const another = intended && say.anotherAnswer(shown(solved.at(-1)), shown(intended));
    if (view.status !== "playing") {
      const won = livesLeft === LIVES ? say.wonCleanly : say.won(livesLeft);
      return endStatus(view, say, sentences(another, won), say.wordWas(shown(written[rung])));
    }
    if (!last) return say.opening;
    if (last.type !== "guess") {
      const hint = last.letter ? say.hintedLetter((last.place ?? 0) + 1, shown(last.letter)) : say.hereIsClue;
      return sentences(hint, `${say.livesLeft(livesLeft)}.`);
    }
    if (tries.length > 0) return say.wrongWord(shown(last.text), livesLeft);
    return sentences(another || say.climbed(shown(solved.at(-1))), say.nextRung(RUNGS[rung] ?? 0));
  },

  solved: ({ livesLeft, hintsUsed }, say) =>
    livesLeft === LIVES ? say.solvedCleanly : say.solved(livesLeft, hintsUsed),

  spoken: ({ letters, language, tries, last }, say) =>
    last?.type === "guess" && tries.length === 0 ? say.letters(patternText(say, letters, language)) : "",

  figure: (view) => outOf(view, view.livesLeft, LIVES),

  // The rungs that were climbed, and the lives that were kept.
  grid: ({ status, solved, livesLeft }) => [
    "m".repeat(solved.length).padEnd(RUNGS.length, "w"),
    livesRow(status === "won" ? livesLeft : 0, LIVES),
  ],
};
