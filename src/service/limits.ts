import { Problem } from "../codes.ts";
import type { NewGame } from "../dealing/records.ts";
import type { Action } from "../engine/game.ts";
import { addPlayBytes, type Holdings, holdingsOf, lockHoldings } from "../store/holdings.ts";
import type { Db } from "../store/store.ts";
import { type Player, TERMINAL_PLAYER } from "./service.ts";

const MB = 2 ** 20;

/** What one player may store. The terminal's player has only their own disk to fill, and no limit. */
export const LIMITS: Holdings = {
  lists: 200,
  listBytes: 20 * MB,
  challenges: 500,
  rooms: 200,
  classes: 100,
  playBytes: 100 * MB,
};

function overLimit(measure: keyof Holdings): Problem {
  const most = LIMITS[measure];
  if (measure === "listBytes") return new Problem({ code: "storage-full/lists", most });
  if (measure === "playBytes") return new Problem({ code: "storage-full/games", most });
  return new Problem({ code: "too-many", things: measure, most });
}

/**
 * Makes a change inside a write, and refuses it if it takes the first of these players further over a limit than any
 * of them was. So what was stored before there was a limit stays, and can be made smaller.
 */
export async function withinLimits<T>(db: Db, ids: [string, ...string[]], change: () => Promise<T>): Promise<T> {
  const [owner] = ids;
  if (owner === TERMINAL_PLAYER) return change();
  const before: Holdings[] = [];
  // In one order everywhere, or two transactions could each wait for the other.
  for (const id of ids.toSorted()) {
    await lockHoldings(db, id);
    before.push(await holdingsOf(db, id));
  }
  const result = await change();
  const after = await holdingsOf(db, owner);
  for (const measure of Object.keys(LIMITS) as (keyof Holdings)[]) {
    if (after[measure] > Math.max(LIMITS[measure], ...before.map((held) => held[measure]))) throw overLimit(measure);
  }
  return result;
}

/** A deal pays ahead for this many short moves, so that an ordinary move writes nothing more than itself. */
const PREPAID = { moves: 12, textLength: 24 };
/** About what a row and its index entries take beside their text. */
const ROW_BYTES = { game: 300, move: 60 };

async function charge(db: Db, { id }: Player, bytes: number): Promise<void> {
  if (id !== TERMINAL_PLAYER && (await addPlayBytes(db, id, bytes)) > LIMITS.playBytes) throw overLimit("playBytes");
}

const sizeOf = (value: object): number => Buffer.byteLength(JSON.stringify(value));

export function chargeForDeal(db: Db, player: Player, game: NewGame): Promise<void> {
  return charge(db, player, sizeOf(game) + ROW_BYTES.game + PREPAID.moves * ROW_BYTES.move);
}

export async function chargeForMove(db: Db, player: Player, turn: number, move: Action): Promise<void> {
  if (turn > PREPAID.moves || (move.type === "guess" && move.text.length > PREPAID.textLength))
    await charge(db, player, sizeOf(move) + ROW_BYTES.move);
}
