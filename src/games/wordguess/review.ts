import { halves } from "../../coach/budget.ts";
import {
  exactly,
  type Figure,
  figureText,
  leftAfter,
  narrowingText,
  prepare,
  type Reviewer,
  type ReviewJob,
  type Turn,
  type TurnText,
  turnByTurn,
  verdictOn,
  type WordSource,
} from "../../coach/review.ts";
import { capitals } from "../../engine/alphabet.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { MAX_GUESSES, type WordGuessView } from "./rules.ts";
import { allowedAfter, type MarkedRow, marksOf } from "./solver/rows.ts";
import { type Advice, advise, type Situation } from "./solver/strategy.ts";

interface WordGuessTurn extends Turn {
  marks: string;
  /** `null` where it may not be shown. */
  best: Figure<string | null>;
  skill: Figure;
  luck: Figure;
}

export interface WordGuessReview {
  game: "wordguess";
  source: WordSource;
  turns: WordGuessTurn[];
}

interface PlayedRow extends MarkedRow {
  /** Letters that hints had given before this guess, by place. */
  hinted?: readonly (string | null)[];
}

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
  { answers, guesses, mode, familiar, budgetMs }: Omit<Situation, "played">,
  named?: (left: readonly string[]) => string[],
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
      ...(named && { fitting: named(left) }),
      best: { value: best, exact },
      skill: { value: Math.max(0, Math.floor(100 * (1 - extraGuesses) + 1e-9)), exact },
      luck: exactly(luckOf(allMarks, marks)),
    };
  });
}

function review(job: ReviewJob<WordGuessView>): WordGuessReview {
  const { vocabulary, solution, everyday, answers, guesses, named } = prepare(job);
  const rows = guesses.map(({ before, after, text }) => ({
    word: vocabulary.encode(text),
    marks: after.rows.at(-1)?.marks ?? "",
    hinted: vocabulary.encodePattern(before.pattern),
  }));
  // No filter catches every rude word in a dictionary, so only words that have been read, or are on the list, are suggested.
  const familiar = job.source === "dictionary" ? everyday : undefined;
  const seen = [solution, ...rows.map(({ word }) => word)];
  const withheld = (word: string): boolean => (familiar ? !familiar.has(word) : job.secret && answers.includes(word));
  const hidden = (word: string): boolean => vocabulary.isOffensive(word) || (withheld(word) && !seen.includes(word));

  const situation = {
    answers,
    guesses: [...everyday],
    familiar,
    mode: job.views[0]?.mode ?? "normal",
    budgetMs: job.budgetMs,
  };
  const turns = reviewRows(rows, situation, named).map((turn, index) => {
    const { guess, best } = turn;
    const typed = guesses[index]?.after.rows.at(-1)?.word ?? "";
    const word = best.value as string;
    return {
      ...turn,
      guess: typed,
      best: { ...best, value: hidden(word) ? null : word === guess ? typed : vocabulary.spelling(word) },
    };
  });
  return { game: "wordguess", source: job.source, turns };
}

function turnText(turn: WordGuessTurn, say: Catalogue, language: string): TurnText {
  const own = say.games.wordguess.review;
  const { guess, marks, wordsBefore, wordsLeft, best, skill, luck } = turn;
  const won = !/[mw]/.test(marks);
  const bestWord = best.value === null ? undefined : capitals(best.value, language);
  const topSkill = skill.exact ? "perfect" : "excellent";
  const grade = skill.value === 100 ? topSkill : skill.value >= 85 ? "good" : skill.value >= 50 ? "fair" : "poor";
  return {
    guess,
    marks,
    verdict: own.verdicts[grade][luck.value >= 75 ? "lucky" : luck.value <= 25 ? "unlucky" : "usual"],
    sentences: [narrowingText(say, turn, won), ...(skill.value < 100 ? [own.better(bestWord, best.exact)] : [])],
    meters: [
      { name: own.skill, value: skill.value, text: figureText(skill) },
      { name: own.luck, value: luck.value, text: figureText(luck) },
    ],
    left: leftAfter(turn),
    cells: [
      capitals(guess, language),
      figureText(wordsBefore),
      won ? own.won : figureText(wordsLeft),
      figureText({ ...best, value: bestWord ?? own.hidden }),
      figureText(skill),
      figureText(luck),
    ],
  };
}

export const reviewer: Reviewer<WordGuessView, WordGuessReview> = {
  review,
  describe({ source, turns }, say, { language }) {
    const { best, skill, luck, definitions } = say.games.wordguess.review;
    return turnByTurn(say, source, {
      verdict: verdictOn(say, turns, ({ skill }) => skill.value, language),
      headings: [best, skill, luck],
      turns: turns.map((turn) => turnText(turn, say, language)),
      definitions,
    });
  },
};
