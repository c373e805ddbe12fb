import { prepared } from "./prepared.ts";
import type { Db } from "./store.ts";
import { unlessTaken } from "./store.ts";

export async function insertPlayer(db: Db, id: string, now: number): Promise<void> {
  await unlessTaken(db.insertInto("players").values({ id, created_at: now }));
}

export async function playerExists(db: Db, id: string): Promise<boolean> {
  return (await db.selectFrom("players").select("id").where("id", "=", id).executeTakeFirst()) !== undefined;
}

export async function insertToken(db: Db, hash: string, playerId: string): Promise<void> {
  await db.insertInto("tokens").values({ hash, player_id: playerId }).execute();
}

const selectToken = prepared((db, { hash }: { hash: string }) =>
  db.selectFrom("tokens").select("player_id").where("hash", "=", hash),
);

export async function playerIdForToken(db: Db, hash: string): Promise<string | undefined> {
  return (await selectToken(db, { hash })).rows[0]?.player_id;
}

/** Everything that is theirs goes with them. */
export async function deletePlayer(db: Db, id: string): Promise<void> {
  await db.deleteFrom("players").where("id", "=", id).execute();
}
