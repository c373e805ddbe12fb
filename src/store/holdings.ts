import { sql } from "kysely";
import { prepared } from "./prepared.ts";
import type { Db } from "./store.ts";

/** How much one player has stored. */
export interface Holdings {
  lists: number;
  listBytes: number;
  challenges: number;
  rooms: number;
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
  const total = (table: "lists" | "challenges" | "rooms", each = sql`1`) =>
    sql<number>`(select coalesce(sum(${each}), 0) from ${sql.table(table)} where player_id = ${playerId})`;
  return db
    .selectNoFrom([
      total("lists").as("lists"),
      total("lists", sql`octet_length(entries)`).as("listBytes"),
      total("challenges").as("challenges"),
      total("rooms").as("rooms"),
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
