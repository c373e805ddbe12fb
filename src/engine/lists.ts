import { type Alphabet, characters, fold, keysOf, spellingOf, UNKNOWN_LANGUAGE } from "./alphabet.ts";
import { alphabetFor, type Written } from "./alphabets.ts";
import {
  type Bounds,
  type Entry,
  type Game,
  type GameTypes,
  hasClue,
  LEVELS,
  type Level,
  type Lexicon,
  type Setup,
  type WordNeeds,
} from "./game.ts";
import { extraKeysFor } from "./keyboards.ts";
import { onceEach } from "./once-each.ts";
import type { Pack } from "./pack.ts";
import type { Packs } from "./packs.ts";
import type { Random } from "./random.ts";
import type { Deck } from "./run.ts";

export const MAX_WORD_LENGTH = 64;
export const MAX_CLUE_LENGTH = 300;
export const MAX_TITLE_LENGTH = 80;

/** Text as it is safe to show anywhere: in NFC, on one line, with no control or direction characters. */
export function tidy(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return text
    .replace(/[\s\u0085]+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/gu, "")
    .replace(/ {2,}/g, " ")
    .trim()
    .normalize();
}

export function tidyTitle(text: string): string {
  return [...tidy(text)].slice(0, MAX_TITLE_LENGTH).join("");
}

/** Why tidied text cannot be an entry, if it cannot. */
export function faultIn(word: string): { code: "no-letters" } | { code: "too-long"; most: number } | undefined {
  if (!/[a-z]/.test(word) && !/\p{L}/u.test(word)) return { code: "no-letters" };
  if (
    word.length > MAX_WORD_LENGTH &&
    (word.length > 4 * MAX_WORD_LENGTH ||
      characters(word, alphabetFor({ language: UNKNOWN_LANGUAGE })).length > MAX_WORD_LENGTH)
  ) {
    return { code: "too-long", most: MAX_WORD_LENGTH };
  }
  return undefined;
}

export interface WordList extends Written {
  id: string;
  title: string;
  entries: readonly Entry[];
  kind: "level" | "topic" | "own";
  showClues?: boolean;
  /** The clues' language, or `pictures`, where that is known. */
  cluesIn?: string;
  /** The one that its owner chose, for a game that has several. */
  picture?: string;
  /** For young readers: letters in lower case, and keys from a to z. */
  lowerCase?: boolean;
  alphabetical?: boolean;
  /** Where these are some of a list's words: the keys that the whole of it needs, so that they give none away. */
  extraKeys?: string[];
  /** Where they are missing, each is worked out when it is needed. */
  facts?: ListFacts;
}

/** What dealing must know of a user's list, which is slow to work out in some scripts. An array has an item for each entry. */
interface ListFacts {
  folded: string[];
  letters: number[];
  levels: Level[];
  /** By the game's name. */
  suits: Record<string, boolean[]>;
  extraKeys: string[];
  /** The same, for a game in which every marked letter has a key. */
  exactKeys: string[];
}

/** Narrows a list to some of its words. */
export interface WordChoice {
  level?: Level;
  length?: number;
}

const ANY_LENGTH: Bounds = [1, Number.POSITIVE_INFINITY];

const wordsOf = ({ entries }: WordList): string[] => entries.map(({ word }) => word);

const foldedWords = onceEach((list: WordList) => {
  const alphabet = alphabetFor(list);
  return new Set(list.facts?.folded ?? wordsOf(list).map((word) => fold(word, alphabet)));
});

/** A list's words as they are written, by the spelling that its puzzles hold. */
export const spellingsIn = onceEach(
  (list: WordList) => new Map(wordsOf(list).map((word) => [spellingOf(word, list.language), word])),
);

const extraKeysOf = onceEach(
  (list: WordList) =>
    list.facts?.extraKeys ?? (list.kind === "own" ? extraKeysFor(wordsOf(list), alphabetFor(list)) : []),
);

const exactKeysOf = onceEach(
  (list: WordList) =>
    list.facts?.exactKeys ??
    (list.kind === "own" ? extraKeysFor(wordsOf(list), alphabetFor({ ...list, accents: "exact" })) : []),
);

/** The keys that a list adds to its language's in a game. */
export function extraKeysIn(game: Pick<Game, "accents">, list: WordList): string[] {
  const own = game.accents ? exactKeysOf(list) : extraKeysOf(list);
  return list.extraKeys ? [...new Set([...list.extraKeys, ...own])] : own;
}

const poolsOf = onceEach(() => new Map<string, Entry[]>());

export function lexiconFor(packs: Packs, language: string, list?: WordList): Lexicon {
  // A level's words are in the dictionary already.
  return {
    ...packs.lexicon(language),
    inList: list && list.kind !== "level" ? (word) => foldedWords(list).has(word) : undefined,
  };
}

/** A word that is not built in has only its length to go by, and is not taken for easy where some words are known to be. */
function levelOf(word: string, alphabet: Alphabet, pack?: Pack): Level {
  const known = pack?.findAnswer(word)?.level;
  if (known) return known;
  const letters = keysOf(word, alphabet).length;
  if (letters > 6) return "hard";
  return letters > 4 || pack ? "medium" : "easy";
}

function lengthsFor(game: WordNeeds, list: WordList, { level, length }: WordChoice): Bounds {
  const [least, most] =
    list.kind === "own" ? ANY_LENGTH : (list.kind === "topic" && game.topicLengths) || game.builtInLengths;
  if (length) return [Math.max(least, length), Math.min(most, length)];
  if (level && game.levelLengths) return game.levelLengths[level];
  return (list.kind === "level" && game.usualLengths) || [least, most];
}

function select(packs: Packs, game: Game, list: WordList, choice: WordChoice): Entry[] {
  const { level, length } = choice;
  const { kind, language, facts } = list;
  const [pack, alphabet] = [packs.of(language), alphabetFor(list)];
  const lexicon = packs.lexicon(language);
  const [least, most] = lengthsFor(game, list, choice);
  const levelIsLength = game.levelLengths !== undefined;
  // Where a level means a length, the words of easier levels are fair too.
  const entries =
    pack && kind === "level" && levelIsLength && level
      ? LEVELS.slice(0, LEVELS.indexOf(level) + 1).flatMap((easier) => pack.levelList(easier).entries)
      : list.entries;
  const byLevel = level && kind !== "level" && !(levelIsLength && !length);
  // Words that are typed alike cannot share a puzzle, so only the first of them counts towards one.
  const seen = game.draws.some(({ count }) => count > 1) ? new Set<string>() : undefined;
  return entries.filter(({ word }, index) => {
    const letters = facts?.letters[index] ?? (kind === "own" ? keysOf(word, alphabet) : fold(word, alphabet)).length;
    if (letters < least || letters > most) return false;
    if (byLevel && (facts?.levels[index] ?? levelOf(word, alphabet, pack)) !== level) return false;
    // A level's word is letters alone, and suits every game that takes its length.
    if (kind === "level") return true;
    if (!(facts?.suits[game.name]?.[index] ?? game.suits(word, alphabet, lexicon))) return false;
    if (!seen) return true;
    const { size } = seen;
    return seen.add(facts?.folded[index] ?? fold(word, alphabet)).size > size;
  });
}

export function factsOf(packs: Packs, games: readonly Game[], list: WordList): ListFacts {
  const [language, alphabet] = [list.language, alphabetFor(list)];
  const lexicon = packs.lexicon(language);
  // Word by word, since a word that has just been split into letters is remembered.
  const words = wordsOf(list).map((word) => ({
    keys: keysOf(word, alphabet),
    level: levelOf(word, alphabet, packs.of(language)),
    suits: games.map((game) => game.suits(word, alphabet, lexicon)),
  }));
  return {
    folded: words.map(({ keys }) => keys.join("")),
    letters: words.map(({ keys }) => keys.length),
    levels: words.map(({ level }) => level),
    suits: Object.fromEntries(games.map(({ name }, at) => [name, words.map(({ suits }) => suits[at] === true)])),
    extraKeys: extraKeysOf(list),
    exactKeys: exactKeysOf(list),
  };
}

/** Whether a list can make one puzzle of a game. */
export function hasWordsFor(packs: Packs, game: Game, list: WordList): boolean {
  return game.draws.every(({ count, length }) => poolFor(packs, game, list, { length }).length >= count);
}

/** The entries of a list that a game may be dealt. */
export function poolFor(packs: Packs, game: Game, list: WordList, choice: WordChoice): Entry[] {
  const pools = poolsOf(list);
  const key = [game.name, choice.level, choice.length].join();
  const pool = pools.get(key) ?? select(packs, game, list, choice);
  pools.set(key, pool);
  return pool;
}

/** A list as a game is dealt it. A pile may be too small to deal from. */
export function deckFor<T extends GameTypes>(
  packs: Packs,
  game: Game<T>,
  list: WordList,
  settings: WordChoice & Pick<Setup, "withoutDictionary" | "intendedOnly"> & T["options"],
  random: Random,
): Deck<Entry> {
  const { language, accents, showClues } = list;
  const { level } = settings;
  const context = { ...lexiconFor(packs, language, list), random };
  const extraKeys = extraKeysIn(game, list);
  return {
    piles: game.draws.map(({ count, length = settings.length }) => {
      const pool = poolFor(packs, game, list, { level, length });
      return { count, cards: game.needsClue?.(settings) ? pool.filter(hasClue) : pool };
    }),
    wordOf: ({ word }) => spellingOf(word, language),
    deal: (entries) => game.deal({ ...settings, entries, language, accents, showClue: showClues, extraKeys }, context),
  };
}

/** Joins a week and a group in the title of one of a sheet's lists. */
export const BETWEEN_PARTS = " – ";
