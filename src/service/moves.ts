import { gameNamed } from "../engine/games.ts";
import { fold } from "../engine/letters.ts";
import { type Action, isRefusal, type Move, type Refusal } from "../engine/types.ts";
import { problem, refusalProblem } from "../messages/problem.ts";
import { findOwnGame, insertMove, recordOutcome, type StoredGame } from "../store/games.ts";
import { countMove } from "../store/rooms.ts";
import { lexiconFor } from "../words/list.ts";
import { findList } from "./lists.ts";
import { progressFrom, standingIn } from "./room-play.ts";
import type { Player, Service } from "./service.ts";
import { type GameView, gameView } from "./views.ts";

/** Only Anagram has no end of its own. */
const MAX_MOVES = 200;

/** Every way to a game leads through here. To anyone but its player, a game does not exist. */
export async function requireGame(service: Service, player: Player, id: string): Promise<StoredGame> {
  const game = await findOwnGame(service.store.db, player.id, id);
  if (!game) throw problem("not-found", "game");
  return game;
}

export async function viewGame(service: Service, player: Player, id: string): Promise<GameView> {
  return gameView(await requireGame(service, player, id));
}

/** Judges an action, and says which seat on a room's board it concerns. */
async function judge(
  service: Service,
  player: Player,
  { game, state, settings }: StoredGame,
  action: Action,
): Promise<{ move: Move | Refusal; seat?: string }> {
  if (action.type === "guess" && state.moves.length >= MAX_MOVES) throw problem("too-many-moves", MAX_MOVES);
  const standing = settings.room === undefined ? undefined : await standingIn(service, player, settings.room);
  const list = await findList(service, standing?.list_id ?? settings.list);
  return {
    move: gameNamed(game).interpret(state, action, lexiconFor(state.puzzle.language, list)),
    seat: standing?.seat,
  };
}

/** Why an action would be refused, without making it. */
export async function refusalFor(
  service: Service,
  player: Player,
  id: string,
  action: Action,
): Promise<Refusal | undefined> {
  const { move } = await judge(service, player, await requireGame(service, player, id), action);
  return isRefusal(move) ? move : undefined;
}

/** A move for a turn that is taken succeeds only as a repeat, so that clients can retry safely. */
function repeatOf(stored: StoredGame, turn: number, action: Action): GameView {
  const { moves, puzzle } = stored.state;
  const textOf = (move: Move | Action): string => (move.type === "guess" ? fold(move.text, puzzle.language) : "");
  const made = moves[turn];
  if (made?.type === action.type && textOf(made) === textOf(action)) return gameView(stored);
  throw problem("stale-turn", moves.length);
}

/** Stores a move, unless another has taken its turn. */
async function commit(
  service: Service,
  player: Player,
  stored: StoredGame,
  move: Move,
  seat?: string,
): Promise<GameView | undefined> {
  const {
    id,
    settings: { room },
  } = stored;
  const game = gameNamed(stored.game);
  const moved = { ...stored, state: game.apply(stored.state, move) };
  const view = gameView(moved);
  const { status } = view;
  const score = status === "won" ? game.rules.score(moved.state) : null;
  const made = await service.store.write(async (db, announce) => {
    if (!(await insertMove(db, id, view.turn - 1, move))) return false;
    if (status !== "playing") await recordOutcome(db, { id, status, score });
    if (room) {
      await countMove(db, room, player.id, progressFrom(view, score ?? 0));
      announce(room, seat);
    }
    return true;
  });
  return made ? view : undefined;
}

/** Resolves only once the move is on disk. */
export async function makeMove(
  service: Service,
  player: Player,
  id: string,
  turn: number,
  action: Action,
): Promise<GameView> {
  const stored = await requireGame(service, player, id);
  if (turn !== stored.state.moves.length) return repeatOf(stored, turn, action);

  const { move, seat } = await judge(service, player, stored, action);
  if (isRefusal(move)) throw refusalProblem(move, stored.state.puzzle.language);
  return (
    (await commit(service, player, stored, move, seat)) ??
    repeatOf(await requireGame(service, player, id), turn, action)
  );
}
