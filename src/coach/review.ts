import { fold } from "../engine/alphabet.ts";
import { signature } from "../engine/pack.ts";
import type { AnagramReview, HangmanReview, Review, WordGuessReview, WordSource } from "../engine/reviews.ts";
import type { AnagramView } from "../games/anagram/rules.ts";
import type { HangmanView } from "../games/hangman/rules.ts";
import { bestLetter, chanceOf, type Gallows, percentOf, wordsFitting } from "../games/hangman/solver.ts";
import type { GameName, View, ViewOf } from "../games/rules.ts";
import type { WordGuessView } from "../games/wordguess/rules.ts";
import { PACKS } from "../languages/installed.ts";
import { halves } from "./budget.ts";
import { politeDictionary, Vocabulary } from "./vocabulary.ts";
import { exactly, reviewRows } from "./wordguess-review.ts";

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

/** What the games' reviews share: the possible answers, and the views on either side of each guess. */
function prepare<V extends HangmanView | WordGuessView>({ views, source, words }: ReviewJob<V>) {
  const { language, pattern, answer = "" } = views.at(-1) as V;
  const vocabulary = new Vocabulary(language);
  const solution = vocabulary.encode(answer);
  const listed = source === "dictionary" ? politeDictionary(solution.length) : vocabulary.shapedLike(words, pattern);
  // The answer may since have left its list. It comes last, so that its place tells the search nothing.
  const answers = vocabulary.learn([...listed, answer]);
  const guesses = views.flatMap((after, turn) =>
    after.last?.type === "guess" ? [{ before: views[turn - 1] as V, after, text: after.last.text }] : [],
  );
  return { language, vocabulary, solution, answers, guesses: source === "unknown" ? [] : guesses };
}

function wordguess(job: ReviewJob<WordGuessView>): WordGuessReview {
  const { language, vocabulary, solution, answers, guesses } = prepare(job);
  const rows = guesses.map(({ before, after, text }) => ({
    word: vocabulary.encode(text),
    marks: after.rows.at(-1)?.marks ?? "",
    hinted: vocabulary.encodePattern(before.pattern),
  }));
  // No filter catches every rude word in a dictionary, so only words that have been read, or are on the list, are suggested.
  const everyday = PACKS.of(language) ? PACKS.usual.answers().filter(({ length }) => length === solution.length) : [];
  const familiar = job.source === "dictionary" ? new Set(everyday) : undefined;
  const seen = [solution, ...rows.map(({ word }) => word)];
  const withheld = (word: string): boolean => (familiar ? !familiar.has(word) : job.secret && answers.includes(word));
  const hidden = (word: string): boolean => PACKS.usual.isOffensive(word) || (withheld(word) && !seen.includes(word));

  const question = {
    answers,
    guesses: everyday,
    familiar,
    mode: job.views[0]?.mode ?? "normal",
    budgetMs: job.budgetMs,
  };
  const turns = reviewRows(rows, question).map((turn, index) => {
    const { guess, best } = turn;
    const typed = guesses[index]?.after.rows.at(-1)?.word ?? "";
    const word = best.value as string;
    return {
      ...turn,
      guess: typed,
      best: { ...best, value: hidden(word) ? null : word === guess ? typed : vocabulary.spell(word) },
    };
  });
  return { game: "wordguess", source: job.source, turns };
}

function hangman(job: ReviewJob<HangmanView>): HangmanReview {
  const { vocabulary, answers, guesses } = prepare(job);
  const nextBudget = halves(job.budgetMs);
  const gallowsOf = ({ pattern, misses, wrongWords, livesLeft }: HangmanView): Gallows => ({
    pattern: vocabulary.encodePattern(pattern),
    misses: misses.map((miss) => vocabulary.encode(miss)),
    wrongWords: wrongWords.map((word) => vocabulary.encode(word)),
    livesLeft,
  });

  const turns = guesses.map(({ before, after, text }) => {
    const words = wordsFitting(answers, gallowsOf(before));
    const guess = vocabulary.encode(text);
    const best = bestLetter(words, gallowsOf(before), nextBudget());
    return {
      guess: text,
      hit: after.livesLeft === before.livesLeft,
      wordsBefore: exactly(words.length),
      wordsLeft: exactly(wordsFitting(words, gallowsOf(after)).length),
      chance: exactly(
        guess.length === 1 ? chanceOf(guess, words) : percentOf(Number(words.includes(guess)), words.length),
      ),
      best: { ...best, value: vocabulary.keyOf(best.value) },
      bestChance: exactly(chanceOf(best.value, words)),
    };
  });
  return { game: "hangman", source: job.source, turns };
}

/** Words of a secret list are named too: each is only the letters that the player was shown. */
function anagram({ views, source, words }: ReviewJob<AnagramView>): AnagramReview {
  const { language, answer = "" } = views.at(-1) as AnagramView;
  const solution = fold(answer, language);
  const vocabulary = new Vocabulary(language);
  const listed = words.filter((word) => signature(fold(word, language)) === signature(solution));
  const found = vocabulary.learn([...listed, ...(PACKS.of(language) ? PACKS.usual.withSameLetters([solution]) : [])]);
  const others = found.filter((word) => word !== vocabulary.encode(answer) && !PACKS.usual.isOffensive(word));
  return { game: "anagram", source, otherAnswers: others.map((word) => vocabulary.spell(word)).sort() };
}

const REVIEWERS: { [Name in GameName]?: (job: ReviewJob<ViewOf<Name>>) => Review } = { wordguess, hangman, anagram };

/** Nothing, for a game that has no coach. */
export function review(job: ReviewJob): Review | undefined {
  return (REVIEWERS[(job.views[0] as View).game] as ((job: ReviewJob) => Review) | undefined)?.(job);
}
