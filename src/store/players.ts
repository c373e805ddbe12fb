import { sql } from "kysely";
import { prepared } from "./prepared.ts";
import type { Schema } from "./schema.ts";
import { type Db, unlessTaken } from "./store.ts";

export async function insertPlayer(db: Db, id: string, now: number): Promise<void> {
  await unlessTaken(db.insertInto("players").values({ id, created_at: now }));
}

export async function playerExists(db: Db, id: string): Promise<boolean> {
  return (await db.selectFrom("players").select("id").where("id", "=", id).executeTakeFirst()) !== undefined;
}

export async function insertToken(db: Db, hash: string, playerId: string): Promise<void> {
  await unlessTaken(db.insertInto("tokens").values({ hash, player_id: playerId }));
}

export async function deleteTokens(db: Db, match: Partial<Schema["tokens"]>): Promise<void> {
  await db
    .deleteFrom("tokens")
    .where((where) => where.and(match))
    .execute();
}

const selectToken = prepared((db, { hash }: { hash: string }) =>
  db
    .selectFrom("tokens")
    .leftJoin("pupils", "pupils.id", "player_id")
    .select(["player_id", "class_id"])
    .where("hash", "=", hash),
);

export async function holderOfToken(
  db: Db,
  hash: string,
): Promise<{ player_id: string; class_id: string | null } | undefined> {
  return (await selectToken(db, { hash })).rows[0];
}

/** Everything that is theirs goes with them. */
export async function deletePlayer(db: Db, id: string): Promise<void> {
  await db.deleteFrom("players").where("id", "=", id).execute();
}

export function findTransfer(db: Db, playerId: string): Promise<Schema["transfers"] | undefined> {
  return db.selectFrom("transfers").selectAll().where("player_id", "=", playerId).executeTakeFirst();
}

/** A player has one code at a time. */
export async function saveTransfer(db: Db, playerId: string, hash: string, expiresAt: number): Promise<void> {
  await db
    .insertInto("transfers")
    .values({ player_id: playerId, hash, expires_at: expiresAt })
    .onConflict((conflict) => conflict.column("player_id").doUpdateSet({ hash, expires_at: expiresAt }))
    .execute();
}

/** Uses a code up, and returns whose it was. */
export async function takeTransfer(db: Db, hash: string, now: number): Promise<string | undefined> {
  const row = await db
    .deleteFrom("transfers")
    .where("hash", "=", hash)
    .where("expires_at", ">", now)
    .returning("player_id")
    .executeTakeFirst();
  return row?.player_id;
}

/** Gives all that one player has to another, and deletes the first. They must have no slot and no room in common. */
export async function mergePlayers(db: Db, from: string, into: string): Promise<void> {
  // Two runs cannot be made one, as each may have had the same word.
  const runs = db.selectFrom("games").select("run").where("player_id", "=", into).where("run", "is not", null);
  await db.updateTable("games").set({ run: null }).where("player_id", "=", from).where("run", "in", runs).execute();

  for (const table of ["games", "challenges", "lists", "rooms", "classes", "members", "tokens"] as const) {
    await db.updateTable(table).set({ player_id: into }).where("player_id", "=", from).execute();
  }
  await db.updateTable("members").set({ kept_for: into }).where("kept_for", "=", from).execute();
  const played = db.selectFrom("players").select("play_bytes").where("id", "=", from);
  await db
    .updateTable("players")
    .set({ play_bytes: sql`play_bytes + coalesce(${played}, 0)` })
    .where("id", "=", into)
    .execute();
  await deletePlayer(db, from);
}
