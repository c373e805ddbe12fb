import type { Figure, WordGuessTurn } from "../engine/reviews.ts";
import { MAX_GUESSES } from "../games/wordguess/rules.ts";
import { allowedAfter, type MarkedRow, marksOf } from "../games/wordguess/solver/rows.ts";
import { type Advice, advise, type Question } from "../games/wordguess/solver/strategy.ts";
import { halves } from "./budget.ts";

export interface PlayedRow extends MarkedRow {
  /** Letters that hints had given before this guess, by place. */
  hinted?: readonly (string | null)[];
}

export const exactly = <T>(value: T): Figure<T> => ({ value, exact: true });

/** The share of possible answers that would have left more words than these marks did. Ties count half. */
function luckOf(allMarks: readonly string[], marks: string): number {
  const sizes = new Map<string, number>();
  for (const each of allMarks) sizes.set(each, (sizes.get(each) ?? 0) + 1);
  const leftBy = (each: string): number => (/^c+$/.test(each) ? 0 : (sizes.get(each) ?? 0));
  const points = allMarks.reduce((sum, each) => sum + (1 + Math.sign(leftBy(each) - leftBy(marks))) / 2, 0);
  return Math.round((100 * points) / allMarks.length);
}

/** With one guess left, all that matters is that it could be right. */
function lastChance(answers: readonly string[], played: string): Advice {
  const possible = answers.includes(played);
  return { best: possible ? played : (answers[0] as string), extraGuesses: possible ? 0 : 1, exact: true };
}

/** Judges each row from the rows above it alone. Words have one unit to a letter, and the true answer is among `answers`. */
export function reviewRows(
  rows: readonly PlayedRow[],
  { answers, guesses, mode, familiar, budgetMs }: Omit<Question, "played">,
): WordGuessTurn[] {
  const nextBudget = halves(budgetMs);
  let left = answers;
  return rows.map(({ word, marks, hinted = [] }, turn) => {
    const before = left.filter((answer) => hinted.every((letter, place) => !letter || answer[place] === letter));
    const allMarks = before.map((answer) => marksOf(word, answer));
    left = before.filter((_, index) => allMarks[index] === marks);
    const { best, extraGuesses, exact } =
      turn === MAX_GUESSES - 1
        ? lastChance(before, word)
        : advise({
            answers: before,
            guesses: allowedAfter(guesses, rows.slice(0, turn), mode),
            mode,
            played: word,
            familiar,
            budgetMs: nextBudget(),
          });
    return {
      guess: word,
      marks,
      wordsBefore: exactly(before.length),
      wordsLeft: exactly(left.length),
      best: { value: best, exact },
      skill: { value: Math.max(0, Math.floor(100 * (1 - extraGuesses) + 1e-9)), exact },
      luck: exactly(luckOf(allMarks, marks)),
    };
  });
}
