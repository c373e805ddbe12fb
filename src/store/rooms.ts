import { sql } from "kysely";
import type { Puzzle } from "../engine/game.ts";
import { prepared } from "./prepared.ts";
import type { Schema } from "./schema.ts";
import { type Db, unlessTaken } from "./store.ts";

/** Without its puzzles, which are read only to deal them and for the host's results. */
export type RoomRow = Omit<Schema["rooms"], "puzzles">;
export type MemberRow = Schema["members"];
export type Progress = Pick<MemberRow, "solved" | "failed" | "score">;

/** Says whether it was stored, which it is not if the code is taken. */
export function insertRoom(db: Db, room: RoomRow, puzzles: Puzzle[]): Promise<boolean> {
  return unlessTaken(db.insertInto("rooms").values({ ...room, puzzles: JSON.stringify(puzzles) }));
}

const selectRooms = (db: Db) =>
  db
    .selectFrom("rooms")
    .select([
      "code",
      "player_id",
      "game",
      "list_id",
      "title",
      "picture",
      "rounds",
      "state",
      "created_at",
      "assignment_id",
    ]);

const selectRoom = prepared((db, { code }: { code: string }) => selectRooms(db).where("code", "=", code));

export async function findRoom(db: Db, code: string): Promise<RoomRow | undefined> {
  return (await selectRoom(db, { code })).rows[0];
}

const selectPuzzles = prepared((db, { code }: { code: string }) =>
  db.selectFrom("rooms").select("puzzles").where("code", "=", code),
);

export async function findPuzzles(db: Db, code: string): Promise<Puzzle[]> {
  return JSON.parse((await selectPuzzles(db, { code })).rows[0]?.puzzles ?? "[]");
}

/** Newest first. */
export function roomsOf(db: Db, hostId: string): Promise<(RoomRow & { players: number })[]> {
  const players = sql<number>`(select count(*) from members where room = rooms.code and removed = 0)`;
  return selectRooms(db)
    .select(players.as("players"))
    .where("player_id", "=", hostId)
    .orderBy("created_at", "desc")
    .execute();
}

/** The rooms that were opened for a class since a time, and have not ended. */
export function liveRoomsOf(db: Db, classId: string, since: number): Promise<RoomRow[]> {
  return selectRooms(db)
    .where("assignment_id", "in", db.selectFrom("assignments").select("id").where("class_id", "=", classId))
    .where("state", "!=", "ended")
    .where("created_at", ">", since)
    .orderBy("created_at", "desc")
    .execute();
}

/** Keeps every other transaction that asks this waiting, and says how the room then stands. */
export async function lockRoom(db: Db, code: string): Promise<RoomRow["state"] | undefined> {
  const row = await db
    .updateTable("rooms")
    .set((room) => ({ state: room.ref("state") }))
    .where("code", "=", code)
    .returning("state")
    .executeTakeFirst();
  return row?.state;
}

/** A room that has ended stays so. */
export async function setRoomState(db: Db, code: string, state: RoomRow["state"]): Promise<void> {
  await db.updateTable("rooms").set({ state }).where("code", "=", code).where("state", "!=", "ended").execute();
}

export async function deleteRoom(db: Db, code: string): Promise<void> {
  await db.deleteFrom("rooms").where("code", "=", code).execute();
}

/** Says whether it was stored, which it is not if the name is in the room already. */
export function insertMember(db: Db, member: MemberRow): Promise<boolean> {
  return unlessTaken(db.insertInto("members").values(member));
}

/** The members that match in every given column, in the order that they joined. */
export function findMembers(
  db: Db,
  match: Partial<Pick<MemberRow, "room" | "player_id" | "kept_for">>,
): Promise<MemberRow[]> {
  return db
    .selectFrom("members")
    .selectAll()
    .where((where) => where.and(match))
    .orderBy("seat")
    .execute();
}

type SeatKey = Pick<MemberRow, "room" | "seat">;

const selectSeat = prepared((db, { room, seat }: SeatKey) =>
  db.selectFrom("members").selectAll().where("room", "=", room).where("seat", "=", seat),
);

export async function findSeat(db: Db, room: string, seat: string): Promise<MemberRow | undefined> {
  return (await selectSeat(db, { room, seat })).rows[0];
}

type Membership = Pick<MemberRow, "room" | "player_id">;

export type Standing = Pick<MemberRow, "seat" | "removed"> & Pick<RoomRow, "state" | "list_id" | "assignment_id">;

const selectStanding = prepared((db, { room, player_id }: Membership) =>
  db
    .selectFrom("members")
    .innerJoin("rooms", "rooms.code", "members.room")
    .select(["seat", "removed", "state", "list_id", "assignment_id"])
    .where("room", "=", room)
    .where("members.player_id", "=", player_id),
);

/** What must be known before each move in a room. */
export async function findStanding(db: Db, room: string, playerId: string): Promise<Standing | undefined> {
  return (await selectStanding(db, { room, player_id: playerId })).rows[0];
}

export const countMove = prepared((db, { room, seat, solved, failed, score }: SeatKey & Progress) =>
  db
    .updateTable("members")
    .set((now) => ({
      moves: now("moves", "+", 1),
      solved: now("solved", "+", solved),
      failed: now("failed", "+", failed),
      score: now("score", "+", score),
    }))
    .where("room", "=", room)
    .where("seat", "=", seat),
);

export async function updateSeat(db: Db, { room, seat }: SeatKey, change: Partial<MemberRow>): Promise<void> {
  await db.updateTable("members").set(change).where("room", "=", room).where("seat", "=", seat).execute();
}

/** Gives a seat, with its games, to another player. */
export async function handSeatOver(
  db: Db,
  member: MemberRow,
  to: Pick<MemberRow, "player_id" | "kept_for">,
): Promise<void> {
  await updateSeat(db, member, to);
  await db
    .updateTable("games")
    .set({ player_id: to.player_id })
    .where("room", "=", member.room)
    .where("player_id", "=", member.player_id)
    .execute();
}

/** The player's newest seat, of those after `since` that have words left to play. */
export function findUnfinishedSeat(
  db: Db,
  playerId: string,
  since: string,
): Promise<Pick<MemberRow, "room" | "name"> | undefined> {
  return db
    .selectFrom("members")
    .innerJoin("rooms", "rooms.code", "members.room")
    .select(["room", "name"])
    .where("members.player_id", "=", playerId)
    .where("seat", ">", since)
    .where("removed", "=", 0)
    .where("state", "!=", "ended")
    .where(sql`solved + failed`, "<", sql.ref("rounds"))
    .orderBy("seat", "desc")
    .executeTakeFirst();
}
