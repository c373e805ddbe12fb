import { Problem } from "../codes.ts";
import { hasWordsFor, tidy, type WordList } from "../engine/lists.ts";
import { GAME_NAMES, type GameName, gameNamed } from "../games/rules.ts";
import { parseLanguage } from "../import/language.ts";
import {
  deleteList,
  findListHead,
  findListRow,
  insertList,
  type ListContent,
  listsOf,
  updateList,
} from "../store/lists.ts";
import { hashSecret, newSecret, randomId } from "./ids.ts";
import type { Player, Service } from "./service.ts";

export const MAX_LISTS = 100;
export const MAX_TITLE_LENGTH = 80;

async function storedList({ store, cachedLists }: Service, id: string): Promise<WordList | undefined> {
  const head = await findListHead(store.db, id);
  const cached = head && cachedLists.get(`${id} ${head.revision}`);
  const row = head && !cached && (await findListRow(store.db, id));
  if (!row) return cached;
  const { title, language, picture } = row;
  const list: WordList = {
    id,
    title,
    language,
    kind: "own",
    showClues: row.show_clues === 1,
    picture: picture ?? undefined,
    entries: JSON.parse(row.entries),
  };
  cachedLists.set(`${id} ${row.revision}`, list);
  return list;
}

/**
 * A list to deal from. Its entries are answers, so the linter keeps this from the fronts.
 * @package
 */
export async function findList(service: Service, id: string | undefined): Promise<WordList | undefined> {
  if (id === undefined) return undefined;
  return service.packs.usual.list(id) ?? service.fileLists.get(id) ?? storedList(service, id);
}

/** @package */
export async function requireList(service: Service, id: string): Promise<WordList> {
  const list = await findList(service, id);
  if (!list) throw new Problem({ code: "not-found", thing: "list" });
  return list;
}

/** What anyone who can play a list may know of it. */
export type ListSummary = Pick<WordList, "id" | "title" | "kind" | "picture"> & { size: number };

function summaryOf({ id, title, kind, picture, entries }: WordList): ListSummary {
  return { id, title, kind, picture, size: entries.length };
}

export async function listSummary(service: Service, id: string): Promise<ListSummary | undefined> {
  const list = await findList(service, id);
  return list && summaryOf(list);
}

/** A list's summary, with the games that it has the words for. */
export async function listToPlay(service: Service, id: string): Promise<ListSummary & { games: GameName[] }> {
  const list = await requireList(service, id);
  return { ...summaryOf(list), games: GAME_NAMES.filter((game) => hasWordsFor(service.packs, gameNamed(game), list)) };
}

export type ListDraft = Omit<WordList, "id" | "kind">;

/** Someone who may be a list's owner, or may hold the key of its edit link. */
export interface Editor extends Player {
  key?: string;
}

function contentOf({ title, language, entries, showClues, picture }: ListDraft): ListContent {
  return {
    title: [...tidy(title)].slice(0, MAX_TITLE_LENGTH).join(""),
    language: parseLanguage(language),
    show_clues: Number(showClues === true),
    picture: picture ?? null,
    size: entries.length,
    entries: JSON.stringify(entries),
  };
}

export function ownLists({ store }: Service, player: Player): Promise<{ id: string; title: string; size: number }[]> {
  return listsOf(store.db, player.id);
}

/** The key is stored only as a hash, so this is the one chance to see it. */
export async function createList(
  { store, now }: Service,
  player: Player,
  draft: ListDraft,
): Promise<{ id: string; key: string }> {
  const [id, key] = [randomId(12), newSecret()];
  const row = {
    id,
    player_id: player.id,
    key_hash: hashSecret(key),
    revision: 0,
    created_at: now(),
    ...contentOf(draft),
  };
  await store.write(async (db) => {
    if ((await listsOf(db, player.id)).length >= MAX_LISTS)
      throw new Problem({ code: "too-many", things: "lists", most: MAX_LISTS });
    await insertList(db, row);
  });
  return { id, key };
}

/** Says whether the editor's key is the list's. To anyone with no right to it, a list does not exist. */
export async function checkEditor({ store }: Service, editor: Editor, id: string): Promise<boolean> {
  const head = await findListHead(store.db, id);
  const hasKey = editor.key !== undefined && hashSecret(editor.key) === head?.key_hash;
  if (!hasKey && head?.player_id !== editor.id) throw new Problem({ code: "not-found", thing: "list" });
  return hasKey;
}

/** A list whose words this person may see: a built-in one, or their own. */
export async function readableList(service: Service, editor: Editor, id: string): Promise<WordList> {
  if (!service.packs.usual.list(id)) await checkEditor(service, editor, id);
  return requireList(service, id);
}

export async function editList(service: Service, editor: Editor, id: string, draft: ListDraft): Promise<void> {
  await checkEditor(service, editor, id);
  const content = contentOf(draft);
  await service.store.write((db) => updateList(db, id, content));
}

/** The old edit link stops working. */
export async function renewListKey(service: Service, editor: Editor, id: string): Promise<string> {
  await checkEditor(service, editor, id);
  const key = newSecret();
  await service.store.write((db) => updateList(db, id, { key_hash: hashSecret(key) }));
  return key;
}

/** Games under way hold their own word, and so carry on. */
export async function removeList(service: Service, editor: Editor, id: string): Promise<void> {
  await checkEditor(service, editor, id);
  await service.store.write((db) => deleteList(db, id));
}
