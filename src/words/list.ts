import { extraKeysFor, fold, primaryLanguage } from "../engine/alphabet.ts";
import type { Picture } from "../engine/drawing.ts";
import type { Game } from "../engine/game.ts";
import { GAME_NAMES, type GameName, gameNamed } from "../engine/games.ts";
import type { Random } from "../engine/random.ts";
import {
  type Entry,
  LEVELS,
  type Level,
  type Lexicon,
  type Options,
  type Refusal,
  type State,
} from "../engine/types.ts";
import { onceEach } from "../once-each.ts";
import { inDictionary, isOffensive } from "./dictionary.ts";

export interface WordList {
  id: string;
  title: string;
  language: string;
  entries: readonly Entry[];
  kind: "level" | "topic" | "own";
  showClues?: boolean;
  /** The drawing that its owner chose for Hangman. */
  picture?: Picture;
}

export function isEnglish(language: string): boolean {
  return primaryLanguage(language) === "en";
}

const foldedWords = onceEach((list: WordList) => new Set(list.entries.map(({ word }) => fold(word, list.language))));

const extraKeysOf = onceEach(({ entries, language, kind }: WordList) =>
  kind === "own"
    ? extraKeysFor(
        entries.map(({ word }) => word),
        language,
      )
    : [],
);

export function lexiconFor(language: string, list?: WordList): Lexicon {
  return {
    isOffensive,
    inDictionary: isEnglish(language) ? inDictionary : undefined,
    // Every built-in word is in the dictionary already.
    inList: list?.kind === "own" ? (word) => foldedWords(list).has(word) : undefined,
  };
}

export function dealFromList(
  game: Game,
  list: WordList,
  entry: Entry,
  options: Options,
  random: Random,
): State | Refusal {
  const { language, showClues } = list;
  const setup = { ...options, ...entry, language, showClue: showClues, extraKeys: extraKeysOf(list) };
  return game.deal(setup, { ...lexiconFor(language, list), random });
}

export function titleFromFilename(filename = ""): string {
  return filename
    .replace(/^.*[/\\]/, "")
    .replace(/\.\w{1,5}$/, "")
    .replaceAll("_", " ");
}

/** The games that can play an entry. */
export function gamesFor({ word }: Entry, language: string): GameName[] {
  return GAME_NAMES.filter((name) => gameNamed(name).rules.suits(word, language));
}

/** The level that a list is, if it is one. */
export function levelOfList(id: string): Level | undefined {
  return LEVELS.find((level) => level === id);
}
