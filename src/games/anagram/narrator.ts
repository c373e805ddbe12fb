import { capitals } from "../../engine/alphabet.ts";
import { type Narrator, wordStatus } from "../../ui/board.ts";

export const narrator: Narrator<"anagram"> = {
  status: (view, say) =>
    wordStatus(view, say, {
      opening: say.opening,
      guessed: (text) => say.wrongTry(capitals(text, view.language)),
      won: (answer) => say.won(answer, view.tries.length + 1),
    }),

  solved: ({ tries, hintsUsed }, say) => say.solved(tries.length + 1, hintsUsed),
};
