import { type GameName, gameNamed } from "../engine/games.ts";
import { gameTitle } from "../messages/play.ts";
import { problem } from "../messages/problem.ts";
import { findGames, insertGame, markOnTime, type Settings, type StoredGame } from "../store/games.ts";
import { dealChallenge } from "./challenges.ts";
import { type Dealt, dealDaily, dealFromRun, runName } from "./deal.ts";
import { orderedId, typedCode } from "./ids.ts";
import { dealInRoom } from "./room-play.ts";
import type { Player, Service } from "./service.ts";
import { type GameView, gameView } from "./views.ts";

export interface GameRequest extends Settings {
  game: GameName;
}

const WORD_SOURCES = ["room", "daily", "challenge", "list"] as const;
const GAME_OPTIONS = ["lives", "reveal", "mode"] as const;

/** The settings of a request, checked, and in one order so that equal ones are stored alike. */
function settingsOf(request: GameRequest): Settings {
  const given = <Key extends keyof Settings>(keys: readonly Key[]): Key[] =>
    keys.filter((key) => request[key] !== undefined);
  const [source, second] = given(WORD_SOURCES);
  const clash = second ?? (source && source !== "list" ? given(["level", "length"])[0] : undefined);
  if (clash) throw problem("invalid-request", `“${source}” chooses the word, so it cannot go with “${clash}”.`);
  const option = source === "room" && given(GAME_OPTIONS)[0];
  if (option)
    throw problem("invalid-request", `Everyone in a room plays by the same rules, so “${option}” cannot be set.`);
  const foreign = given(GAME_OPTIONS).find((option) => !gameNamed(request.game).rules.options.includes(option));
  if (foreign) throw problem("invalid-request", `${gameTitle(request.game)} has no “${foreign}” option.`);
  return Object.fromEntries(
    given([...WORD_SOURCES, "level", "length", ...GAME_OPTIONS]).map((key) => [key, request[key]]),
  );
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
  if (created) return { view: gameView(game), created };

  // Another request has just dealt the same word.
  if (!placing.slot) return startGame(service, player, request);

  const [begun] = await findGames(store.db, { slot: placing.slot, player_id: player.id });
  if (!begun) throw problem("not-found", "game");
  // A look at a daily before its date had come was not yet a beginning.
  if (placing.onTime && begun.state.moves.length === 0) await store.write((db) => markOnTime(db, begun.id));
  return { view: gameView(begun), created };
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
  return latest ? gameView(latest) : (await startGame(service, player, request)).view;
}
