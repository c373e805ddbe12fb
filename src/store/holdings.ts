import { sql } from "kysely";
import { prepared } from "./prepared.ts";
import type { Db } from "./store.ts";

/** How much one player has stored. */
export interface Holdings {
  lists: number;
  /** With the copies that assignments keep. */
  listBytes: number;
  challenges: number;
  rooms: number;
  classes: number;
  playBytes: number;
}

/** Keeps every other transaction that asks this waiting, so that two cannot each take the last of a limit. */
export async function lockHoldings(db: Db, playerId: string): Promise<void> {
  await db
    .updateTable("players")
    .set((row) => ({ play_bytes: row.ref("play_bytes") }))
    .where("id", "=", playerId)
    .execute();
}

export async function holdingsOf(db: Db, playerId: string): Promise<Holdings> {
  const total = (table: "lists" | "challenges" | "rooms" | "classes", each = sql`1`) =>
    sql<number>`(select coalesce(sum(${each}), 0) from ${sql.table(table)} where player_id = ${playerId})`;
  const assigned = sql<number>`(select coalesce(sum(octet_length(list) + octet_length(left_out)), 0)
    from assignments join classes on classes.id = class_id where player_id = ${playerId} and pupil_id is null)`;
  return db
    .selectNoFrom([
      total("lists").as("lists"),
      sql<number>`${total("lists", sql`octet_length(entries)`)} + ${assigned}`.as("listBytes"),
      total("challenges").as("challenges"),
      total("rooms").as("rooms"),
      total("classes").as("classes"),
      sql<number>`coalesce((select play_bytes from players where id = ${playerId}), 0)`.as("playBytes"),
    ])
    .executeTakeFirstOrThrow();
}

const addToPlayBytes = prepared((db, { id, bytes }: { id: string; bytes: number }) =>
  db
    .updateTable("players")
    .set((row) => ({ play_bytes: row("play_bytes", "+", bytes) }))
    .where("id", "=", id)
    .returning("play_bytes"),
);

/** Returns the player's new total. */
export async function addPlayBytes(db: Db, id: string, bytes: number): Promise<number> {
  return (await addToPlayBytes(db, { id, bytes })).rows[0]?.play_bytes ?? 0;
}
