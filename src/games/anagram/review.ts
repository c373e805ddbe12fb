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

/** Words of a secret list are named too: each is only the letters that the player was shown. */
function review({ views, source, words }: ReviewJob<AnagramView>): AnagramReview {
  const { language, answer = "" } = views.at(-1) as AnagramView;
  const solution = fold(answer, language);
  const vocabulary = new Vocabulary(language);
  const listed = words.filter((word) => signature(fold(word, language)) === signature(solution));
  const found = vocabulary.learn([...listed, ...(vocabulary.pack?.withSameLetters([solution]) ?? [])]);
  const others = found.filter((word) => word !== vocabulary.encode(answer) && !vocabulary.isOffensive(word));
  return { game: "anagram", source, otherAnswers: others.map((word) => vocabulary.spell(word)).sort() };
}

export const reviewer: Reviewer<AnagramView, AnagramReview> = {
  review,
  brief: true,
  describe({ otherAnswers }, say, language) {
    const { others, noOthers } = say.games.anagram.review;
    const verdict = otherAnswers.length > 0 ? others(otherAnswers.map((word) => capitals(word, language))) : undefined;
    return { verdict, summary: verdict ?? noOthers, headings: [], turns: [], definitions: [] };
  },
};
