import { sql } from "kysely";
import { countDeleted, type Db } from "./store.ts";

// Each of these deletes one small batch, so that moves are not kept waiting, and says how many rows went.

export function deleteOldRooms(db: Db, before: number): Promise<number> {
  const old = db.selectFrom("rooms").select("code").where("created_at", "<", before).limit(1);
  return countDeleted(db.deleteFrom("rooms").where("code", "in", old));
}

/** Homework stays, or a pupil could leave a word and be dealt it afresh. */
export function deleteAbandonedGames(db: Db, before: number): Promise<number> {
  // As a literal, so that the partial index can serve.
  const old = db
    .selectFrom("games")
    .select("id")
    .where("status", "=", sql.lit("playing"))
    .where("created_at", "<", before)
    .where("assignment_id", "is", null)
    .limit(500);
  return countDeleted(db.deleteFrom("games").where("id", "in", old));
}

export function deleteExpiredTransfers(db: Db, now: number): Promise<number> {
  return countDeleted(db.deleteFrom("transfers").where("expires_at", "<", now));
}

export async function playersAfter(db: Db, id: string, createdBefore: number): Promise<string[]> {
  const rows = await db
    .selectFrom("players")
    .select("id")
    .where("id", ">", id)
    .where("created_at", "<", createdBefore)
    .orderBy("id")
    .limit(200)
    .execute();
  return rows.map((row) => row.id);
}

/** Of these players, deletes those who keep no list or class, are in no room or class, and have begun nothing since `idleSince`. */
export function deleteIdlePlayers(db: Db, ids: string[], idleSince: number): Promise<number> {
  const hasNo = (table: "games" | "challenges" | "lists" | "rooms" | "classes" | "members", since?: number) =>
    sql<boolean>`not exists (select 1 from ${sql.table(table)} where player_id = players.id ${since ? sql`and created_at >= ${since}` : sql``})`;
  const conditions = [
    hasNo("lists"),
    hasNo("rooms"),
    hasNo("classes"),
    sql<boolean>`not exists (select 1 from pupils where id = players.id)`,
    hasNo("members"),
    sql<boolean>`not exists (select 1 from members where kept_for = players.id)`,
    hasNo("games", idleSince),
    hasNo("challenges", idleSince),
  ];
  return countDeleted(
    db
      .deleteFrom("players")
      .where("id", "in", ids)
      .where((where) => where.and(conditions)),
  );
}
