import { randomInt } from "node:crypto";
import type { Random } from "../engine/random.ts";
import { playerExists } from "../store/players.ts";
import type { Store } from "../store/store.ts";
import type { WordList } from "../words/list.ts";
import { RecentGames } from "./recent-games.ts";

/** What every use case works with. */
export interface Service {
  store: Store;
  now(): number;
  random: Random;
  /** Makes this installation's daily calendar its own. */
  dailyKey?: string;
  /** Lists read from this machine's files, which are played but not stored. */
  fileLists: Map<string, WordList>;
  /** Stored lists that were used lately, by id and revision. */
  cachedLists: Map<string, WordList>;
  recentGames: RecentGames;
  knownTokens: Map<string, { id: string; until: number }>;
}

export interface Player {
  id: string;
  /** Without one, any date that it is somewhere on Earth counts as the player's own. */
  timeZone?: string;
}

/** `Math.random` can be predicted from earlier deals. */
const secureRandom: Random = () => randomInt(2 ** 32) / 2 ** 32;

export function createService(store: Store, settings: Partial<Service> = {}): Service {
  return {
    store,
    now: Date.now,
    random: secureRandom,
    fileLists: new Map(),
    cachedLists: new Map(),
    recentGames: new RecentGames(),
    knownTokens: new Map(),
    ...settings,
  };
}

/** Throws unless the database answers. */
export async function checkDatabase({ store }: Service): Promise<void> {
  await playerExists(store.db, "");
}
