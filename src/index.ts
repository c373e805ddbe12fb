import { DEFAULT_LANGUAGE } from "./engine/alphabet.ts";
import { type Action, type Context, handSize, isRefusal, play, type State } from "./engine/game.ts";
import { dealWord } from "./engine/one-word.ts";
import { type AnagramView, anagram as anagramRules } from "./games/anagram/rules.ts";
import { type HangmanOptions, type HangmanView, hangman as hangmanRules } from "./games/hangman/rules.ts";
import { type LadderView, ladder as ladderRules } from "./games/ladder/rules.ts";
import { type QuartetView, quartet as quartetRules } from "./games/quartet/rules.ts";
import type { AnyGame, Refusal } from "./games/rules.ts";
import { type SpellOptions, type SpellView, spell as spellRules } from "./games/spell/rules.ts";
import { type WordGuessOptions, type WordGuessView, wordguess as wordguessRules } from "./games/wordguess/rules.ts";
import { refusals } from "./languages/en/play.ts";
import { refusalText } from "./languages/wording.ts";

export type { Action, AnagramView, HangmanView, LadderView, QuartetView, SpellView, WordGuessView };

export interface Setup extends HangmanOptions, WordGuessOptions, SpellOptions {
  word: string;
  clue?: string;
  /** Another spelling for a voice to read, as `reed` is for `read`. */
  spoken?: string;
  /** A picture of the word. */
  emoji?: string;
  /** A BCP 47 tag; English if absent. */
  language?: string;
  /** Makes every marked letter a letter of its own. */
  accents?: "exact";
}

/** For a game of several words. Each is a word, or a word with its clue. */
export interface WordsSetup {
  words: readonly (string | { word: string; clue?: string })[];
  /** A BCP 47 tag; English if absent. */
  language?: string;
  /** Makes every marked letter a letter of its own. */
  accents?: "exact";
}

/** Plain JSON that holds the answer. Keep it as it is, and show players the view. */
export interface GameState {
  readonly puzzle: unknown;
  readonly moves: readonly unknown[];
}

/** Without `inDictionary`, Word Guess and Quartet accept any letters, and Anagram and Ladder only the word itself. */
export type Helpers = Pick<Context, "random" | "inDictionary" | "isOffensive">;

export interface Rules<View, Given = Setup> {
  /** Throws a `RangeError` if the game cannot be played with these words or options. */
  deal(setup: Given, helpers?: Helpers): GameState;
  /** Never changes `state`. After a refusal the same state comes back. */
  play(
    state: GameState,
    action: Action,
    helpers?: Helpers,
  ): { state: GameState; refusal?: { code: Refusal["refused"]; message: string } };
  /** What the player may see. It holds the answer only once the game is over. */
  view(state: GameState): View;
}

type Deal<Given> = (game: AnyGame, setup: Given, helpers?: Helpers) => State;

const oneWord: Deal<Setup> = (game, setup, helpers) => {
  const state = dealWord(game, setup, helpers);
  if (isRefusal(state)) throw new RangeError(refusalText(refusals, state, DEFAULT_LANGUAGE));
  return state;
};

/** `needs` says what the game takes, for a caller who gave something else. */
const severalWords =
  (needs: string): Deal<WordsSetup> =>
  (game, { words, language = DEFAULT_LANGUAGE, accents }, helpers) => {
    const entries = Array.isArray(words)
      ? Array.from(words, (word) => (typeof word === "string" ? { word } : word))
      : [];
    if (entries.length !== handSize(game.draws) || entries.some((entry) => typeof entry?.word !== "string")) {
      throw new RangeError(`words must be ${needs}`);
    }
    const state = game.deal({ language, accents, entries }, helpers);
    if (!isRefusal(state)) return state;
    const { entry = 0 } = state;
    throw new RangeError(`words[${entry}], “${entries[entry].word}”, does not fit: words must be ${needs}`);
  };

/** Keeps the engine's own interface private, and so free to change. */
function published<View, Given>(game: AnyGame, deal: Deal<Given>): Rules<View, Given> {
  return {
    deal: (setup, helpers) => deal(game, setup, helpers),
    play(state, action, helpers) {
      const next = play(game, state as State, action, helpers);
      if (!isRefusal(next)) return { state: next };
      return {
        state,
        refusal: { code: next.refused, message: refusalText(refusals, next, (state as State).puzzle.language) },
      };
    },
    view: (state) => game.view(state as State) as View,
  };
}

export const hangman: Rules<HangmanView> = published(hangmanRules as AnyGame, oneWord);
export const wordguess: Rules<WordGuessView> = published(wordguessRules as AnyGame, oneWord);
export const anagram: Rules<AnagramView> = published(anagramRules as AnyGame, oneWord);
export const spell: Rules<SpellView> = published(spellRules as AnyGame, oneWord);
export const quartet: Rules<QuartetView, WordsSetup> = published(
  quartetRules as AnyGame,
  severalWords("four different words of five letters"),
);
export const ladder: Rules<LadderView, WordsSetup> = published(
  ladderRules as AnyGame,
  severalWords("five words that can be shuffled, of 4, 5, 6, 7 and 8 letters in that order"),
);
