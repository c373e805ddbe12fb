import type { Alphabet } from "./alphabet.ts";
import type { Written } from "./alphabets.ts";
import type { Random } from "./random.ts";

export const LEVELS = ["easy", "medium", "hard"] as const;
export const STATUSES = ["playing", "won", "lost"] as const;

export type Level = (typeof LEVELS)[number];
export type Status = (typeof STATUSES)[number];
export type Bounds = readonly [least: number, most: number];

export interface Entry {
  word: string;
  clue?: string;
  /** Another spelling for a voice to read, as `reed` is for `read`. */
  spoken?: string;
  /** A picture of it. */
  emoji?: string;
}

/** What a puzzle is dealt from, besides the game's own options. */
export interface Setup extends Written {
  /** One for each word that the game draws, in the order of its draws. */
  entries: readonly Entry[];
  level?: Level;
  extraKeys?: string[];
  /** Shows the clue from the start. */
  showClue?: boolean;
  /** It will be played where there is no dictionary to hold a guess to. */
  withoutDictionary?: boolean;
  /** The word itself is being tested, so no other wins in its place. */
  intendedOnly?: boolean;
}

/** What the rules may ask about words, which come folded: as their keys, and nothing else. */
export interface Lexicon {
  inDictionary?(word: string): boolean;
  inList?(word: string): boolean;
  isOffensive?(word: string): boolean;
}

export interface Context extends Lexicon {
  random?: Random;
}

/** What a player asks to do. A move is an accepted action, with whatever the game records beside it. */
export type Action = { type: "guess"; text: string } | { type: "hint" } | { type: "give-up" };

/** All that was decided at the deal. The rest is the game's own. It is stored, so may gain a field but never change one. */
export interface Puzzle {
  /** A BCP 47 tag. */
  language: string;
  /** Read it through `alphabetOf`. */
  alphabet?: Alphabet;
}

export interface State<P = Puzzle, M = Action> {
  readonly puzzle: P;
  readonly moves: readonly M[];
}

/** `entry` is the place, among the setup's entries, of the one to blame. Without it, that is the first. */
export type Unplayable = { refused: "no-playable-word"; entry?: number };

/** The refusals that are not one game's own. */
export type CommonRefusal =
  | Unplayable
  | { refused: "game-over" }
  | { refused: "not-letters" }
  | { refused: "no-hint"; onLastLife?: true }
  | { refused: "already-tried"; text: string }
  | { refused: "not-a-word"; text: string }
  | { refused: "wrong-length"; length: number };

export function isRefusal(result: object): result is { refused: string } {
  return "refused" in result;
}

/** What every game shows. */
export interface CommonView<Name extends string = string> {
  game: Name;
  status: Status;
  turn: number;
  language: string;
  alphabet: Alphabet;
  direction?: "rtl";
  /** The rows of the on-screen keyboard. */
  keys: string[][];
  hintsUsed: number;
  /** The latest move, which is all that a front needs to announce it. `place` counts letters, from 0. */
  last?: Action & { letter?: string; place?: number };
  clue?: string;
  /** The pictures of the words that are in play, where their list has any. */
  emoji?: string;
  /** In a game of one word, once it is over. */
  answer?: string;
  /** In a game of several, once it is over: its words, and the clue of each, or "". */
  answers?: string[];
  meanings?: string[];
  /** Once it is over, its words with their own capitals, if any has one. */
  written?: string[];
}

/** A finished game's words as they are written, each with its clue. */
export function entriesShown({ answer, clue, answers, meanings, written }: CommonView): Entry[] {
  const words = written ?? (answer ? [answer] : (answers ?? []));
  return words.map((word, at) => ({ word, clue: answer ? clue : meanings?.[at] }));
}

/** Some different words for a puzzle. Without `length`, the player's choice or the list decides it. */
interface Draw {
  count: number;
  length?: number;
}

/** Which words a game is dealt. */
export interface WordNeeds {
  readonly draws: readonly Draw[];
  /** How many letters a built-in word may have, and how many it has unless asked. */
  readonly builtInLengths: Bounds;
  readonly usualLengths?: Bounds;
  /** Where a topic's word may have more or fewer, as it is whatever the language calls the thing. */
  readonly topicLengths?: Bounds;
  /** For a game whose levels go by length. */
  readonly levelLengths?: Record<Level, Bounds>;
  suits(word: string, alphabet: Alphabet, lexicon: Lexicon): boolean;
}

/** The types that a game owns. */
export interface GameTypes {
  options: object;
  puzzle: Puzzle;
  move: Action;
  view: CommonView;
  refusal: { refused: string };
}

export type StateOf<T extends GameTypes> = State<T["puzzle"], T["move"]>;

/** A game's rules. They are pure, and all that the service, the store and the library know of it. */
export interface Game<T extends GameTypes = GameTypes> extends WordNeeds {
  readonly name: T["view"]["game"];
  /** The names of its own options. Settings are stored and compared in this order, so it stays. */
  readonly options: readonly string[];
  /** What its board can be drawn as, the usual picture first. It changes no rule, so is no part of a puzzle. */
  readonly pictures?: readonly string[];
  /** Where every marked letter is its own, whatever the list says. */
  readonly accents?: Written["accents"];
  /** It teaches its words: one that is not won with the best score comes back in its run. It has no daily. */
  readonly drills?: true;
  /** With these options, only an entry with a clue or a picture can be dealt. */
  needsClue?(options: T["options"]): boolean;
  /** Throws a `RangeError` if an option is out of its range. */
  deal(setup: Setup & T["options"], context?: Context): StateOf<T> | Unplayable;
  /** A puzzle that is dealt again with other options keeps what its first deal has shown. */
  carryOver?(dealt: T["puzzle"], earlier: T["puzzle"]): T["puzzle"];
  /** Turns what the player asked for into a move, or says why not. */
  interpret(state: StateOf<T>, action: Action, lexicon?: Lexicon): T["move"] | T["refusal"];
  /** What the player may see, built field by field. It holds no answer until the game is over. */
  view(state: StateOf<T>): T["view"];
  /** A puzzle's words, in lower case. */
  answers(puzzle: T["puzzle"]): string[];
  /** Those of them that have been found, where a game can be lost with some found. */
  found?(state: StateOf<T>): string[];
  /** Those of them that have been put to the player, where they come one after another. */
  reached?(state: StateOf<T>): string[];
  /** The number that statistics keep for a win. Lower is better. */
  score(state: StateOf<T>): number;
  readonly bestScore: number;
  /** Where no win can score more. */
  readonly worstScore?: number;
  /** Where a hint adds to the score, so that whatever charges for hints need not do so twice. */
  readonly scorePerHint?: number;
}

/** A picture counts as one. */
export function hasClue({ clue, emoji }: Entry): boolean {
  return Boolean(clue || emoji);
}

/** The letters that a game plays some words in. */
export function writtenFor(game: Pick<Game, "accents">, { language, accents }: Written): Written {
  return { language, accents: game.accents ?? accents };
}

/** How many words a puzzle has. */
export function handSize(draws: readonly Pick<Draw, "count">[]): number {
  return draws.reduce((sum, { count }) => sum + count, 0);
}

/** Only such a game can be played on a word that someone has chosen. */
export function takesOneWord({ draws }: WordNeeds): boolean {
  return handSize(draws) === 1;
}

/** Otherwise the game sets the length of every word. */
export function takesLength({ draws }: WordNeeds): boolean {
  return draws.some(({ length }) => length === undefined);
}

/** A puzzle's words, with their own capitals. */
export function writtenWords(game: Game, puzzle: Puzzle): string[] {
  return entriesShown(game.view({ puzzle, moves: [{ type: "give-up" }] })).map(({ word }) => word);
}

export function gaveUp({ moves }: State): boolean {
  return moves.at(-1)?.type === "give-up";
}

export function withMove<P, M>({ puzzle, moves }: State<P, M>, move: M): State<P, M> {
  return { puzzle, moves: [...moves, move] };
}

/** Interprets an action and makes its move. */
export function play<T extends GameTypes>(
  game: Game<T>,
  state: StateOf<T>,
  action: Action,
  lexicon?: Lexicon,
): StateOf<T> | T["refusal"] {
  const move = game.interpret(state, action, lexicon);
  return isRefusal(move) ? move : withMove(state, move);
}
