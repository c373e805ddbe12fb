import { type InferResult, sql } from "kysely";
import type { Action, State, Status } from "../engine/game.ts";
import type { Tally } from "../engine/run.ts";
import type { DailyResult, OutcomeCount } from "../engine/stats.ts";
import { type GameName, gameNamed, type Settings } from "../games/rules.ts";
import { prepared } from "./prepared.ts";
import type { Schema } from "./schema.ts";
import type { Db } from "./store.ts";

export interface StoredGame {
  id: string;
  game: GameName;
  settings: Settings;
  state: State;
  tally?: Tally;
}

/** Where a new game belongs: in a slot that is played once, or in a lap of a run. */
export interface Placing {
  slot?: string;
  onTime?: boolean;
  run?: string;
  lap?: number;
}

type GameRow = Schema["games"];

const GAME_COLUMNS = [
  "id",
  "player_id",
  "game",
  "puzzle",
  "settings",
  "slot",
  "run",
  "lap",
  "word",
  "tally",
  "daily",
  "on_time",
  "room",
  "status",
  "created_at",
] as const;
type NewGameRow = Pick<GameRow, (typeof GAME_COLUMNS)[number]>;

const insertGameRow = prepared((db, row: NewGameRow) =>
  db
    .insertInto("games")
    .values(Object.fromEntries(GAME_COLUMNS.map((column) => [column, row[column]])) as NewGameRow)
    .onConflict((conflict) => conflict.doNothing()),
);

/** Says whether it was stored, which it is not if the player has had that slot, or those words in this lap. */
export async function insertGame(
  db: Db,
  playerId: string,
  game: StoredGame,
  placing: Placing,
  now: number,
): Promise<boolean> {
  const { numAffectedRows } = await insertGameRow(db, {
    id: game.id,
    player_id: playerId,
    game: game.game,
    puzzle: JSON.stringify(game.state.puzzle),
    settings: JSON.stringify(game.settings),
    slot: placing.slot ?? null,
    run: placing.run ?? null,
    lap: placing.lap ?? 0,
    word: gameNamed(game.game).answers(game.state.puzzle).join("\n"),
    tally: game.tally ? JSON.stringify(game.tally) : null,
    daily: game.settings.daily ?? null,
    on_time: Number(placing.onTime === true),
    room: game.settings.room ?? null,
    status: "playing",
    created_at: now,
  });
  return numAffectedRows === 1n;
}

type Match = Partial<Pick<GameRow, "id" | "player_id" | "slot" | "room" | "run" | "status" | "settings">>;

/** A row for each move of each game that matches in every given column. */
function selectGames(db: Db, match: Match) {
  return db
    .selectFrom("games")
    .leftJoin("moves", "moves.game_id", "games.id")
    .select(["id", "game", "puzzle", "settings", "tally", "move"])
    .where((where) => where.and(match))
    .orderBy("id")
    .orderBy("turn");
}

function withMoves(rows: InferResult<ReturnType<typeof selectGames>>): StoredGame[] {
  const games: StoredGame[] = [];
  let moves: Action[] = [];
  for (const { id, game, puzzle, settings, tally, move } of rows) {
    if (games.at(-1)?.id !== id) {
      moves = [];
      const state = { puzzle: JSON.parse(puzzle), moves };
      games.push({ id, game, state, settings: JSON.parse(settings), tally: tally ? JSON.parse(tally) : undefined });
    }
    if (move) moves.push(JSON.parse(move));
  }
  return games;
}

/** Oldest first. */
export async function findGames(db: Db, match: Match): Promise<StoredGame[]> {
  return withMoves(await selectGames(db, match).execute());
}

const selectOwnGame = prepared((db, { id, player_id }: Pick<GameRow, "id" | "player_id">) =>
  selectGames(db, { id, player_id }),
);

export async function findOwnGame(db: Db, playerId: string, id: string): Promise<StoredGame | undefined> {
  return withMoves((await selectOwnGame(db, { id, player_id: playerId })).rows)[0];
}

const selectLap = prepared((db, { playerId, run }: { playerId: string; run: string }) => {
  const ofRun = db.selectFrom("games").where("player_id", "=", playerId).where("run", "=", run);
  const count = (status: Status) => sql<number>`count(*) filter (where status = ${sql.lit(status)})`;
  // One row, not one for each game: a lap can be thousands long. No word has a line break.
  const words = sql<string | null>`string_agg(word, '\n')`;
  // Cheaper than sorting them.
  const latest = sql<string | null>`max(id || '\n' || word)`;
  return ofRun
    .select((select) => [
      select.fn.max<number | null>("lap").as("lap"),
      words.as("words"),
      latest.as("latest"),
      count("won").as("solved"),
      count("lost").as("failed"),
    ])
    .where(
      "lap",
      "=",
      ofRun.select((select) => select.fn.max("lap").as("lap")),
    );
});

/** A run's latest lap, with its words, of which the newest comes last. */
export async function latestLap(
  db: Db,
  playerId: string,
  run: string,
): Promise<{ lap: number; words: string[]; solved: number; failed: number }> {
  const { lap, words, latest, solved = 0, failed = 0 } = (await selectLap(db, { playerId, run })).rows[0] ?? {};
  return {
    lap: lap ?? 0,
    words: [...(words?.split("\n") ?? []), ...(latest?.split("\n").slice(1) ?? [])],
    solved,
    failed,
  };
}

const insertMoveRow = prepared((db, { game_id, turn, move }: Schema["moves"]) =>
  db
    .insertInto("moves")
    .values({ game_id, turn, move })
    .onConflict((conflict) => conflict.doNothing()),
);

/** Says whether it was stored, which it is not if another move took that turn. */
export async function insertMove(db: Db, gameId: string, turn: number, move: Action): Promise<boolean> {
  return (await insertMoveRow(db, { game_id: gameId, turn, move: JSON.stringify(move) })).numAffectedRows === 1n;
}

export const recordOutcome = prepared((db, { id, status, score }: Pick<GameRow, "id" | "status" | "score">) =>
  db.updateTable("games").set({ status, score }).where("id", "=", id),
);

export async function markOnTime(db: Db, id: string): Promise<void> {
  await db.updateTable("games").set({ on_time: 1 }).where("id", "=", id).execute();
}

export function countOutcomes(db: Db, playerId: string): Promise<(OutcomeCount & { game: GameName })[]> {
  return db
    .selectFrom("games")
    .select(["game", "status", "score", (select) => select.fn.countAll<number>().as("count")])
    .where("player_id", "=", playerId)
    .where("status", "!=", "playing")
    .groupBy(["game", "status", "score"])
    .execute();
}

export async function dailyResults(db: Db, playerId: string): Promise<(DailyResult & { game: GameName })[]> {
  const rows = await db
    .selectFrom("games")
    .select(["game", "status", "on_time", "daily"])
    .where("player_id", "=", playerId)
    .where("run", "is", null)
    .where("daily", "is not", null)
    .$narrowType<{ daily: string }>()
    .orderBy("daily")
    .execute();
  return rows.map(({ on_time, ...result }) => ({ ...result, onTime: on_time === 1 }));
}
