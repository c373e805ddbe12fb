import { problem } from "../messages/problem.ts";
import { findListHead, findListRow } from "../store/lists.ts";
import { builtInList } from "../words/built-in.ts";
import type { WordList } from "../words/list.ts";
import type { Service } from "./service.ts";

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

/** A list to deal from. Its entries must not be sent to a player. */
export async function findList(service: Service, id: string | undefined): Promise<WordList | undefined> {
  if (id === undefined) return undefined;
  return builtInList(id) ?? service.fileLists.get(id) ?? storedList(service, id);
}

export async function requireList(service: Service, id: string): Promise<WordList> {
  const list = await findList(service, id);
  if (!list) throw problem("not-found", "list");
  return list;
}
