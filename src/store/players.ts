import { prepared } from "./prepared.ts";
import { type Db, unlessTaken } from "./store.ts";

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

/** Gives all that one player has to another. Of a puzzle that both began, a finished game is preferred. */
export async function mergePlayers(db: Db, from: string, into: string): Promise<void> {
  // One player has one place in a room.
  const sharedRooms = db.selectFrom("members").select("room").where("player_id", "=", into);
  await db
    .updateTable("games")
    .set({ room: null, slot: null })
    .where("player_id", "=", from)
    .where("room", "in", sharedRooms)
    .execute();
  await db.deleteFrom("members").where("player_id", "=", from).where("room", "in", sharedRooms).execute();

  // Two runs cannot be made one, as each may have had the same word.
  await db.updateTable("games").set({ run: null }).where("player_id", "=", from).execute();

  const slotsOf = (id: string) =>
    db.selectFrom("games").select("slot").where("player_id", "=", id).where("slot", "is not", null);
  // The other game is kept, and still counts, but no longer stands for the puzzle.
  const giveWay = (id: string) => db.updateTable("games").set({ slot: null, daily: null }).where("player_id", "=", id);
  await giveWay(into)
    .where("status", "=", "playing")
    .where("slot", "in", slotsOf(from).where("status", "!=", "playing"))
    .execute();
  await giveWay(from).where("slot", "in", slotsOf(into)).execute();

  for (const table of ["games", "challenges", "lists", "rooms", "members", "tokens"] as const) {
    await db.updateTable(table).set({ player_id: into }).where("player_id", "=", from).execute();
  }
}
