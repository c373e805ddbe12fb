/** Correct place, misplaced, wrong. */
export type Mark = "c" | "m" | "w";

/** A guess, as keys, with the marks that it was given. */
export interface MarkedGuess {
  keys: readonly string[];
  marks: readonly Mark[];
}

export function markGuess(guess: readonly string[], answer: readonly string[]): Mark[] {
  const unmatched = answer.filter((key, place) => key !== guess[place]);
  return guess.map((key, place) => {
    if (key === answer[place]) return "c";
    const copy = unmatched.indexOf(key);
    if (copy < 0) return "w";
    unmatched.splice(copy, 1);
    return "m";
  });
}

export function bestMarks(rows: readonly MarkedGuess[]): Record<string, Mark> {
  const best: Record<string, Mark> = {};
  for (const { keys, marks } of rows) {
    keys.forEach((key, place) => {
      const mark = marks[place] ?? "w";
      // The marks' own alphabetical order runs from best to worst.
      if (mark <= (best[key] ?? "w")) best[key] = mark;
    });
  }
  return best;
}
