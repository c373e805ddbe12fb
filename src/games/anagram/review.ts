import type { Reviewer, ReviewJob, WordSource } from "../../coach/review.ts";
import { Vocabulary } from "../../coach/vocabulary.ts";
import { capitals, fold } from "../../engine/alphabet.ts";
import { signature } from "../../engine/pack.ts";
import type { AnagramView } from "./rules.ts";

export interface AnagramReview {
  game: "anagram";
  source: WordSource;
  otherAnswers: string[];
}

/**
 * No filter catches every rude word in a dictionary, so only words that have been read are named.
 * Those of a secret list are named too: each is only the letters that the player was shown.
 */
function review({ views, source, words }: ReviewJob<AnagramView>): AnagramReview {
  const { alphabet, answer = "" } = views.at(-1) as AnagramView;
  const vocabulary = new Vocabulary(alphabet);
  const solution = vocabulary.encode(answer);
  const known = new Set([...vocabulary.learn(words), ...vocabulary.everyday(solution.length)]);
  const letters = signature(solution);
  const others = vocabulary.polite([...known].filter((word) => word !== solution && signature(word) === letters));
  return { game: "anagram", source, otherAnswers: others.map((word) => vocabulary.spelling(word)).sort() };
}

export const reviewer: Reviewer<AnagramView, AnagramReview> = {
  review,
  brief: true,
  describe({ otherAnswers }, say, { language, alphabet, last }) {
    const { others, noOthers, sameLetters } = say.games.anagram.review;
    const shown = (words: string[]): string[] => words.map((word) => capitals(word, language));
    const made = last?.type === "guess" ? fold(last.text, alphabet) : "";
    const unseen = otherAnswers.filter((word) => fold(word, alphabet) !== made);
    return {
      verdict: unseen.length > 0 ? sameLetters(shown(unseen)) : otherAnswers.length === 0 ? noOthers : undefined,
      summary: otherAnswers.length > 0 ? others(shown(otherAnswers)) : noOthers,
      headings: [],
      turns: [],
      definitions: [],
    };
  },
};
