import { capitals } from "../engine/alphabet.ts";
import type { Figure, HangmanTurn, Review, WordGuessTurn, WordSource } from "../engine/reviews.ts";
import { plural } from "./play.ts";

/** One guess, told in sentences for a page and in short cells for a terminal. */
export interface TurnText {
  guess: string;
  marks?: string;
  verdict: string;
  sentences: string[];
  meters: { name: string; value: number; text: string }[];
  cells: string[];
}

export interface ReviewText {
  summary: string;
  headings: string[];
  turns: TurnText[];
  definitions: string[];
}

const SOURCES: Record<WordSource, string> = {
  "built-in": "The coach counts Wordnook’s own words, and knows only what you knew at each turn.",
  list: "The coach counts the words of this list, and knows only what you knew at each turn.",
  dictionary: "The coach counts every word in the dictionary, and knows only what you knew at each turn.",
  unknown: "The coach has no words in this language to compare your guesses with.",
};
const ESTIMATES = "A figure with ~ is an estimate. All others are exact.";
const UNNAMED = "a word that the coach keeps to itself";

const shown = ({ value, exact }: Figure<number | string>): string => `${exact ? "" : "~"}${value}`;

function narrowing({ wordsBefore, wordsLeft }: WordGuessTurn | HangmanTurn, won: boolean): string {
  if (wordsBefore.value === 1) return won ? "Only one word fitted, and you found it." : "Only one word fitted.";
  return won
    ? `You picked it out of ${wordsBefore.value} words.`
    : `${wordsBefore.value} words fitted before, and ${wordsLeft.value} after.`;
}

function wordGuessTurn(turn: WordGuessTurn, language: string): TurnText {
  const { guess, marks, wordsBefore, wordsLeft, best, skill, luck } = turn;
  const won = !/[mw]/.test(marks);
  const bestWord = best.value === null ? undefined : capitals(best.value, language);
  const verdict =
    skill.value === 100
      ? skill.exact
        ? "A perfect guess"
        : "An excellent guess"
      : skill.value >= 85
        ? "A good guess"
        : skill.value >= 50
          ? "A fair guess"
          : "There was a better guess";
  const better = `${best.exact ? "A best guess was" : "A best guess was probably"} ${bestWord ?? UNNAMED}.`;
  return {
    guess,
    marks,
    verdict: `${verdict}${luck.value >= 75 ? ", and lucky" : luck.value <= 25 ? ", with bad luck" : ""}`,
    sentences: [narrowing(turn, won), ...(skill.value < 100 ? [better] : [])],
    meters: [
      { name: "Skill", value: skill.value, text: shown(skill) },
      { name: "Luck", value: luck.value, text: shown(luck) },
    ],
    cells: [
      capitals(guess, language),
      shown(wordsBefore),
      won ? "won" : shown(wordsLeft),
      shown({ ...best, value: bestWord ?? "(hidden)" }),
      shown(skill),
      shown(luck),
    ],
  };
}

function hangmanTurn(turn: HangmanTurn, language: string): TurnText {
  const { guess, hit, wordsBefore, wordsLeft, chance, best, bestChance } = turn;
  const letter = capitals(best.value, language);
  const asGood = chance.value === 100 || capitals(guess, language) === letter;
  const better = `The best letter was ${best.exact ? "" : "probably "}${letter}, with a chance of ${bestChance.value}%.`;
  return {
    guess,
    marks: (hit ? "c" : "w").repeat(guess.length),
    verdict: asGood ? (hit ? "A best guess" : "A best guess, with bad luck") : hit ? "A hit" : "A miss",
    sentences: [narrowing(turn, false), ...(asGood ? [] : [better])],
    meters: [{ name: "Chance", value: chance.value, text: `${shown(chance)}%` }],
    cells: [
      capitals(guess, language),
      shown(wordsBefore),
      shown(wordsLeft),
      `${shown(chance)}%`,
      `${shown({ ...best, value: letter })} (${shown(bestChance)}%)`,
    ],
  };
}

export function reviewText(review: Review, language: string): ReviewText {
  if (review.game === "anagram") {
    const { otherAnswers: others } = review;
    const found = `These letters also make ${plural(others.length, "other word")}: ${capitals(others.join(", "), language)}.`;
    return {
      summary: others.length > 0 ? found : "The coach has no other word to show for these letters.",
      headings: [],
      turns: [],
      definitions: [],
    };
  }
  const summary =
    review.turns.length > 0 || review.source === "unknown"
      ? SOURCES[review.source]
      : "There were no guesses to review.";
  if (review.game === "hangman") {
    return {
      summary,
      headings: ["Guess", "Words before", "Words left", "Chance", "Best letter"],
      turns: review.turns.map((turn) => hangmanTurn(turn, language)),
      definitions: [
        "Chance is how many of the fitting words had your letter. The best letter is the one that wins most often.",
        ESTIMATES,
      ],
    };
  }
  return {
    summary,
    headings: ["Guess", "Words before", "Words left", "A best guess", "Skill", "Luck"],
    turns: review.turns.map((turn) => wordGuessTurn(turn, language)),
    definitions: [
      "Skill is 100 for a best guess, and 0 for one that wastes a whole turn.",
      "Luck is 50 when the marks helped as much as usual, and higher when they helped more.",
      ESTIMATES,
    ],
  };
}
