import { fold, lettersOf } from "../../engine/alphabet.ts";
import { alphabetFor, alphabetOf } from "../../engine/alphabets.ts";
import { type CommonRefusal, type CommonView, type Game, isRefusal, type StateOf } from "../../engine/game.ts";
import { guessesOf, type WordMove, type WordState } from "../../engine/one-word.ts";
import {
  dealEach,
  emojiOf,
  type SeveralPuzzle,
  viewOfSeveral,
  withoutAnswers,
  wordsOf,
} from "../../engine/several-words.ts";
import { type AnagramDeal, type AnagramTypes, anagram, type Scramble } from "../anagram/rules.ts";

/** How many letters each rung has. */
export const RUNGS = [4, 5, 6, 7, 8] as const;
export const LIVES = 5;

export interface LadderView extends CommonView<"ladder">, Scramble {
  /** From 0. Once all are solved it is still the last. */
  rung: number;
  /** The words that the player made. */
  solved: string[];
  /** The word that was dealt, when another has just solved its rung. */
  intended?: string;
  livesLeft: number;
}

export interface LadderTypes {
  options: object;
  puzzle: SeveralPuzzle<AnagramDeal>;
  move: WordMove;
  view: LadderView;
  refusal: CommonRefusal | AnagramTypes["refusal"];
}

const wins = (move: WordMove): boolean => move.type === "guess" && move.wins === true;

function livesLost({ moves }: StateOf<LadderTypes>): number {
  return moves.filter((move) => !wins(move) && move.type !== "give-up").length;
}

/** Each rung that has been reached, as a game of its own. */
function rungStates({ puzzle, moves }: StateOf<LadderTypes>): WordState<AnagramDeal>[] {
  const byRung: WordMove[][] = [[]];
  for (const move of moves) {
    byRung.at(-1)?.push(move);
    if (wins(move)) byRung.push([]);
  }
  return puzzle.words.slice(0, byRung.length).map((word, rung) => ({ puzzle: word, moves: byRung[rung] ?? [] }));
}

/** In the dealt word's own spelling, if it is that word. */
function wordMade(rung: WordState): string[] {
  const [word, alphabet] = [rung.puzzle.word, alphabetOf(rung.puzzle)];
  const guess = guessesOf(rung).find(wins);
  return guess ? [fold(guess.text, alphabet) === fold(word, alphabet) ? word : guess.text] : [];
}

function view(state: StateOf<LadderTypes>): LadderView {
  const rungs = rungStates(state);
  const solved = rungs.flatMap(wordMade);
  const livesLeft = LIVES - livesLost(state);
  const { letters, reshuffles, pattern, tries, clue } = anagram.view(rungs.at(-1) as WordState<AnagramDeal>);
  const moved = rungs.filter(({ moves }) => moves.length > 0).at(-1);
  const { last, answer, status } = moved ? anagram.view(moved) : ({} as Partial<CommonView>);
  const common = viewOfSeveral(
    "ladder",
    state,
    solved.length === RUNGS.length ? "won" : livesLeft > 0 ? "playing" : "lost",
  );
  return {
    ...common,
    ...emojiOf(state.puzzle.words.slice(rungs.length - 1, rungs.length)),
    ...(last && { last }),
    ...(clue && common.status === "playing" && { clue: withoutAnswers(clue, state.puzzle.words.slice(rungs.length)) }),
    ...(status === "won" && answer !== solved.at(-1) && { intended: answer }),
    rung: rungs.length - 1,
    solved,
    livesLeft,
    letters,
    reshuffles,
    pattern,
    tries,
  };
}

export const ladder: Game<LadderTypes> = {
  name: "ladder",
  options: [],
  draws: /* @__PURE__ */ RUNGS.map((length) => ({ count: 1, length })),
  builtInLengths: [4, 8],
  view,
  answers: wordsOf,
  found: (state) => wordsOf(state.puzzle).slice(0, state.moves.filter(wins).length),
  reached: (state) => wordsOf(state.puzzle).slice(0, rungStates(state).length),
  score: livesLost,
  bestScore: 0,
  worstScore: 4,
  scorePerHint: 1,

  suits: (word, alphabet, lexicon) =>
    RUNGS.some((length) => length === lettersOf(word, alphabet).length) && anagram.suits(word, alphabet, lexicon),

  deal(setup, context) {
    if (setup.entries.length !== RUNGS.length) throw new RangeError(`Ladder takes ${RUNGS.length} words`);
    return dealEach(setup, (one, rung) =>
      lettersOf(one.entries[0]?.word ?? "", alphabetFor(setup)).length === RUNGS[rung]
        ? anagram.deal(one, context)
        : { refused: "no-playable-word" },
    );
  },

  interpret(state, action, lexicon) {
    const { status, livesLeft } = view(state);
    if (status !== "playing") return { refused: "game-over" };
    const move = anagram.interpret(rungStates(state).at(-1) as WordState<AnagramDeal>, action, lexicon);
    return !isRefusal(move) && move.type === "hint" && livesLeft === 1
      ? { refused: "no-hint", onLastLife: true }
      : move;
  },
};
