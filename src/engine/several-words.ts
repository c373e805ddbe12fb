import { fold } from "./alphabet.ts";
import { alphabetFor } from "./alphabets.ts";
import { withoutAnswer } from "./clue.ts";
import {
  type CommonView,
  isRefusal,
  type Puzzle,
  type Setup,
  type State,
  type Status,
  type Unplayable,
} from "./game.ts";
import { commonView, type WordPuzzle, type WordState } from "./one-word.ts";

// What games share whose puzzle is several puzzles of one word.

export interface SeveralPuzzle<Deal> extends Puzzle {
  words: WordPuzzle<Deal>[];
}

/** Deals each entry on its own, and blames the first that cannot be played or repeats another. */
export function dealEach<Deal>(
  setup: Setup,
  dealOne: (setup: Setup, place: number) => WordState<Deal> | Unplayable,
): State<SeveralPuzzle<Deal>, never> | Unplayable {
  const { entries, language } = setup;
  const alphabet = alphabetFor(setup);
  const words: WordPuzzle<Deal>[] = [];
  for (const [place, entry] of entries.entries()) {
    const repeats = words.some(({ word }) => fold(word, alphabet) === fold(entry.word, alphabet));
    const dealt = dealOne({ ...setup, entries: [entry] }, place);
    if (repeats || isRefusal(dealt)) return { refused: "no-playable-word", entry: place };
    words.push(dealt.puzzle);
  }
  return { puzzle: { language, alphabet, words }, moves: [] };
}

export function wordsOf({ words }: SeveralPuzzle<unknown>): string[] {
  return words.map(({ word }) => word);
}

/** One word's clue may name another that is still to be found. */
export function withoutAnswers(clue: string, unsolved: readonly WordPuzzle[]): string {
  return unsolved.reduce((text, { word, language }) => withoutAnswer(text, word, language), clue);
}

export function emojiOf(inPlay: readonly WordPuzzle[]): Pick<CommonView, "emoji"> {
  const emoji = inPlay.flatMap((word) => word.emoji ?? []).join(" ");
  return emoji ? { emoji } : {};
}

/** All of the common view but `last`, `clue` and `emoji`, which belong to one of the words. */
export function viewOfSeveral<Name extends string>(
  game: Name,
  { puzzle, moves }: State<SeveralPuzzle<unknown>>,
  byTheRules: Status,
): CommonView<Name> {
  const { words } = puzzle;
  const view = commonView(game, { puzzle: words[0] as WordPuzzle, moves }, byTheRules);
  return {
    ...view,
    ...(view.status !== "playing" && {
      answers: wordsOf(puzzle),
      meanings: words.map(({ clue = "" }) => clue),
      ...(words.some(({ written }) => written) && { written: words.map(({ word, written = word }) => written) }),
    }),
  };
}
