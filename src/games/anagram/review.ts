import type { Reviewer, ReviewJob, WordSource } from "../../coach/review.ts";
import { Vocabulary } from "../../coach/vocabulary.ts";
import { capitals, fold } from "../../engine/alphabet.ts";
import { signature } from "../../engine/pack.ts";
import { PACKS } from "../../languages/installed.ts";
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
  describe({ otherAnswers }, say, { language, last }) {
    const { others, noOthers, sameLetters, inDictionary } = say.games.anagram.review;
    const shown = (words: string[]): string[] => words.map((word) => capitals(word, language));
    const made = last?.type === "guess" ? fold(last.text, language) : "";
    const unseen = otherAnswers.filter((word) => fold(word, language) !== made);
    // No filter catches every rude word in a dictionary, so only words that have been read are shown unasked.
    const familiar = unseen.filter((word) => PACKS.of(language)?.findAnswer(fold(word, language)));
    const rest = unseen.filter((word) => !familiar.includes(word));
    return {
      verdict: familiar.length > 0 ? sameLetters(shown(familiar)) : otherAnswers.length === 0 ? noOthers : undefined,
      more: rest.length > 0 ? { heading: inDictionary(rest.length), words: rest } : undefined,
      summary: otherAnswers.length > 0 ? others(shown(otherAnswers)) : noOthers,
      headings: [],
      turns: [],
      definitions: [],
    };
  },
};
