import { Problem } from "../codes.ts";
import { fold } from "../engine/alphabet.ts";
import { type Action, isRefusal, takesLength, withMove } from "../engine/game.ts";
import { lexiconFor } from "../engine/lists.ts";
import { type Tally, tallyAfter } from "../engine/run.ts";
import {
  type GameName,
  gameNamed,
  OPTION_NAMES,
  type Refusal,
  type Settings,
  type View,
  viewOf,
} from "../games/rules.ts";
import {
  findGames,
  findOwnGame,
  insertGame,
  insertMove,
  markOnTime,
  recordOutcome,
  type StoredGame,
} from "../store/games.ts";
import { countMove } from "../store/rooms.ts";
import { dealChallenge } from "./challenges.ts";
import { dealDaily } from "./daily.ts";
import { type Dealt, dealFromRun, runName } from "./deal.ts";
import { orderedId, typedCode } from "./ids.ts";
import { findList } from "./lists.ts";
import { dealInRoom, progressFrom, standingIn } from "./rooms.ts";
import type { Player, Service } from "./service.ts";

/** For a game that has no end of its own. */
const MAX_MOVES = 200;

/** All that a front is given of a game. */
export type GameView = View & {
  id: string;
  /** In free play, starting a game with these again deals the run's next word. */
  settings: Settings;
  tally?: Tally;
};

export function gameView({ packs }: Service, { id, game, state, settings, tally }: StoredGame): GameView {
  const view: GameView = Object.assign(viewOf(game, state), { id, settings });
  if (tally) view.tally = tallyAfter(tally, view.status);
  // At the end, a word that came without a clue is still given its meaning where one is known.
  const meaning = view.answer && !view.clue && packs.of(view.language)?.findAnswer(view.answer)?.entry.clue;
  if (meaning) view.clue = meaning;
  return view;
}

export interface GameRequest extends Settings {
  game: GameName;
}

const ORIGINS = ["room", "daily", "challenge", "list"] as const;

/** The settings of a request, checked, and in one order so that equal ones are stored alike. */
function settingsOf(request: GameRequest): Settings {
  const given = <Key extends keyof Settings>(keys: readonly Key[]): Key[] =>
    keys.filter((key) => request[key] !== undefined);
  const [origin, second] = given(ORIGINS);
  const clash = second ?? (origin && origin !== "list" ? given(["level", "length"])[0] : undefined);
  if (origin && clash) throw new Problem({ code: "invalid-request/clash", first: origin, second: clash });
  const option = origin === "room" && given(OPTION_NAMES)[0];
  if (option) throw new Problem({ code: "invalid-request/option-in-room", option });
  const game = gameNamed(request.game);
  const own = [...(takesLength(game) ? ["length"] : []), ...game.options] as (keyof Settings)[];
  const foreign = given(["length", ...OPTION_NAMES]).find((name) => !own.includes(name));
  if (foreign) throw new Problem({ code: "invalid-request/foreign-option", game: request.game, option: foreign });
  return Object.fromEntries(given([...ORIGINS, "level", ...own]).map((key) => [key, request[key]]));
}

function deal(service: Service, player: Player, name: GameName, settings: Settings): Dealt | Promise<Dealt> {
  const game = gameNamed(name);
  if (settings.room !== undefined) return dealInRoom(service, player, game, settings.room);
  if (settings.daily !== undefined) return dealDaily(service, player, game, settings.daily, settings);
  if (settings.challenge !== undefined) return dealChallenge(service, game, settings.challenge, settings);
  return dealFromRun(service, player, game, settings);
}

/** Deals a game. A puzzle that may be played only once comes back as the player left it. */
export async function startGame(
  service: Service,
  player: Player,
  request: GameRequest,
): Promise<{ view: GameView; created: boolean }> {
  const { store, now } = service;
  const settings = settingsOf({ ...request, room: request.room && typedCode(request.room) });
  const { state, tally, ...placing } = await deal(service, player, request.game, settings);
  const game: StoredGame = { id: orderedId(now()), game: request.game, settings, state, tally };
  const created = await store.write((db) => insertGame(db, player.id, game, placing, now()));
  if (created) return { view: gameView(service, game), created };

  // Another request has just dealt the same word.
  if (!placing.slot) return startGame(service, player, request);

  const [begun] = await findGames(store.db, { slot: placing.slot, player_id: player.id });
  if (!begun) throw new Problem({ code: "not-found", thing: "game" });
  // A look at a daily before its date had come was not yet a beginning.
  if (placing.onTime && begun.state.moves.length === 0) await store.write((db) => markOnTime(db, begun.id));
  return { view: gameView(service, begun), created };
}

/** Like `startGame`, but an unfinished game with the same settings is taken up first. */
export async function resumeGame(service: Service, player: Player, request: GameRequest): Promise<GameView> {
  const settings = settingsOf(request);
  const unfinished = await findGames(service.store.db, {
    player_id: player.id,
    run: runName(request.game, settings),
    status: "playing",
    settings: JSON.stringify(settings),
  });
  const latest = unfinished.at(-1);
  return latest ? gameView(service, latest) : (await startGame(service, player, request)).view;
}

/**
 * Every way to a game leads through here. To anyone but its player, a game does not exist.
 * @package
 */
export async function requireGame(service: Service, player: Player, id: string): Promise<StoredGame> {
  const game = await findOwnGame(service.store.db, player.id, id);
  if (!game) throw new Problem({ code: "not-found", thing: "game" });
  return game;
}

export async function viewGame(service: Service, player: Player, id: string): Promise<GameView> {
  return gameView(service, await requireGame(service, player, id));
}

/** Judges an action, and says which seat on a room's scoreboard it concerns. */
async function judge(
  service: Service,
  player: Player,
  { game, state, settings }: StoredGame,
  action: Action,
): Promise<{ move: Action | Refusal; seat?: string }> {
  if (action.type === "guess" && state.moves.length >= MAX_MOVES)
    throw new Problem({ code: "too-many-moves", most: MAX_MOVES });
  const standing = settings.room === undefined ? undefined : await standingIn(service, player, settings.room);
  const list = await findList(service, standing?.list_id ?? settings.list);
  return {
    move: gameNamed(game).interpret(state, action, lexiconFor(service.packs, state.puzzle.language, list)),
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
function repeatOf(service: Service, stored: StoredGame, turn: number, action: Action): GameView {
  const { moves, puzzle } = stored.state;
  const textOf = (move: Action): string => (move.type === "guess" ? fold(move.text, puzzle.language) : "");
  const made = moves[turn];
  if (made?.type === action.type && textOf(made) === textOf(action)) return gameView(service, stored);
  throw new Problem({ code: "stale-turn", turn: moves.length });
}

/** Stores a move, unless another has taken its turn. */
async function commit(
  service: Service,
  player: Player,
  stored: StoredGame,
  move: Action,
  seat?: string,
): Promise<GameView | undefined> {
  const {
    id,
    settings: { room },
  } = stored;
  const game = gameNamed(stored.game);
  const moved = { ...stored, state: withMove(stored.state, move) };
  const view = gameView(service, moved);
  const { status } = view;
  const score = status === "won" ? game.score(moved.state) : null;
  const made = await service.store.write(async (db, announce) => {
    if (!(await insertMove(db, id, view.turn - 1, move))) return false;
    if (status !== "playing") await recordOutcome(db, { id, status, score });
    if (room) {
      await countMove(db, { room, player_id: player.id, ...progressFrom(view, score ?? 0) });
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
  if (turn !== stored.state.moves.length) return repeatOf(service, stored, turn, action);

  const { move, seat } = await judge(service, player, stored, action);
  if (isRefusal(move)) throw new Problem({ code: "refused", refusal: move, language: stored.state.puzzle.language });
  return (
    (await commit(service, player, stored, move, seat)) ??
    repeatOf(service, await requireGame(service, player, id), turn, action)
  );
}
