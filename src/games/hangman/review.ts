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
import type { HangmanView } from "./rules.ts";
import { bestLetter, chanceOf, type Gallows, percentOf, wordsFitting } from "./solver.ts";

interface HangmanTurn extends Turn {
  hit: boolean;
  /** In per cent. */
  chance: Figure;
  best: Figure<string>;
  bestChance: Figure;
}

export interface HangmanReview {
  game: "hangman";
  source: WordSource;
  turns: HangmanTurn[];
}

function review(job: ReviewJob<HangmanView>): HangmanReview {
  const { vocabulary, answers, guesses, named } = prepare(job);
  const nextBudget = halves(job.budgetMs);
  const gallowsOf = ({ pattern, misses, wrongWords, livesLeft }: HangmanView): Gallows => ({
    pattern: vocabulary.encodePattern(pattern),
    misses: misses.map((miss) => vocabulary.encode(miss)),
    wrongWords: wrongWords.map((word) => vocabulary.encode(word)),
    livesLeft,
  });

  const turns = guesses.map(({ before, after, text }) => {
    const words = wordsFitting(answers, gallowsOf(before));
    const left = wordsFitting(words, gallowsOf(after));
    const guess = vocabulary.encode(text);
    const best = bestLetter(words, gallowsOf(before), nextBudget());
    return {
      guess: text,
      hit: after.livesLeft === before.livesLeft,
      wordsBefore: exactly(words.length),
      wordsLeft: exactly(left.length),
      fitting: named(left),
      chance: exactly(
        guess.length === 1 ? chanceOf(guess, words) : percentOf(Number(words.includes(guess)), words.length),
      ),
      best: { ...best, value: vocabulary.keyOf(best.value) },
      bestChance: exactly(chanceOf(best.value, words)),
    };
  });
  return { game: "hangman", source: job.source, turns };
}

function turnText(turn: HangmanTurn, say: Catalogue, language: string): TurnText {
  const own = say.games.hangman.review;
  const { guess, hit, wordsBefore, wordsLeft, chance, best, bestChance } = turn;
  const letter = capitals(best.value, language);
  const percent = (figure: Figure): string => figureText({ ...figure, value: say.format.percent(figure.value) });
  const asGood = chance.value === 100 || capitals(guess, language) === letter;
  return {
    guess,
    marks: (hit ? "c" : "w").repeat(guess.length),
    verdict: asGood ? (hit ? own.best : own.bestButUnlucky) : hit ? own.hit : own.miss,
    sentences: [narrowingText(say, turn, false), ...(asGood ? [] : [own.better(letter, bestChance.value, best.exact)])],
    meters: [{ name: own.chance, value: chance.value, text: percent(chance) }],
    left: leftAfter(turn),
    cells: [
      capitals(guess, language),
      figureText(wordsBefore),
      figureText(wordsLeft),
      percent(chance),
      `${figureText({ ...best, value: letter })} (${percent(bestChance)})`,
    ],
  };
}

export const reviewer: Reviewer<HangmanView, HangmanReview> = {
  review,
  describe({ source, turns }, say, { language }) {
    const { chance, bestLetter: best, definition } = say.games.hangman.review;
    return turnByTurn(say, source, {
      verdict: verdictOn(
        say,
        turns,
        (turn) => Math.min(100, (100 * turn.chance.value) / turn.bestChance.value),
        language,
      ),
      headings: [chance, best],
      turns: turns.map((turn) => turnText(turn, say, language)),
      definitions: [definition],
    });
  },
};
