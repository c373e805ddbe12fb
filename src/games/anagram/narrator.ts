import { isLetter } from "../../engine/alphabet.ts";
import { type Narrator, wordStatus } from "../../ui/board.ts";
import { cased } from "../../ui/lettering.ts";

const TRIES_SHARED = 5;

export const narrator: Narrator<"anagram"> = {
  status: (view, say) =>
    wordStatus(view, say, {
      opening: say.opening,
      guessed: (text) => say.wrongTry(cased(text, view)),
      won: (answer) => say.won(answer, view.tries.length + 1),
    }),

  solved: ({ tries, hintsUsed }, say) => say.solved(tries.length + 1, hintsUsed),

  // A row for each try, the last of them with its hinted places.
  grid({ tries, pattern, status }) {
    const places = pattern.filter((place) => !place || isLetter(place));
    const last = places.map((place) => (place ? "m" : status === "won" ? "c" : "w")).join("");
    return [...tries.slice(-TRIES_SHARED).map(() => "w".repeat(places.length)), last];
  },
};
