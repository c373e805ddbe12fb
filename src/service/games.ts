import { isDeepStrictEqual } from "node:util";
import { Problem } from "../codes.ts";
import { orderedId } from "../dealing/ordered-ids.ts";
import { type Dealt, type GameView, gameView, type NewGame, outcomeOf, type StoredGame } from "../dealing/records.ts";
import { type GameRequest, languageSettled, runName, sameRunAs, settingsOf } from "../dealing/settings.ts";
import { fold, UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import { alphabetOf } from "../engine/alphabets.ts";
import { type Action, isRefusal, withMove } from "../engine/game.ts";
import { lexiconFor } from "../engine/lists.ts";
import { type RunSummary, tallyAfter } from "../engine/run.ts";
import { type GameName, gameNamed, type Refusal, type Settings } from "../games/rules.ts";
import {
  findGames,
  findOwnGame,
  findUnfinished,
  insertGame,
  insertMove,
  recordOutcome,
  replaceDeal,
  saveTally,
} from "../store/games.ts";
import { countMove } from "../store/rooms.ts";
import { dealChallenge } from "./challenges.ts";
import { dealDaily } from "./daily.ts";
import { dealFromRun, newerTally, runSummaryOf } from "./deal.ts";
import { dealHomework, homeworkList, recordHomework } from "./homework.ts";
import { typedCode } from "./ids.ts";
import { chargeForDeal, chargeForMove } from "./limits.ts";
import { findList } from "./lists.ts";
import { dealInRoom, progressFrom, standingIn } from "./rooms.ts";
import type { Player, Service } from "./service.ts";

/** For a game that has no end of its own. */
export const MAX_MOVES = 200;

function deal(service: Service, player: Player, name: GameName, settings: Settings): Dealt | Promise<Dealt> {
  const game = gameNamed(name);
  if (settings.room !== undefined) return dealInRoom(service, player, game, settings.room);
  if (settings.assignment !== undefined) return dealHomework(service, player, game, settings.assignment);
  if (settings.daily !== undefined) return dealDaily(service, player, game, settings);
  if (settings.challenge !== undefined) return dealChallenge(service, game, settings.challenge, settings);
  return dealFromRun(service, player, game, settings);
}

/** Until its first move, a puzzle that is played only once takes the options that were last asked for. */
async function takeUp(service: Service, player: Player, found: StoredGame, dealt: StoredGame): Promise<StoredGame> {
  const { state, settings } = found;
  if (state.moves.length > 0 || isDeepStrictEqual(settings, dealt.settings)) return found;
  const rules = gameNamed(found.game);
  // The operator may have changed the calendar since.
  if (!isDeepStrictEqual(rules.answers(state.puzzle), rules.answers(dealt.state.puzzle))) return found;
  const puzzle = rules.carryOver?.(dealt.state.puzzle, state.puzzle) ?? dealt.state.puzzle;
  await service.store.write((db) => replaceDeal(db, { ...dealt, id: found.id, state: { puzzle, moves: [] } }));
  return requireGame(service, player, found.id);
}

/** Deals a game. A puzzle that may be played only once comes back as the player left it. */
export async function startGame(
  service: Service,
  player: Player,
  request: GameRequest,
): Promise<{ view: GameView; created: boolean }> {
  const { store, now } = service;
  const settings = settingsOf({
    ...languageSettled(service.packs, request, player.language),
    room: request.room && typedCode(request.room),
  });
  const dealt = await deal(service, player, request.game, settings);
  // A game on someone's own words counts in the language that its player is playing in.
  const language = settings.match ? UNKNOWN_LANGUAGE : (dealt.language ?? player.language);
  const game: NewGame = { ...dealt, language, id: orderedId(now()), game: request.game, settings };
  const [found] = game.slot ? await findGames(store.db, { slot: game.slot, player_id: player.id }) : [];
  if (found) return { view: gameView(await takeUp(service, player, found, game), service.packs), created: false };

  const created = await store.write(async (db) => {
    await chargeForDeal(db, player, game);
    return insertGame(db, player.id, game, now());
  });
  // Otherwise another request has just dealt the same puzzle.
  return created ? { view: gameView(game, service.packs), created } : startGame(service, player, request);
}

async function currentView(service: Service, player: Player, stored: StoredGame): Promise<GameView> {
  const view = gameView(stored, service.packs);
  const tally = view.status === "playing" && (await newerTally(service, player, stored));
  if (!tally) return view;
  await service.store.write((db) => saveTally(db, stored.id, tally));
  return { ...view, tally };
}

/** Like `startGame`, but an unfinished game with the same settings is taken up first. */
export async function resumeGame(service: Service, player: Player, request: GameRequest): Promise<GameView> {
  const settings = settingsOf(languageSettled(service.packs, request, player.language));
  const latest = await findUnfinished(
    service.store.db,
    player.id,
    runName(request.game, settings),
    sameRunAs(settings),
  );
  return latest ? currentView(service, player, latest) : (await startGame(service, player, request)).view;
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
  return currentView(service, player, await requireGame(service, player, id));
}

/** The number that statistics keep for a game, if it was won. */
export async function scoreOf(service: Service, player: Player, id: string): Promise<number | undefined> {
  return outcomeOf(await requireGame(service, player, id)).score ?? undefined;
}

/** How the run has gone that a game belongs to, if that is a run with an end. */
export async function runSummary(service: Service, player: Player, id: string): Promise<RunSummary | undefined> {
  return runSummaryOf(service, player, await requireGame(service, player, id));
}

/** Where a move counts besides its game: a seat on a room's scoreboard, and a class's results. */
interface Stakes {
  seat?: string;
  assignment?: string;
}

async function judge(
  service: Service,
  player: Player,
  { game, state, settings }: StoredGame,
  action: Action,
): Promise<{ move: Action | Refusal } & Stakes> {
  if (action.type === "guess" && state.moves.length >= MAX_MOVES)
    throw new Problem({ code: "too-many-moves", most: MAX_MOVES });
  const standing = settings.room === undefined ? undefined : await standingIn(service, player, settings.room);
  const list = await (settings.assignment === undefined
    ? findList(service, standing?.list_id ?? settings.list)
    : homeworkList(service, player, settings.assignment));
  return {
    move: gameNamed(game).interpret(state, action, lexiconFor(service.packs, state.puzzle.language, list)),
    seat: standing?.seat,
    assignment: standing?.assignment_id ?? settings.assignment,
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
  const textOf = (move: Action): string =>
    move.type === "guess" ? fold(move.text, alphabetOf(puzzle)).replaceAll("ß", "ss") : "";
  const made = moves[turn];
  if (made?.type === action.type && textOf(made) === textOf(action)) return gameView(stored, service.packs);
  throw new Problem({ code: "stale-turn", turn: moves.length });
}

/** Stores a move, unless another has taken its turn. */
async function commit(
  service: Service,
  player: Player,
  stored: StoredGame,
  move: Action,
  { seat, assignment }: Stakes,
): Promise<GameView | undefined> {
  const {
    id,
    settings: { room },
  } = stored;
  const game = gameNamed(stored.game);
  const moved = { ...stored, state: withMove(stored.state, move) };
  const view = gameView(moved, service.packs);
  const { status } = view;
  const score = status === "won" ? game.score(moved.state) : null;
  const tally = status !== "playing" && (await newerTally(service, player, stored));
  if (tally) view.tally = tallyAfter(tally, status);
  const made = await service.store.write(async (db, announce) => {
    if (!(await insertMove(db, id, view.turn - 1, move))) return false;
    if (status === "playing") await chargeForMove(db, player, view.turn, move);
    else await recordOutcome(db, { id, status, score });
    if (tally) await saveTally(db, id, tally);
    if (room && seat) {
      await countMove(db, { room, seat, ...progressFrom(view, score ?? 0) });
      announce(room, seat);
    }
    if (assignment) {
      // A room has its set number of rounds.
      const drills = game.drills === true && !room;
      const key = { assignment_id: assignment, pupil_id: player.id };
      await recordHomework(db, key, { game, state: moved.state, drills, now: service.now() });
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

  const { move, ...stakes } = await judge(service, player, stored, action);
  if (isRefusal(move)) throw new Problem({ code: "refused", refusal: move, language: stored.state.puzzle.language });
  return (
    (await commit(service, player, stored, move, stakes)) ??
    repeatOf(service, await requireGame(service, player, id), turn, action)
  );
}
