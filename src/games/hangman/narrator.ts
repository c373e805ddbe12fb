import { keyOf, keysOf } from "../../engine/alphabet.ts";
import { type BoardText, livesRow, type Narrator, outOf, patternText, sentences, wordStatus } from "../../ui/board.ts";
import { cased } from "../../ui/lettering.ts";
import { type HangmanView, USUAL_LIVES } from "./rules.ts";

function advantages({ headStart, lives }: HangmanView, say: BoardText<"hangman">): string {
  return sentences(headStart !== undefined && say.headStart(headStart), lives > USUAL_LIVES && say.extraLives(lives));
}

export const narrator: Narrator<"hangman"> = {
  status(view, say) {
    const { alphabet, hits, pattern, lives, livesLeft } = view;
    const status = wordStatus(view, say, {
      opening: say.opening,
      guessed(text) {
        const keys = keysOf(text, alphabet);
        const guess = cased(text, view);
        if (keys.length > 1) return say.wrongWord(guess, livesLeft);
        if (!hits.includes(keys.join(""))) return say.miss(guess, livesLeft);
        return say.hit(guess, pattern.filter((place) => place && keyOf(place, alphabet) === keys[0]).length);
      },
      won: (answer) => (lives === livesLeft ? say.wonCleanly(answer) : say.won(answer, livesLeft)),
    });
    return sentences(status, view.status !== "playing" && advantages(view, say));
  },

  solved: ({ lives, livesLeft, hintsUsed }, say) =>
    lives === livesLeft ? say.solvedCleanly(hintsUsed) : say.solved(livesLeft, hintsUsed),

  advantages,

  spoken: ({ pattern, language }, say) => say.spokenWord(patternText(say, pattern, language)),

  figure: (view) => outOf(view, view.livesLeft, view.lives),

  grid: ({ status, lives, livesLeft }) => [livesRow(status === "won" ? livesLeft : 0, lives)],
};
