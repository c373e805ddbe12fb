import { type Alphabet, characters, fold, isLetter } from "../../engine/alphabet.ts";
import { alphabetFor, alphabetOf } from "../../engine/alphabets.ts";
import {
  type CommonRefusal,
  type CommonView,
  type Game,
  isRefusal,
  type State,
  type StateOf,
} from "../../engine/game.ts";
import type { WordMove, WordState } from "../../engine/one-word.ts";
import {
  dealEach,
  emojiOf,
  type SeveralPuzzle,
  viewOfSeveral,
  withoutAnswers,
  wordsOf,
} from "../../engine/several-words.ts";
import { type WordGuessDeal, type WordGuessView, wordGuessIn } from "../wordguess/rules.ts";

export const BOARDS = 4;
export const WORD_LENGTH = 5;
export const MAX_GUESSES = 9;

/** A hint is for one board, and gives the letter at `place` or, without one, the clue. */
type QuartetMove =
  { type: "guess"; text: string } | { type: "hint"; board: number; place?: number } | { type: "give-up" };

export interface QuartetBoard extends Pick<WordGuessView, "rows" | "pattern" | "keyboard"> {
  solved: boolean;
  clue?: string;
}

export interface QuartetView extends CommonView<"quartet"> {
  boards: QuartetBoard[];
  guessesLeft: number;
  /** The board that the latest move was a hint for, from 0. */
  hinted?: number;
}

export interface QuartetTypes {
  options: object;
  puzzle: SeveralPuzzle<WordGuessDeal>;
  move: QuartetMove;
  view: QuartetView;
  refusal: CommonRefusal;
}

const oneBoard = /* @__PURE__ */ wordGuessIn(MAX_GUESSES);

const countGuesses = ({ moves }: State): number => moves.filter(({ type }) => type === "guess").length;

/** Each board as a game of its own, which takes no move after its word. */
function boardStates({ puzzle: { words }, moves }: StateOf<QuartetTypes>): WordState<WordGuessDeal>[] {
  return words.map((puzzle, board) => {
    const alphabet = alphabetOf(puzzle);
    const own: WordMove[] = [];
    for (const move of moves) {
      if (move.type === "guess" && fold(move.text, alphabet) === fold(puzzle.word, alphabet)) {
        return { puzzle, moves: [...own, { ...move, wins: true }] };
      }
      if (move.type !== "hint" || move.board === board) own.push(move);
    }
    return { puzzle, moves: own };
  });
}

function suits(word: string, alphabet: Alphabet): boolean {
  const places = characters(word, alphabet);
  return places.length === WORD_LENGTH && places.every(isLetter);
}

function view(state: StateOf<QuartetTypes>): QuartetView {
  const views = boardStates(state).map(oneBoard.view);
  const guessesLeft = MAX_GUESSES - countGuesses(state);
  const unsolved = state.puzzle.words.filter((_, board) => views[board]?.status !== "won");
  const move = state.moves.at(-1);
  const hinted = move?.type === "hint" ? move.board : undefined;
  const last = hinted === undefined ? move : views[hinted]?.last;
  return {
    ...viewOfSeveral("quartet", state, unsolved.length === 0 ? "won" : guessesLeft > 0 ? "playing" : "lost"),
    ...emojiOf(unsolved),
    ...(last && { last }),
    ...(hinted !== undefined && { hinted }),
    guessesLeft,
    boards: views.map(({ rows, pattern, keyboard, status, clue }) => ({
      rows,
      solved: status === "won",
      pattern,
      keyboard,
      ...(clue && status === "playing" && { clue: withoutAnswers(clue, unsolved) }),
    })),
  };
}

export const quartet: Game<QuartetTypes> = {
  name: "quartet",
  options: [],
  draws: [{ count: BOARDS, length: WORD_LENGTH }],
  builtInLengths: [WORD_LENGTH, WORD_LENGTH],
  suits,
  view,
  answers: wordsOf,
  found(state) {
    const { boards } = view(state);
    return wordsOf(state.puzzle).filter((_, board) => boards[board]?.solved);
  },
  score: countGuesses,
  bestScore: BOARDS,
  worstScore: MAX_GUESSES,

  deal(setup, context = {}) {
    const [entries, alphabet] = [setup.entries, alphabetFor(setup)];
    if (entries.length !== BOARDS) throw new RangeError(`Quartet takes ${BOARDS} words`);
    // A guess goes on every board, so one word that no dictionary has frees them all.
    const withoutDictionary =
      setup.withoutDictionary || !entries.every(({ word }) => context.inDictionary?.(fold(word, alphabet)));
    return dealEach(setup, (one) =>
      suits(one.entries[0]?.word ?? "", alphabet)
        ? oneBoard.deal({ ...one, withoutDictionary, mode: "normal" }, context)
        : { refused: "no-playable-word" },
    );
  },

  interpret(state, action, lexicon) {
    if (view(state).status !== "playing") return { refused: "game-over" };
    // A solved board refuses everything as over, and any other says what all would say, unless this is its word.
    const replies = boardStates(state).map((board) => oneBoard.interpret(board, action, lexicon));
    const board = replies.findIndex((reply) => !isRefusal(reply));
    const reply = replies[board] ?? replies.find((each) => isRefusal(each) && each.refused !== "game-over");
    if (!reply || isRefusal(reply)) return reply as CommonRefusal;
    if (reply.type === "hint") return { ...reply, board };
    return reply.type === "guess" ? { type: "guess", text: reply.text } : reply;
  },
};
