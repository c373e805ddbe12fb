import { prepared } from "./prepared.ts";
import type { Schema } from "./schema.ts";
import { type Db, unlessTaken } from "./store.ts";

export type ListRow = Schema["lists"];
export type ListContent = Pick<
  ListRow,
  "title" | "language" | "accents" | "show_clues" | "lower_case" | "alphabetical" | "picture" | "size" | "entries"
>;

/** Says whether it is new. */
export function insertList(db: Db, list: ListRow): Promise<boolean> {
  return unlessTaken(db.insertInto("lists").values(list));
}

export function findListRow(db: Db, id: string): Promise<ListRow | undefined> {
  return db.selectFrom("lists").selectAll().where("id", "=", id).executeTakeFirst();
}

/** All that can be known of a list without reading its words. */
export type ListHead = Omit<ListRow, "entries" | "batch">;

const selectHead = prepared((db, { id }: { id: string }) =>
  db
    .selectFrom("lists")
    .select([
      "id",
      "player_id",
      "key_hash",
      "title",
      "language",
      "accents",
      "show_clues",
      "lower_case",
      "alphabetical",
      "picture",
      "size",
      "revision",
      "created_at",
    ])
    .where("id", "=", id),
);

export async function findListHead(db: Db, id: string): Promise<ListHead | undefined> {
  return (await selectHead(db, { id })).rows[0];
}

/** Newest first. */
export function listsOf(db: Db, playerId: string): Promise<Pick<ListRow, "id" | "title" | "size" | "batch">[]> {
  return db
    .selectFrom("lists")
    .select(["id", "title", "size", "batch"])
    .where("player_id", "=", playerId)
    .orderBy("created_at", "desc")
    .execute();
}

/** Returns its new revision, unless it has gone or is no longer at `revision`. */
export async function updateList(
  db: Db,
  id: string,
  content: ListContent,
  revision?: number,
): Promise<number | undefined> {
  const row = await db
    .updateTable("lists")
    .set((current) => ({ ...content, revision: current("revision", "+", 1) }))
    .where("id", "=", id)
    .$if(revision !== undefined, (update) => update.where("revision", "=", revision ?? 0))
    .returning("revision")
    .executeTakeFirst();
  return row?.revision;
}

export async function setListKey(db: Db, id: string, hash: string): Promise<void> {
  await db.updateTable("lists").set({ key_hash: hash }).where("id", "=", id).execute();
}

export async function saveFacts(db: Db, facts: Schema["list_facts"]): Promise<void> {
  await db.deleteFrom("list_facts").where("list_id", "=", facts.list_id).execute();
  await unlessTaken(db.insertInto("list_facts").values(facts));
}

/** Nothing, unless they were worked out for these rules. */
export async function findFacts(
  db: Db,
  id: string,
  rules: string,
  part: "suits" | "words",
): Promise<string | undefined> {
  const row = await db
    .selectFrom("list_facts")
    .select(part)
    .where("list_id", "=", id)
    .where("rules", "=", rules)
    .executeTakeFirst();
  return row?.[part];
}

export async function deleteList(db: Db, id: string): Promise<void> {
  await db.deleteFrom("lists").where("id", "=", id).execute();
}
