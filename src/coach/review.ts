import { capitals } from "../engine/alphabet.ts";
import type { View } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { Vocabulary } from "./vocabulary.ts";

// What every game's review is made of.

export interface Figure<T = number> {
  value: T;
  /** Otherwise it is an estimate. */
  exact: boolean;
}

export const exactly = <T>(value: T): Figure<T> => ({ value, exact: true });

export const figureText = ({ value, exact }: Figure<number | string>): string => `${exact ? "" : "~"}${value}`;

/** Where the words come from that the coach takes the answer to be among. */
export const WORD_SOURCES = ["built-in", "list", "dictionary", "unknown"] as const;
export type WordSource = (typeof WORD_SOURCES)[number];

export interface ReviewJob<V extends View = View> {
  /** The game as its player saw it: at the deal, and after each move. */
  views: V[];
  source: WordSource;
  /** The possible answers, unless the source is the dictionary. */
  words: string[];
  /** The list is not this player's to see, so its other words are not named. */
  secret: boolean;
  budgetMs: number;
}

export interface Turn {
  guess: string;
  wordsBefore: Figure;
  wordsLeft: Figure;
  /** The first of the words left, as far as they may be named. */
  fitting?: string[];
}

const WORDS_NAMED = 100;

/** One guess, told in sentences for a page and in short cells for a terminal. */
export interface TurnText {
  guess: string;
  marks?: string;
  verdict: string;
  sentences: string[];
  meters: { name: string; value: number; text: string }[];
  cells: string[];
  /** How many words were left, and those that may be named. */
  left: { count: number; named: string[] };
}

export interface ReviewText {
  /** The whole game in a line, if there is anything to say. */
  verdict?: string;
  summary: string;
  headings: string[];
  turns: TurnText[];
  definitions: string[];
}

/** What telling a review needs of its finished game. */
export type Reviewed = Pick<View, "language" | "alphabet" | "last">;

/** A game's coach. `review` runs in a worker, and `describe` in a front. */
export interface Reviewer<V extends View, Result> {
  review(job: ReviewJob<V>): Result;
  /** All that it has to say fits in the game's ending, so it has no page. */
  brief?: boolean;
  describe(review: Result, say: Catalogue, game: Reviewed): ReviewText;
}

/** For a game of one word: the possible answers, and the views on either side of each guess. */
export function prepare<V extends View & { pattern: (string | null)[] }>({
  views,
  source,
  words,
  secret,
}: ReviewJob<V>) {
  const { alphabet, pattern, answer = "" } = views.at(-1) as V;
  const vocabulary = new Vocabulary(alphabet);
  const solution = vocabulary.encode(answer);
  const everyday = new Set(vocabulary.everyday(solution.length));
  const listed =
    source === "dictionary" ? vocabulary.dictionary(solution.length) : vocabulary.shapedLike(words, pattern);
  // The answer may since have left its list. It comes last, so that its place tells the search nothing.
  const answers = vocabulary.learn([...listed, answer]);
  const guesses = views.flatMap((after, turn) =>
    after.last?.type === "guess" ? [{ before: views[turn - 1] as V, after, text: after.last.text }] : [],
  );
  // No filter catches every rude word in a dictionary, so of that only words that have been read are named.
  const mayName = (word: string): boolean =>
    word === solution || !(secret || vocabulary.isOffensive(word) || (source === "dictionary" && !everyday.has(word)));
  const named = (left: readonly string[]): string[] =>
    left
      .filter(mayName)
      .sort()
      .slice(0, WORDS_NAMED)
      .map((word) => vocabulary.spelling(word));
  return { vocabulary, solution, everyday, answers, named, guesses: source === "unknown" ? [] : guesses };
}

export function narrowingText({ coach }: Catalogue, { wordsBefore, wordsLeft }: Turn, won: boolean): string {
  if (wordsBefore.value === 1) return won ? coach.foundOnlyOne : coach.onlyOne;
  return won ? coach.pickedOut(wordsBefore.value) : coach.narrowed(wordsBefore.value, wordsLeft.value);
}

export const leftAfter = ({ wordsLeft, fitting = [] }: Turn): TurnText["left"] => ({
  count: wordsLeft.value,
  named: fitting,
});

/** A game in a line: how well it was played, from 0 to 100 a turn, and the guess that told the most. */
export function verdictOn<T extends Turn>(
  { coach }: Catalogue,
  turns: readonly T[],
  skillOf: (turn: T) => number,
  language: string,
): string | undefined {
  const cut = ({ wordsBefore, wordsLeft }: Turn): number => wordsBefore.value / wordsLeft.value;
  const [best] = turns.toSorted((a, b) => cut(b) - cut(a));
  if (!best || cut(best) === 1) return undefined;
  const skill = turns.reduce((sum, turn) => sum + skillOf(turn), 0) / turns.length;
  const verdict = coach.verdicts[skill >= 85 ? "sharp" : skill >= 60 ? "sound" : "bold"];
  return verdict(capitals(best.guess, language), best.wordsBefore.value, best.wordsLeft.value);
}

/** A review of one guess after another. `headings` and `definitions` are those of the game's own figures. */
export function turnByTurn(
  { coach }: Catalogue,
  source: WordSource,
  { verdict, headings, turns, definitions }: Omit<ReviewText, "summary">,
): ReviewText {
  return {
    verdict,
    summary: turns.length > 0 || source === "unknown" ? coach.sources[source] : coach.noGuesses,
    headings: [coach.guess, coach.wordsBefore, coach.wordsLeft, ...headings],
    turns,
    definitions: [...definitions, coach.estimates],
  };
}
