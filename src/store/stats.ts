import type { Schema } from "./schema.ts";
import type { Db } from "./store.ts";

export type OutcomeCount = Pick<Schema["games"], "game" | "status" | "score"> & { count: number };
export type DailyResult = Pick<Schema["games"], "game" | "status" | "on_time"> & { daily: string };

export function countOutcomes(db: Db, playerId: string): Promise<OutcomeCount[]> {
  return db
    .selectFrom("games")
    .select(["game", "status", "score", (select) => select.fn.countAll<number>().as("count")])
    .where("player_id", "=", playerId)
    .where("status", "!=", "playing")
    .groupBy(["game", "status", "score"])
    .execute();
}

export function dailyResults(db: Db, playerId: string): Promise<DailyResult[]> {
  return db
    .selectFrom("games")
    .select(["game", "status", "on_time", "daily"])
    .where("player_id", "=", playerId)
    .where("run", "is", null)
    .where("daily", "is not", null)
    .$narrowType<{ daily: string }>()
    .orderBy("daily")
    .execute();
}
