import type { Marked } from "../../engine/edits.ts";
import { type BoardText, type Narrator, outOf, sentences } from "../../ui/board.ts";
import type { Settings } from "../rules.ts";
import { ATTEMPTS, type Attempt, type SpellView } from "./rules.ts";

/** In a run, the view also says what it was started with. */
type SpellOnScreen = SpellView & { settings?: Settings };

const slipsIn = (marks: Marked[]): Marked[] => marks.filter(({ mark }) => mark !== "right");

/** An attempt in words, for those who cannot see its shapes. */
export function attemptText(say: BoardText<"spell">, { text, marks }: Attempt): string {
  const places = marks.map(({ mark, letter }) => sentences(letter === " " ? say.space : letter, say.edits[mark]));
  return `${text}: ${places.join(", ")}.`;
}

/** What to look at where there is no voice, as well as with `look`. */
export function wordToLookAt({ show, spelling, say, attempts, status }: SpellView): string | undefined {
  return status === "playing" && attempts.length === 0 ? (show ?? spelling ?? say) : undefined;
}

export const narrator: Narrator<"spell"> = {
  status({ status, attempts, last, given, known, answer = "", written = [answer], settings }: SpellOnScreen, say) {
    const word = written.join("");
    const comesBack = settings && !settings.room && !settings.challenge && say.comesBack;
    if (status === "won") return known ? say.knewIt(word) : sentences(say.won(word), comesBack);
    if (status === "lost") return sentences(say.lost(word), comesBack);
    if (last?.type === "hint") return last.letter ? say.startsWith(given ?? "") : say.hereIsClue;
    const [first] = attempts;
    if (!first) return say.opening;
    return slipsIn(first.marks).length <= 2 ? say.nearly : say.tryAgain;
  },

  solved: ({ attempts, hintsUsed }, say) => say.solved(attempts.length, hintsUsed),

  spoken: ({ attempts: [first], last }, say) => (first && last?.type === "guess" ? attemptText(say, first) : ""),

  figure: (view) => outOf(view, view.attempts.length, ATTEMPTS),

  // A square for each attempt, as a row would give the word's length away.
  grid: ({ attempts }) => [
    attempts
      .map(({ marks }) => (slipsIn(marks).length > 0 ? "m" : "c"))
      .join("")
      .padEnd(ATTEMPTS, "w"),
  ],
};
