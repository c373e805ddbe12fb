import { characters, isLetter, keyboardRows } from "./alphabet.ts";
import { withoutAnswer } from "./clue.ts";
import type { Random } from "./random.ts";
import {
  type Action,
  type CommonView,
  type Context,
  type Guess,
  isRefusal,
  type Level,
  type Lexicon,
  type Move,
  type Options,
  type Puzzle,
  type Refusal,
  type Setup,
  type State,
  type Status,
} from "./types.ts";

export type Range = readonly [least: number, most: number];

/** What a game's own file provides. Hints, giving up and secrecy are added by `defineGame`. */
export interface Rules<Name extends string, Deal, Board> {
  name: Name;
  /** The options that this game takes, besides `level` and `length`. */
  options: readonly (keyof Options)[];
  /** How many letters a built-in word may have, and how many it has unless asked. */
  builtInLengths: Range;
  usualLengths?: Range;
  /** For a game whose levels go by length. */
  levelLengths?: Record<Level, Range>;
  suits(word: string, language: string): boolean;
  /** Nothing, if the word turns out to be unplayable. */
  deal(puzzle: Puzzle, options: Options, lexicon: Lexicon, random: Random): Deal | undefined;
  interpret(state: State<Deal>, typed: string[], lexicon: Lexicon): Guess | Refusal;
  /** A place in the word for each letter that a hint could still give, in the order to give them. */
  hiddenPlaces(state: State<Deal>): number[];
  status(state: State<Deal>): Status;
  /** Must be built field by field, from what the player has earned. */
  board(state: State<Deal>): Board;
  /** The number that statistics keep for a win. Lower is better. */
  score(state: State<Deal>): number;
  bestScore: number;
}

export interface Game<Name extends string = string, Deal = unknown, Board = unknown> {
  readonly name: Name;
  readonly rules: Rules<Name, Deal, Board>;
  deal(setup: Setup, context?: Context): State<Deal> | Refusal;
  /** Turns what the player asked for into a move, or says why not. */
  interpret(state: State<Deal>, action: Action, lexicon?: Lexicon): Move | Refusal;
  apply(state: State<Deal>, move: Move): State<Deal>;
  /** What the player may see. It holds the answer only once the game is over. */
  view(state: State<Deal>): CommonView<Name> & Board;
}

export function defineGame<Name extends string, Deal, Board>(rules: Rules<Name, Deal, Board>): Game<Name, Deal, Board> {
  const statusOf = (state: State<Deal>): Status =>
    state.moves.at(-1)?.type === "give-up" ? "lost" : rules.status(state);

  function nextHint(state: State<Deal>): Extract<Move, { type: "hint" }> | undefined {
    if (state.puzzle.clue && !clueIsShown(state)) return { type: "hint" };
    const places = rules.hiddenPlaces(state);
    return places.length > 1 ? { type: "hint", place: places[0] } : undefined;
  }

  return {
    name: rules.name,
    rules,

    deal(setup, context = {}) {
      const { clue, showClue, extraKeys, language = "en" } = setup;
      const puzzle: Puzzle = {
        word: characters(setup.word, language).join(""),
        language,
        ...(clue && { clue }),
        ...(showClue && { showClue }),
        ...(extraKeys?.length && { extraKeys }),
      };
      const deal =
        rules.suits(puzzle.word, language) && rules.deal(puzzle, setup, context, context.random ?? Math.random);
      return deal ? { puzzle: { ...deal, ...puzzle }, moves: [] } : { refused: "no-playable-word" };
    },

    interpret(state, action, lexicon = {}) {
      if (statusOf(state) !== "playing") return { refused: "game-over" };
      if (action.type === "give-up") return { type: "give-up" };
      if (action.type === "hint") return nextHint(state) ?? { refused: "no-hint" };
      const typed = characters(action.text, state.puzzle.language);
      return typed.some(isLetter) ? rules.interpret(state, typed, lexicon) : { refused: "not-letters" };
    },

    apply: (state, move) => ({ puzzle: state.puzzle, moves: [...state.moves, move] }),

    view(state) {
      const { puzzle, moves } = state;
      const status = statusOf(state);
      const over = status !== "playing";
      const view: CommonView<Name> = {
        game: rules.name,
        status,
        turn: moves.length,
        language: puzzle.language,
        keys: keyboardRows(puzzle.language, puzzle.extraKeys),
        hintsUsed: moves.filter((move) => move.type === "hint").length,
      };
      const last = moves.at(-1);
      if (last) view.last = shown(last, puzzle);
      if (puzzle.clue && (over || clueIsShown(state))) {
        view.clue = over ? puzzle.clue : withoutAnswer(puzzle.clue, puzzle.word, puzzle.language);
      }
      if (over) view.answer = puzzle.word;
      return Object.assign(view, rules.board(state));
    },
  };
}

function clueIsShown({ puzzle, moves }: State): boolean {
  return puzzle.showClue === true || moves.some((move) => move.type === "hint");
}

function shown(move: Move, puzzle: Puzzle): CommonView["last"] {
  if (move.type === "guess") return { type: "guess", text: move.text };
  if (move.type === "give-up" || move.place === undefined) return { type: move.type };
  const places = placesOf(puzzle);
  return { type: "hint", letter: places[move.place], place: places.slice(0, move.place).filter(isLetter).length };
}

/** The word, a character to a place. */
export function placesOf(puzzle: Puzzle): string[] {
  return characters(puzzle.word, puzzle.language);
}

export function guessesOf(state: State): Guess[] {
  return state.moves.filter((move) => move.type === "guess");
}

/** The word as far as hints have given it, place by place. Punctuation is always there. */
export function hintedPattern(state: State): (string | null)[] {
  const hinted = state.moves.map((move) => (move.type === "hint" ? move.place : undefined));
  return placesOf(state.puzzle).map((character, place) =>
    !isLetter(character) || hinted.includes(place) ? character : null,
  );
}

/** Interprets and applies in one step. */
export function play<Deal>(
  game: Game<string, Deal>,
  state: State<Deal>,
  action: Action,
  lexicon?: Lexicon,
): State<Deal> | Refusal {
  const move = game.interpret(state, action, lexicon);
  return isRefusal(move) ? move : game.apply(state, move);
}
