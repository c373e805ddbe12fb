import { randomInt } from "node:crypto";
import type { WordList } from "../engine/lists.ts";
import type { Packs } from "../engine/packs.ts";
import type { Random } from "../engine/random.ts";
import { JobPool } from "../jobs/pool.ts";
import { PACKS } from "../languages/installed.ts";
import { installationId, markChecked } from "../store/installation.ts";
import { openStore } from "../store/open.ts";
import type { Store } from "../store/store.ts";

export { databaseProblem } from "../store/open.ts";

/** What every use case works with. */
export interface Service {
  store: Store;
  now(): number;
  random: Random;
  packs: Packs;
  /** Makes this installation's daily calendar its own. */
  dailyKey?: string;
  /** Lists read from this machine's files, which are played but not stored. */
  fileLists: Map<string, WordList>;
  jobs: JobPool;
}

export interface Player {
  id: string;
  /** Without one, any date that it is somewhere on Earth counts as the player's own. */
  timeZone?: string;
  /** Whose dailies and statistics they see, and whose words they are dealt unless they ask. Without one, English. */
  language?: string;
  /** Where they are a pupil. */
  classId?: string;
}

export const TERMINAL_PLAYER = "terminal";

/** `Math.random` can be predicted from earlier deals. */
const secureRandom: Random = () => randomInt(2 ** 32) / 2 ** 32;

export function createService(store: Store, settings: Partial<Service> = {}): Service {
  return {
    store,
    now: Date.now,
    random: secureRandom,
    packs: PACKS,
    fileLists: new Map(),
    jobs: new JobPool(),
    ...settings,
  };
}

/** A service on a database, which is created or upgraded as needed. */
export async function openService(location: string | undefined, settings: Partial<Service>): Promise<Service> {
  return createService(await openStore(location), settings);
}

export async function closeService({ store, jobs }: Service): Promise<void> {
  await jobs.close();
  await store.close();
}

export function installationOf({ store }: Service): Promise<string> {
  return installationId(store.db);
}

const checksUnderWay = new WeakMap<Store, Promise<void>>();

/** Throws unless the database takes a write. Anyone may ask, so those who ask together share one. */
export function checkDatabase({ store }: Service): Promise<void> {
  const check = checksUnderWay.get(store) ?? store.write(markChecked).finally(() => checksUnderWay.delete(store));
  checksUnderWay.set(store, check);
  return check;
}
