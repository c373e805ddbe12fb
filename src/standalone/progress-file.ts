import { isWhole, type KeptGame } from "../browser/journal.ts";
import { forget } from "../browser/storage.ts";
import { ORDERED_ID } from "../dealing/ordered-ids.ts";
import { byPrecedence, gameView, type SlotRecord } from "../dealing/records.ts";
import { isDate } from "../engine/daily.ts";
import { STATUSES } from "../engine/game.ts";
import { GAME_NAMES } from "../games/rules.ts";
import { keepLinked, linkedLists } from "./list-link.ts";
import type { DevicePreferences } from "./progress.ts";
import { progress } from "./visit.ts";

/** Files are kept for good, so it may only gain fields. */
interface ProgressFile {
  wordnook: 1;
  preferences: DevicePreferences;
  /** As their links hold them. */
  lists: string[];
  games: KeptGame[];
}

export function progressFile(): string {
  const lists = linkedLists().flatMap(({ link }) => link ?? []);
  const file: ProgressFile = { wordnook: 1, preferences: progress.preferences, lists, games: progress.all() };
  return JSON.stringify(file);
}

/** It may throw instead of saying no. */
function isSound(game: KeptGame): boolean {
  return (
    ORDERED_ID.test(game.id) &&
    GAME_NAMES.includes(game.game) &&
    STATUSES.includes(game.status) &&
    typeof game.word === "string" &&
    (game.settings.daily === undefined ? !game.slot : isDate(game.settings.daily)) &&
    (isWhole(game) ? gameView(game).status === game.status : game.status !== "playing")
  );
}

/** Nothing, unless all of it can be read. */
export function readProgress(text: string): ProgressFile | undefined {
  try {
    const file: ProgressFile = JSON.parse(text);
    const isFile =
      file.wordnook === 1 && file.preferences.changed && file.lists.every((link) => typeof link === "string");
    const { words = "", interface: spoken = "" } = file.preferences;
    return isFile && typeof words === "string" && typeof spoken === "string" && file.games.every(isSound)
      ? file
      : undefined;
  } catch {
    return undefined;
  }
}

const asRecord = (game: KeptGame): SlotRecord => ({ ...game, moves: game.state?.moves.length ?? 0 });

/** Joins a file's games to those that are here, and says how many it gained, and whether all will outlast the page. */
export function restore({ preferences, lists, games }: ProgressFile): { gained: number; isStored: boolean } {
  const here = new Map(progress.all().map((game) => [game.slot ?? game.id, game]));
  const ids = new Set([...here.values()].map(({ id }) => id));
  // Two runs cannot be made one, as each may have had the same word. A file of this browser's own run goes on with it.
  const ownRuns = new Set(games.filter(({ id }) => ids.has(id)).map(({ run }) => run));
  const otherRuns = new Set([...here.values()].map(({ run }) => run).filter((run) => !ownRuns.has(run)));
  let [gained, isStored] = [0, true];
  for (const game of games) {
    const own = here.get(game.slot ?? game.id);
    if (own && byPrecedence(asRecord(own), asRecord(game)) <= 0) continue;
    if (own) forget(progress.prefix + own.id);
    here.set(game.slot ?? game.id, game);
    isStored = progress.put(otherRuns.has(game.run) ? { ...game, run: undefined } : game) && isStored;
    gained++;
  }
  for (const link of lists) keepLinked(link);
  // Those that were chosen on this device stay.
  if (Object.keys(progress.preferences.changed).length === 0)
    progress.savePreferences({ ...preferences, timeZone: undefined });
  return { gained, isStored };
}
