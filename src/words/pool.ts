import { fold, isPlainWord, lettersOf } from "../engine/alphabet.ts";
import type { Game, Range } from "../engine/game.ts";
import type { GameName } from "../engine/games.ts";
import { type Entry, LEVELS, type Level, type Options } from "../engine/types.ts";
import { gameTitle } from "../messages/play.ts";
import { problem } from "../messages/problem.ts";
import { onceEach } from "../once-each.ts";
import { findAnswer, levelList } from "./built-in.ts";
import { isEnglish, type WordList } from "./list.ts";

const ANY_LENGTH: Range = [1, Number.POSITIVE_INFINITY];
const poolsOf = onceEach(() => new Map<string, Entry[]>());

function letterCount(word: string, language: string): number {
  return isPlainWord(word) ? word.length : lettersOf(word, language).length;
}

/** A word that is not built in has only its length to go by, and in English is not taken for easy. */
function levelOf(word: string, language: string): Level {
  const known = isEnglish(language) ? findAnswer(fold(word, language))?.level : undefined;
  if (known) return known;
  const letters = letterCount(word, language);
  if (letters > 6) return "hard";
  return letters > 4 || isEnglish(language) ? "medium" : "easy";
}

function lengthsFor({ rules }: Game, list: WordList, level?: Level, length?: number): Range {
  const [least, most] = list.kind === "own" ? ANY_LENGTH : rules.builtInLengths;
  if (length) return [Math.max(least, length), Math.min(most, length)];
  if (level && rules.levelLengths) return rules.levelLengths[level];
  return (list.kind === "level" && rules.usualLengths) || [least, most];
}

function select(game: Game, list: WordList, level?: Level, length?: number): Entry[] {
  const [least, most] = lengthsFor(game, list, level, length);
  const levelIsLength = game.rules.levelLengths !== undefined;
  // Where a level means a length, the words of easier levels are fair too.
  const entries =
    list.kind === "level" && levelIsLength && level
      ? ([] as Entry[]).concat(...LEVELS.slice(0, LEVELS.indexOf(level) + 1).map((easier) => levelList(easier).entries))
      : list.entries;
  const byLevel = level && list.kind !== "level" && !(levelIsLength && !length);
  return entries.filter(({ word }) => {
    const letters = list.kind === "own" ? letterCount(word, list.language) : word.length;
    if (letters < least || letters > most) return false;
    if (byLevel && levelOf(word, list.language) !== level) return false;
    // Every built-in word of the right length suits; testing that at each start would be slow.
    return list.kind !== "own" || game.rules.suits(word, list.language);
  });
}

/** The entries that a game may deal from a list. Never empty: a choice that leaves none is refused. */
export function poolFor(game: Game<GameName>, list: WordList, { level, length }: Options): Entry[] {
  const pools = poolsOf(list);
  const key = [game.name, level, length].join();
  const pool = pools.get(key) ?? select(game, list, level, length);
  if (pool.length > 0) {
    pools.set(key, pool);
    return pool;
  }
  const wanted = [level, length && `${length}-letter`, "word"].filter(Boolean).join(" ");
  const [least, most] = game.rules.builtInLengths;
  const where = list.kind === "level" ? "The built-in list" : `The list “${list.title}”`;
  const advice = list.kind === "level" ? ` Its words have ${least} to ${most} letters.` : "";
  throw problem("no-playable-word", `${where} has no ${wanted} that suits ${gameTitle(game.name)}.${advice}`);
}
