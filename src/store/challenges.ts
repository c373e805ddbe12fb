import type { Schema } from "./schema.ts";
import type { Db } from "./store.ts";

export type ChallengeRow = Schema["challenges"];

export async function insertChallenge(db: Db, challenge: ChallengeRow): Promise<void> {
  await db.insertInto("challenges").values(challenge).execute();
}

export function findChallenge(db: Db, id: string): Promise<ChallengeRow | undefined> {
  return db.selectFrom("challenges").selectAll().where("id", "=", id).executeTakeFirst();
}

/** Newest first. */
export function challengesBy(db: Db, playerId: string): Promise<ChallengeRow[]> {
  return db
    .selectFrom("challenges")
    .selectAll()
    .where("player_id", "=", playerId)
    .orderBy("created_at", "desc")
    .execute();
}

export async function deleteChallenge(db: Db, id: string): Promise<void> {
  await db.deleteFrom("challenges").where("id", "=", id).execute();
}
