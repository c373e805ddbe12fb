import type { Alphabet } from "../engine/alphabet.ts";
import { type Action, type Game, type Lexicon, type Puzzle, type State, takesOneWord } from "../engine/game.ts";
import type { WordChoice } from "../engine/lists.ts";
import { anagram } from "./anagram/rules.ts";
import { hangman } from "./hangman/rules.ts";
import { ladder } from "./ladder/rules.ts";
import { quartet } from "./quartet/rules.ts";
import { spell } from "./spell/rules.ts";
import { wordguess } from "./wordguess/rules.ts";

/** The first registry. Each of the others is keyed by these names, and the compiler keeps it complete. */
const GAMES = { wordguess, hangman, anagram, quartet, ladder, spell };

export type GameName = keyof typeof GAMES;

type TypesOf<Name extends GameName> = Name extends unknown
  ? (typeof GAMES)[Name] extends Game<infer T>
    ? T
    : never
  : never;
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

export type ViewOf<Name extends GameName> = TypesOf<Name>["view"];
export type View = ViewOf<GameName>;
export type Refusal = TypesOf<GameName>["refusal"];
export type GameOptions = AllOf<TypesOf<GameName>["options"]>;

/** Any of the games, whose puzzle and moves are its own affair. */
export type AnyGame = Game<{ options: GameOptions; puzzle: Puzzle; move: Action; view: View; refusal: Refusal }>;

export const GAME_NAMES = Object.keys(GAMES) as [GameName, ...GameName[]];

export function isGameName(name: string): name is GameName {
  return Object.hasOwn(GAMES, name);
}

export function gameNamed(name: GameName): AnyGame {
  return GAMES[name] as AnyGame;
}

export function viewOf(name: GameName, state: State): View {
  return gameNamed(name).view(state);
}

/** The games that take a list word by word. The others pick a few words of set lengths, and leave most lists' out. */
export const ONE_WORD_GAMES = /* @__PURE__ */ GAME_NAMES.filter((name) => takesOneWord(GAMES[name]));

export const DAILY_GAMES = /* @__PURE__ */ GAME_NAMES.filter((name) => !GAMES[name].drills) as typeof GAME_NAMES;

/** The games that have a sheet to print, in a pack's order. */
export const PRINT_GAMES = ["spell", "hangman", "anagram"] as const;

/** The one that a topic starts, until another is chosen. */
export const TOPIC_GAME: GameName = "hangman";

/** The one that homework starts with, as it can test any word. */
export const DRILL_GAME = "spell";

/** The games that can play a word on its own. */
export function gamesFor(word: string, alphabet: Alphabet, lexicon: Lexicon): GameName[] {
  return ONE_WORD_GAMES.filter((name) => GAMES[name].suits(word, alphabet, lexicon));
}

export const OPTION_NAMES = [...new Set(GAME_NAMES.flatMap((name) => GAMES[name].options))] as (keyof GameOptions)[];

/** Every picture that a list or a room can ask for in place of a game's usual one. */
export const OTHER_PICTURES = GAME_NAMES.flatMap((game) =>
  (GAMES[game].pictures ?? []).slice(1).map((picture) => ({ game, picture })),
);

/** A class is spared the gallows, unless its teacher chooses them. */
export const NEW_LIST_PICTURE = "snowman";

/** The picture that was ticked on a form, or given as a flag. Each goes by its own name. */
export function pictureAmong(fields: object): string | undefined {
  return OTHER_PICTURES.find(({ picture }) => picture in fields)?.picture;
}

/** What a game was started with. */
export interface Settings extends WordChoice, GameOptions {
  /** Of the built-in words, for a level or a daily. Without it they are English. */
  language?: string;
  list?: string;
  /** A game of the same list. Only the words that were missed in its lap are dealt. */
  retry?: string;
  /** The whiteboard match that it is a word of. Such a game counts in nobody's statistics. */
  match?: string;
  daily?: string;
  challenge?: string;
  room?: string;
  assignment?: string;
}

/** A teacher has chosen its words, and sees how it went. */
export function isForClass({ room, assignment }: Settings): boolean {
  return room !== undefined || assignment !== undefined;
}

/** Names the sentence that says how far a run of the game has come. */
export function counterOf(name: GameName): "wordOf" | "puzzleOf" {
  return takesOneWord(gameNamed(name)) ? "wordOf" : "puzzleOf";
}
