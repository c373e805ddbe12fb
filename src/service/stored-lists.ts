import { LRUCache } from "lru-cache";
import { version } from "../../package.json";
import type { WordList } from "../engine/lists.ts";
import { onceEach } from "../engine/once-each.ts";
import { GAME_NAMES } from "../games/rules.ts";
import type { Study, Suits } from "../jobs/lists.ts";
import { newPace, rest } from "../jobs/pace.ts";
import type { PackedList } from "../jobs/packed-list.ts";
import { findFacts, findListHead, findListRow, type ListHead, saveFacts } from "../store/lists.ts";
import type { Service } from "./service.ts";

// Reads a stored list back for play, with the facts that were worked out when it was saved.

/** Of JSON. In memory it takes a few times as much. */
const MAX_CACHED_CHARACTERS = 40_000_000;

/** Another version may judge words otherwise, and so works the facts out again. */
const rulesFor = (revision: number): string => [version, ...GAME_NAMES, revision].join(" ");

/**
 * A write of its own, as it is as large as the list's. It may fail: the facts are then worked out again when needed.
 * @package
 */
export async function keepStudy(
  { store }: Service,
  id: string,
  revision: number,
  { facts, suits }: Study,
): Promise<void> {
  const row = { list_id: id, rules: rulesFor(revision), suits: JSON.stringify(suits), words: facts };
  await rest();
  await store.write((db) => saveFacts(db, row)).catch(() => {});
  await rest();
}

export function describeList(head: ListHead): Omit<PackedList, "entries" | "size"> {
  return {
    id: head.id,
    title: head.title,
    language: head.language,
    accents: head.accents ?? undefined,
    kind: "own",
    showClues: head.show_clues === 1,
    lowerCase: head.lower_case === 1,
    alphabetical: head.alphabetical === 1,
    picture: head.picture ?? undefined,
  };
}

interface Loaded {
  list: WordList;
  suits: Suits;
  characters: number;
}

async function load(service: Service, id: string): Promise<Loaded | undefined> {
  const { store, jobs } = service;
  const pace = newPace();
  const row = await findListRow(store.db, id);
  if (!row) return undefined;
  await pace();
  const rules = rulesFor(row.revision);
  const [facts, suits] = [await findFacts(store.db, id, rules, "words"), await findFacts(store.db, id, rules, "suits")];
  const study =
    facts && suits
      ? { facts, suits: JSON.parse(suits) }
      : await jobs.run(`lists of ${row.player_id}`, "studyList", row);
  if (!facts) void keepStudy(service, id, row.revision, study);
  await pace();
  const entries = JSON.parse(row.entries);
  await pace();
  const list = { ...describeList(row), entries, facts: JSON.parse(study.facts) };
  await pace();
  return { list, suits: study.suits, characters: row.entries.length + study.facts.length };
}

/** A class that asks for one list at once has it read once. */
const cacheOf = onceEach(
  (service: Service) =>
    new LRUCache<string, Loaded, string>({
      maxSize: MAX_CACHED_CHARACTERS,
      sizeCalculation: ({ characters }) => characters,
      fetchMethod: (_key, _stale, { context: id }) => load(service, id),
      ignoreFetchAbort: true,
    }),
);

/** A form that is sent again can bring back the id of a deleted list, whose revisions then begin anew. */
const loaded = (service: Service, { id, created_at, revision }: ListHead): Promise<Loaded | undefined> =>
  cacheOf(service).fetch(`${id} ${created_at} ${revision}`, { context: id });

/** @package */
export async function storedList(service: Service, id: string): Promise<WordList | undefined> {
  const head = await findListHead(service.store.db, id);
  return head && (await loaded(service, head))?.list;
}

/** @package */
export async function storedSuits(service: Service, head: ListHead): Promise<Suits | undefined> {
  const saved = await findFacts(service.store.db, head.id, rulesFor(head.revision), "suits");
  return saved ? JSON.parse(saved) : (await loaded(service, head))?.suits;
}
