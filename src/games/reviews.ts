import type { Reviewed, Reviewer, ReviewJob, ReviewText } from "../coach/review.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { reviewer as anagram } from "./anagram/review.ts";
import { reviewer as hangman } from "./hangman/review.ts";
import type { View } from "./rules.ts";
import { reviewer as wordguess } from "./wordguess/review.ts";

/** The games that have a coach. */
const REVIEWERS = { wordguess, hangman, anagram };

/** What the coach says of a finished game. */
export type Review = ReturnType<(typeof REVIEWERS)[keyof typeof REVIEWERS]["review"]>;

const reviewerOf = (game: Review["game"]) => REVIEWERS[game] as Reviewer<View, Review>;

export function hasReview(game: string): game is Review["game"] {
  return Object.hasOwn(REVIEWERS, game);
}

export function hasReviewPage(game: string): boolean {
  return hasReview(game) && !reviewerOf(game).brief;
}

/** Nothing, for a game that has no coach. */
export function review(job: ReviewJob): Review | undefined {
  const { game } = job.views[0] as View;
  return hasReview(game) ? reviewerOf(game).review(job) : undefined;
}

export function reviewText(say: Catalogue, result: Review, game: Reviewed): ReviewText {
  return reviewerOf(result.game).describe(result, say, game);
}
