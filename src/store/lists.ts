import type { Schema } from "./schema.ts";
import type { Db } from "./store.ts";

export type ListRow = Schema["lists"];
export type ListContent = Pick<ListRow, "title" | "language" | "show_clues" | "picture" | "size" | "entries">;

export async function insertList(db: Db, list: ListRow): Promise<void> {
  await db.insertInto("lists").values(list).execute();
}

export function findListRow(db: Db, id: string): Promise<ListRow | undefined> {
  return db.selectFrom("lists").selectAll().where("id", "=", id).executeTakeFirst();
}

/** All that can be known of a list without reading its words. */
export function findListHead(
  db: Db,
  id: string,
): Promise<Pick<ListRow, "player_id" | "key_hash" | "revision"> | undefined> {
  return db.selectFrom("lists").select(["player_id", "key_hash", "revision"]).where("id", "=", id).executeTakeFirst();
}

/** Newest first. */
export function listsOf(db: Db, playerId: string): Promise<Pick<ListRow, "id" | "title" | "size">[]> {
  return db
    .selectFrom("lists")
    .select(["id", "title", "size"])
    .where("player_id", "=", playerId)
    .orderBy("created_at", "desc")
    .execute();
}

export async function updateList(db: Db, id: string, change: ListContent | Pick<ListRow, "key_hash">): Promise<void> {
  await db
    .updateTable("lists")
    .set((current) => ({ ...change, revision: current("revision", "+", 1) }))
    .where("id", "=", id)
    .execute();
}

export async function deleteList(db: Db, id: string): Promise<void> {
  await db.deleteFrom("lists").where("id", "=", id).execute();
}
