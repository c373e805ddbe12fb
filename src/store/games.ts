import { type InferResult, type Selectable, sql } from "kysely";
import type { NewGame, SlotRecord, StoredGame } from "../dealing/records.ts";
import { type Lap, wordsDealt } from "../dealing/runs.ts";
import { DEFAULT_LANGUAGE } from "../engine/alphabet.ts";
import { type Action, STATUSES, type Status } from "../engine/game.ts";
import type { Tally } from "../engine/run.ts";
import type { DailyResult, OutcomeCount } from "../engine/stats.ts";
import { type GameName, gameNamed, type Settings } from "../games/rules.ts";
import { prepared } from "./prepared.ts";
import type { Schema } from "./schema.ts";
import { countDeleted, type Db } from "./store.ts";

type GameRow = Selectable<Schema["games"]>;

const GAME_COLUMNS = [
  "id",
  "player_id",
  "game",
  "puzzle",
  "settings",
  "slot",
  "run",
  "lap",
  "place",
  "word",
  "tally",
  "daily",
  "on_time",
  "room",
  "assignment_id",
  "language",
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

/** The unique index sees only whole puzzles, and two that were dealt at once may share some of their words. */
async function sharesAWord(db: Db, playerId: string, { run, lap = 0 }: NewGame, words: string[]): Promise<boolean> {
  if (!run) return false;
  return wordsDealt(await findLap(db, playerId, run, lap)).some((word) => words.includes(word));
}

/** Says whether it was stored, which it is not if the player has had that slot, or one of its words in this lap. */
export async function insertGame(db: Db, playerId: string, game: NewGame, now: number): Promise<boolean> {
  const words = gameNamed(game.game).answers(game.state.puzzle);
  if (words.length > 1 && (await sharesAWord(db, playerId, game, words))) return false;
  const { numAffectedRows } = await insertGameRow(db, {
    id: game.id,
    player_id: playerId,
    game: game.game,
    puzzle: JSON.stringify(game.state.puzzle),
    settings: JSON.stringify(game.settings),
    slot: game.slot ?? null,
    run: game.run ?? null,
    lap: game.lap ?? 0,
    place: game.place ?? 0,
    word: words.join("\n"),
    tally: game.tally ? JSON.stringify(game.tally) : null,
    daily: game.settings.daily ?? null,
    on_time: Number(game.onTime === true),
    room: game.settings.room ?? null,
    assignment_id: game.settings.assignment ?? null,
    language: game.language ?? DEFAULT_LANGUAGE,
    status: "playing",
    created_at: now,
  });
  return numAffectedRows === 1n;
}

type Wanted = Partial<Pick<GameRow, "id" | "player_id" | "slot" | "daily" | "room" | "run" | "lap" | "status">>;

/** A row for each move of each game that matches in every given column. */
function selectGames(db: Db, match: Wanted) {
  return db
    .selectFrom("games")
    .leftJoin("moves", "moves.game_id", "games.id")
    .select(["id", "game", "puzzle", "settings", "tally", "run", "lap", "move"])
    .where((where) => where.and(match))
    .orderBy("id")
    .orderBy("turn");
}

function withMoves(rows: InferResult<ReturnType<typeof selectGames>>): StoredGame[] {
  const games: StoredGame[] = [];
  let moves: Action[] = [];
  for (const { id, game, puzzle, settings, tally, run, lap, move } of rows) {
    if (games.at(-1)?.id !== id) {
      moves = [];
      const state = { puzzle: JSON.parse(puzzle), moves };
      games.push({
        id,
        game,
        state,
        settings: JSON.parse(settings),
        tally: tally ? JSON.parse(tally) : undefined,
        run: run ?? undefined,
        lap,
      });
    }
    if (move) moves.push(JSON.parse(move));
  }
  return games;
}

/** Oldest first. */
export async function findGames(db: Db, match: Wanted): Promise<StoredGame[]> {
  return withMoves(await selectGames(db, match).execute());
}

const selectOwnGame = prepared((db, { id, player_id }: Pick<GameRow, "id" | "player_id">) =>
  selectGames(db, { id, player_id }),
);

export async function findOwnGame(db: Db, playerId: string, id: string): Promise<StoredGame | undefined> {
  return withMoves((await selectOwnGame(db, { id, player_id: playerId })).rows)[0];
}

/** The ids of a player's games, oldest first. */
export async function gameIdsOf(db: Db, playerId: string): Promise<string[]> {
  return (await db.selectFrom("games").select("id").where("player_id", "=", playerId).execute())
    .map(({ id }) => id)
    .sort();
}

/** The ids of the first games in a slot in which a move was made, by anyone but one player. */
export async function begunInSlot(db: Db, slot: string, except: string, most: number): Promise<string[]> {
  const rows = await db
    .selectFrom("games")
    .innerJoin("moves", (join) => join.onRef("game_id", "=", "id").on("turn", "=", 0))
    .select("id")
    .where("slot", "=", slot)
    .where("player_id", "!=", except)
    .orderBy("id")
    .limit(most)
    .execute();
  return rows.map(({ id }) => id);
}

/** The newest unfinished game of a run that was started with one of these settings. */
export async function findUnfinished(
  db: Db,
  playerId: string,
  run: string,
  settings: Settings[],
): Promise<StoredGame | undefined> {
  const latest = await db
    .selectFrom("games")
    .select((select) => select.fn.max("id").as("id"))
    .where((where) => where.and({ player_id: playerId, run, status: "playing" }))
    .where(
      "settings",
      "in",
      settings.map((each) => JSON.stringify(each)),
    )
    .executeTakeFirst();
  return latest?.id ? findOwnGame(db, playerId, latest.id) : undefined;
}

// One row, not one for each game: a lap can be thousands long. No word has a line break or a tab.
const puzzlesThatWere = (status: Status) =>
  sql<string | null>`string_agg(word, '\t') filter (where status = ${sql.lit(status)})`.as(status);

const selectLap = prepared((db, { playerId, run, lap }: { playerId: string; run: string; lap: number | null }) => {
  const ofRun = db.selectFrom("games").where("player_id", "=", playerId).where("run", "=", run);
  // Cheaper than sorting them.
  const newest = sql<string | null>`max(id || '\n' || word)`;
  const latestLap = ofRun.select((select) => select.fn.max("lap").as("lap"));
  return ofRun
    .select((select) => [
      select.fn.max<number | null>("lap").as("lap"),
      newest.as("newest"),
      ...STATUSES.map(puzzlesThatWere),
    ])
    .where("lap", "=", sql<number>`coalesce(${lap}, ${latestLap})`);
});

/** One lap of a run: the latest, unless another is asked for. */
export async function findLap(db: Db, playerId: string, run: string, wanted?: number): Promise<Lap> {
  const { lap, newest, won, lost, playing } =
    (await selectLap(db, { playerId, run, lap: wanted ?? null })).rows[0] ?? {};
  const split = (puzzles?: string | null): string[] => puzzles?.split("\t") ?? [];
  return {
    lap: lap ?? 0,
    newest: newest?.split("\n").slice(1) ?? [],
    won: split(won),
    lost: split(lost),
    playing: split(playing),
  };
}

/** A lap's games, in the order that they were dealt. */
export function lapOutcomes(
  db: Db,
  playerId: string,
  run: string,
  lap: number,
): Promise<Pick<GameRow, "word" | "status" | "score">[]> {
  return db
    .selectFrom("games")
    .select(["word", "status", "score"])
    .where((where) => where.and({ player_id: playerId, run, lap }))
    .orderBy("place")
    .orderBy("id")
    .execute();
}

export async function saveTally(db: Db, id: string, tally: Tally): Promise<void> {
  await db
    .updateTable("games")
    .set({ tally: JSON.stringify(tally) })
    .where("id", "=", id)
    .execute();
}

/** Gives a game another puzzle and settings, unless a move has been made in it. */
export async function replaceDeal(db: Db, { id, state, settings }: StoredGame): Promise<void> {
  await db
    .updateTable("games")
    .set({ puzzle: JSON.stringify(state.puzzle), settings: JSON.stringify(settings) })
    .where("id", "=", id)
    .where((where) => where.not(where.exists(db.selectFrom("moves").select("turn").where("game_id", "=", id))))
    .execute();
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

export function countOutcomes(
  db: Db,
  playerId: string,
  language: string,
): Promise<(OutcomeCount & { game: GameName })[]> {
  return db
    .selectFrom("games")
    .select(["game", "status", "score", (select) => select.fn.countAll<number>().as("count")])
    .where("player_id", "=", playerId)
    .where("language", "=", language)
    .where("status", "!=", "playing")
    .groupBy(["game", "status", "score"])
    .execute();
}

export async function dailyResults(
  db: Db,
  playerId: string,
  language: string,
): Promise<(DailyResult & { game: GameName })[]> {
  const rows = await db
    .selectFrom("games")
    .select(["game", "status", "score", "on_time", "daily"])
    .where("player_id", "=", playerId)
    .where("language", "=", language)
    .where("run", "is", null)
    .where("daily", "is not", null)
    .$narrowType<{ daily: string }>()
    .orderBy("daily")
    .execute();
  return rows.map(({ on_time, ...result }) => ({ ...result, onTime: on_time === 1 }));
}

const selectRecords = (db: Db) =>
  db
    .selectFrom("games")
    .select(["id", "status", "on_time"])
    .select(sql<number>`(select count(*) from moves where game_id = games.id)`.as("moves"));

function asRecord({ on_time, ...record }: Omit<SlotRecord, "onTime"> & { on_time: number }): SlotRecord {
  return { ...record, onTime: on_time === 1 };
}

export async function findRecord(db: Db, match: Pick<GameRow, "player_id"> & Wanted): Promise<SlotRecord | undefined> {
  const row = await selectRecords(db)
    .where((where) => where.and(match))
    .executeTakeFirst();
  return row && asRecord(row);
}

/** Both games of each puzzle that two players have both been dealt, side by side. */
export async function recordsInCommon(db: Db, one: string, other: string): Promise<SlotRecord[]> {
  const slotsOf = (id: string) =>
    db.selectFrom("games").select("slot").where("player_id", "=", id).where("slot", "is not", null);
  const rows = await selectRecords(db)
    .where("player_id", "in", [one, other])
    .where("slot", "in", slotsOf(one))
    .where("slot", "in", slotsOf(other))
    .orderBy("slot")
    .execute();
  return rows.map(asRecord);
}

/** Deletes a small batch of a player's or a room's games, and says how many went. */
export function deleteSomeGames(db: Db, match: Pick<Wanted, "player_id" | "room">): Promise<number> {
  const some = db
    .selectFrom("games")
    .select("id")
    .where((where) => where.and(match))
    .limit(100);
  return countDeleted(db.deleteFrom("games").where("id", "in", some));
}

export async function deleteGame(db: Db, id: string): Promise<void> {
  await db.deleteFrom("games").where("id", "=", id).execute();
}

export async function deleteMoves(db: Db, gameId: string): Promise<void> {
  await db.deleteFrom("moves").where("game_id", "=", gameId).execute();
}
