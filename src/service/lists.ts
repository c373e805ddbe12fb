import { isDeepStrictEqual } from "node:util";
import { Problem } from "../codes.ts";
import { builtInId, partsOfId } from "../engine/list-ids.ts";
import { hasWordsFor, tidyTitle, type WordList } from "../engine/lists.ts";
import { GAME_NAMES, type GameName, gameNamed } from "../games/rules.ts";
import { parseLanguage } from "../import/language.ts";
import type { Study, Suits } from "../jobs/lists.ts";
import { type PackedList, packed } from "../jobs/packed-list.ts";
import {
  deleteList,
  findListHead,
  findListRow,
  insertList,
  type ListContent,
  type ListHead,
  type ListRow,
  listsOf,
  setListKey,
  updateList,
} from "../store/lists.ts";
import { hashSecret, idFrom, newSecret } from "./ids.ts";
import { withinLimits } from "./limits.ts";
import type { Player, Service } from "./service.ts";
import { describeList, keepStudy, storedList, storedSuits } from "./stored-lists.ts";

const KEY_LENGTH = 32;

const noSuchList = (): Problem => new Problem({ code: "not-found", thing: "list" });

function unstoredList({ packs, fileLists }: Service, id: string): WordList | undefined {
  return packs.list(id) ?? fileLists.get(id);
}

/**
 * A list to deal from. Its entries are answers, so the linter keeps this from the fronts.
 * @package
 */
export async function findList(service: Service, id: string | undefined): Promise<WordList | undefined> {
  if (id === undefined) return undefined;
  return unstoredList(service, id) ?? storedList(service, id);
}

/** @package */
export async function requireList(service: Service, id: string): Promise<WordList> {
  const list = await findList(service, id);
  if (!list) throw noSuchList();
  return list;
}

/** The id of a list with other clues, if it is a topic that has them. */
export function listWithClues({ packs }: Service, id: string, clues?: string): string {
  return (clues && packs.list(builtInId({ ...partsOfId(id), clues }))?.id) || id;
}

/** What anyone who can play a list may know of it. */
export type ListSummary = Omit<PackedList, "entries">;

const summaryOf = (head: ListHead): ListSummary => ({ ...describeList(head), size: head.size });

const unstoredSummaryOf = ({ entries, ...list }: WordList): ListSummary => ({ ...list, size: entries.length });

export async function listSummary(service: Service, id: string): Promise<ListSummary | undefined> {
  const list = unstoredList(service, id);
  if (list) return unstoredSummaryOf(list);
  const head = await findListHead(service.store.db, id);
  return head && summaryOf(head);
}

/** A list's summary, with the games that it has the words for. */
export async function listToPlay(service: Service, id: string): Promise<ListSummary & { games: GameName[] }> {
  const list = unstoredList(service, id);
  if (list) {
    const games = GAME_NAMES.filter((game) => hasWordsFor(service.packs, gameNamed(game), list));
    return { ...unstoredSummaryOf(list), games };
  }
  const head = await findListHead(service.store.db, id);
  const suits = head && (await storedSuits(service, head));
  if (!suits) throw noSuchList();
  return { ...summaryOf(head), games: GAME_NAMES.filter((game) => suits[game].playable) };
}

export type NewList = Omit<PackedList, "id" | "kind">;

/** Someone who may be a list's owner, or may hold the key of its edit link. */
export interface Editor extends Player {
  key?: string;
}

function contentOf({ title, language, accents, entries, size, picture, ...flags }: NewList): ListContent {
  return {
    title: tidyTitle(title),
    language: parseLanguage(language),
    accents: accents ?? null,
    show_clues: Number(flags.showClues === true),
    lower_case: Number(flags.lowerCase === true),
    alphabetical: Number(flags.alphabetical === true),
    picture: picture ?? null,
    size,
    entries,
  };
}

export type OwnList = Pick<ListRow, "id" | "title" | "size" | "batch">;

export function ownLists({ store }: Service, player: Player): Promise<OwnList[]> {
  return listsOf(store.db, player.id);
}

/**
 * Saves all or none. A key is stored only as a hash, so this is the one chance to see it. The same drafts with the same
 * secret `ticket` are the same lists, however often they are sent.
 */
export async function createLists(
  service: Service,
  player: Player,
  drafts: NewList[],
  ticket = newSecret(),
): Promise<{ id: string; key: string }[]> {
  const { store, jobs, now } = service;
  const lists: { key: string; row: ListRow; study: Study }[] = [];
  const time = now();
  for (const [index, draft] of drafts.entries()) {
    const content = contentOf(draft);
    const study = await jobs.run(player.id, "studyList", content);
    const key = hashSecret([ticket, index, ...Object.values(content)].join("\n")).slice(0, KEY_LENGTH);
    // The newest is listed first, and a term reads from its first week.
    const own = { id: idFrom(key, 12), player_id: player.id, key_hash: hashSecret(key), created_at: time - index };
    const batch = drafts.length > 1 ? (lists[0]?.row.id ?? own.id) : null;
    lists.push({ key, study, row: { ...own, batch, revision: 0, ...content } });
  }
  const added = await store.write((db) =>
    withinLimits(db, [player.id], async () => {
      const fresh: typeof lists = [];
      for (const list of lists) if (await insertList(db, list.row)) fresh.push(list);
      return fresh;
    }),
  );
  for (const { row, study } of added) await keepStudy(service, row.id, row.revision, study);
  return lists.map(({ row, key }) => ({ id: row.id, key }));
}

export async function createList(
  service: Service,
  player: Player,
  draft: NewList,
): Promise<{ id: string; key: string }> {
  return (await createLists(service, player, [draft]))[0] as { id: string; key: string };
}

const holdsKey = ({ key }: Editor, head: ListHead): boolean => key !== undefined && hashSecret(key) === head.key_hash;

/** To anyone with no right to it, a list does not exist. */
async function requireEditable({ store }: Service, editor: Editor, id: string): Promise<ListHead> {
  const head = await findListHead(store.db, id);
  if (!head || !(head.player_id === editor.id || holdsKey(editor, head))) throw noSuchList();
  return head;
}

/** How often a list has been edited. */
export async function listRevision(service: Service, editor: Editor, id: string): Promise<number> {
  return (await requireEditable(service, editor, id)).revision;
}

/** Refuses someone who may not see a list's words. A built-in one is open to all. */
export async function checkReader(service: Service, editor: Editor, id: string): Promise<void> {
  if (!service.packs.list(id)) await requireEditable(service, editor, id);
}

/** What a list's editor may know without reading its words. `hasKey` says whether their key is the list's. */
export async function listToManage(
  service: Service,
  editor: Editor,
  id: string,
): Promise<ListSummary & { suits: Suits; hasKey: boolean }> {
  const head = await requireEditable(service, editor, id);
  const suits = await storedSuits(service, head);
  if (!suits) throw noSuchList();
  return { ...summaryOf(head), suits, hasKey: holdsKey(editor, head) };
}

/** A list whose words this person may see. A built-in one comes sorted. */
export async function readableList(service: Service, editor: Editor, id: string): Promise<PackedList> {
  await checkReader(service, editor, id);
  const builtIn = service.packs.list(id);
  if (builtIn) return packed({ ...builtIn, entries: builtIn.entries.toSorted((a, b) => (a.word < b.word ? -1 : 1)) });
  const row = await findListRow(service.store.db, id);
  if (!row) throw noSuchList();
  return { ...summaryOf(row), entries: row.entries };
}

/** Refuses a draft that was made from an older revision than the list's, unless it would change nothing. */
export async function editList(
  service: Service,
  editor: Editor,
  id: string,
  draft: NewList,
  madeFrom?: number,
): Promise<void> {
  const { store, jobs } = service;
  const { player_id: owner } = await requireEditable(service, editor, id);
  const content = contentOf(draft);
  const study = await jobs.run(owner, "studyList", content);
  const revision = await store.write((db) => withinLimits(db, [owner], () => updateList(db, id, content, madeFrom)));
  if (revision !== undefined) return keepStudy(service, id, revision, study);
  const saved = await findListRow(store.db, id);
  if (!saved) throw noSuchList();
  if (!isDeepStrictEqual(saved, { ...saved, ...content })) throw new Problem({ code: "stale-list" });
}

/** The old edit link stops working. */
export async function renewListKey(service: Service, editor: Editor, id: string): Promise<string> {
  await requireEditable(service, editor, id);
  const key = newSecret();
  await service.store.write((db) => setListKey(db, id, hashSecret(key)));
  return key;
}

/** Games under way hold their own word, and so carry on. */
export async function removeList(service: Service, editor: Editor, id: string): Promise<void> {
  await requireEditable(service, editor, id);
  await service.store.write((db) => deleteList(db, id));
}

/** Deletes the player's lists that were saved together. */
export async function removeBatch({ store }: Service, player: Player, batch: string): Promise<void> {
  await store.write(async (db) => {
    for (const list of await listsOf(db, player.id)) if (list.batch === batch) await deleteList(db, list.id);
  });
}
