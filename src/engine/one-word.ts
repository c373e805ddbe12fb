import { characters, DEFAULT_LANGUAGE, isLetter, spellingOf } from "./alphabet.ts";
import { alphabetFor, alphabetOf, runsRightToLeft } from "./alphabets.ts";
import { withoutAnswer } from "./clue.ts";
import {
  type CommonRefusal,
  type CommonView,
  type Context,
  type Entry,
  type Game,
  type GameTypes,
  gaveUp,
  type Lexicon,
  type Puzzle,
  type Setup,
  type State,
  type StateOf,
  type Status,
  type Unplayable,
  writtenFor,
} from "./game.ts";
import { keyboardRows, lacksKey } from "./keyboards.ts";
import type { Random } from "./random.ts";

export type WordPuzzle<Deal = unknown> = Deal &
  Puzzle & {
    word: string;
    /** Where it has capitals of its own. */
    written?: string;
    clue?: string;
    emoji?: string;
    showClue?: boolean;
    extraKeys?: string[];
  };

export interface Guess {
  type: "guess";
  text: string;
  /** Recorded, so that a replay needs no dictionary. */
  wins?: true;
}

/** A hint gives the letter at `place` or, without one, the clue. */
export type WordMove = Guess | { type: "hint"; place?: number } | { type: "give-up" };

export type WordState<Deal = unknown> = State<WordPuzzle<Deal>, WordMove>;

/** The types that a game of one word has to name. */
interface WordTypes {
  options: object;
  /** What its puzzle holds besides the word. */
  deal: object;
  view: CommonView;
  /** Those of its own. */
  refusal: { refused: string };
}

export type WordGame<T extends WordTypes> = Game<{
  options: T["options"];
  puzzle: WordPuzzle<T["deal"]>;
  move: WordMove;
  view: T["view"];
  refusal: CommonRefusal | T["refusal"];
}>;

/** What such a game provides. Hints, giving up and secrecy are added by `defineGame`. */
interface WordRules<T extends WordTypes>
  extends Omit<WordGame<T>, "draws" | "deal" | "interpret" | "view" | "answers" | "found" | "reached"> {
  /** Nothing, if the word turns out to be unplayable. */
  deal(puzzle: WordPuzzle, setup: Setup & T["options"], lexicon: Lexicon, random: Random): T["deal"] | undefined;
  /** `typed` is `text` in lower case, a character to a place. */
  interpret(
    state: WordState<T["deal"]>,
    typed: string[],
    lexicon: Lexicon,
    text: string,
  ): Guess | CommonRefusal | T["refusal"];
  /** A place in the word for each letter that a hint could still give, in the order to give them. */
  hiddenPlaces(state: WordState<T["deal"]>): number[];
  status(state: WordState<T["deal"]>): Status;
  /** Must be built field by field, from what the player has earned. */
  board(state: WordState<T["deal"]>): Omit<T["view"], keyof CommonView>;
}

/** A guess is shown again, where these would steer a terminal or turn the line round. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for.
const CONTROLS = /[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/;

/** A game of one word. Mark the call as pure, so that a page which only shows the game carries none of its rules. */
export function defineGame<T extends WordTypes>({ hiddenPlaces, status, board, ...rules }: WordRules<T>): WordGame<T> {
  function nextHint(state: WordState<T["deal"]>): WordMove | undefined {
    if (state.puzzle.clue && !clueIsShown(state)) return { type: "hint" };
    const places = hiddenPlaces(state);
    return places.length > 1 ? { type: "hint", place: places[0] } : undefined;
  }

  return {
    ...rules,
    draws: [{ count: 1 }],
    answers: ({ word }) => [word],

    deal(setup, context = {}) {
      const { entries, showClue, extraKeys, language } = setup;
      const { word = "", clue, emoji } = entries[0] ?? {};
      const [spelling, alphabet] = [spellingOf(word, language), alphabetFor(writtenFor(rules, setup))];
      const puzzle: WordPuzzle = {
        word: spelling,
        ...(word !== word.toLowerCase() && { written: word.trim() }),
        language,
        alphabet,
        ...(clue && { clue }),
        ...(emoji && { emoji }),
        ...(showClue && { showClue }),
        ...(extraKeys?.length && { extraKeys }),
      };
      const deal =
        rules.suits(spelling, alphabet, context) && rules.deal(puzzle, setup, context, context.random ?? Math.random);
      return deal ? { puzzle: { ...deal, ...puzzle }, moves: [] } : { refused: "no-playable-word" };
    },

    interpret(state, action, lexicon = {}) {
      if (gaveUp(state) || status(state) !== "playing") return { refused: "game-over" };
      if (action.type === "give-up") return { type: "give-up" };
      if (action.type === "hint") return nextHint(state) ?? { refused: "no-hint" };
      const { word, extraKeys, language } = state.puzzle;
      const alphabet = alphabetOf(state.puzzle);
      const typed = characters(action.text, alphabet);
      // Where accents are what is tested, one that has no key is a mistake like any other.
      const keyed = rules.accents ? alphabetFor({ language }) : alphabet;
      const readable =
        typed.some(isLetter) && !CONTROLS.test(typed.join("")) && !lacksKey(action.text, word, keyed, extraKeys);
      return readable ? rules.interpret(state, typed, lexicon, action.text) : { refused: "not-letters" };
    },

    view(state) {
      const { puzzle, moves } = state;
      const view = commonView(rules.name, state, status(state));
      const over = view.status !== "playing";
      const last = moves.at(-1);
      if (last) view.last = shown(last, puzzle);
      if (puzzle.clue && (over || clueIsShown(state))) {
        view.clue = over ? puzzle.clue : withoutAnswer(puzzle.clue, puzzle.word, puzzle.language);
      }
      if (puzzle.emoji) view.emoji = puzzle.emoji;
      if (over) view.answer = puzzle.word;
      if (over && puzzle.written) view.written = [puzzle.written];
      return Object.assign(view, board(state)) as T["view"];
    },
  };
}

/** Deals a word that someone has chosen. */
export function dealWord<T extends GameTypes>(
  game: Game<T>,
  setup: Entry & Partial<Omit<Setup, "entries">> & T["options"],
  context?: Context,
): StateOf<T> | Unplayable {
  const { language = DEFAULT_LANGUAGE } = setup;
  return game.deal({ ...setup, language, entries: [setup] }, context);
}

/** The fields that every view has, whatever has been played. */
export function commonView<Name extends string>(
  game: Name,
  state: State<WordPuzzle>,
  byTheRules: Status,
): CommonView<Name> {
  const { puzzle, moves } = state;
  const { language, word, extraKeys } = puzzle;
  const alphabet = alphabetOf(puzzle);
  return {
    game,
    status: gaveUp(state) ? "lost" : byTheRules,
    turn: moves.length,
    language,
    alphabet,
    ...(runsRightToLeft(word) && { direction: "rtl" }),
    keys: keyboardRows(alphabet, extraKeys),
    hintsUsed: moves.filter(({ type }) => type === "hint").length,
  };
}

function clueIsShown({ puzzle, moves }: WordState): boolean {
  return puzzle.showClue === true || moves.some((move) => move.type === "hint");
}

function shown(move: WordMove, puzzle: WordPuzzle): CommonView["last"] {
  if (move.type === "guess") return { type: "guess", text: move.text };
  if (move.type === "give-up" || move.place === undefined) return { type: move.type };
  const places = placesOf(puzzle);
  return { type: "hint", letter: places[move.place], place: places.slice(0, move.place).filter(isLetter).length };
}

/** The word, a character to a place. */
export function placesOf(puzzle: WordPuzzle): string[] {
  return characters(puzzle.word, alphabetOf(puzzle));
}

export function guessesOf(state: WordState): Guess[] {
  return state.moves.filter((move) => move.type === "guess");
}

/** The word as far as hints have given it, place by place. Punctuation is always there. */
export function hintedPattern(state: WordState): (string | null)[] {
  const hinted = state.moves.map((move) => (move.type === "hint" ? move.place : undefined));
  return placesOf(state.puzzle).map((character, place) =>
    !isLetter(character) || hinted.includes(place) ? character : null,
  );
}

/** For a game whose hints give the word from its start. */
export function unhintedPlaces(state: WordState): number[] {
  return hintedPattern(state).flatMap((character, place) => (character === null ? [place] : []));
}
