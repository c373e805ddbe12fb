import { DEFAULT_LANGUAGE } from "../engine/alphabet.ts";
import { addDays } from "../engine/daily.ts";
import type { Status } from "../engine/game.ts";
import { type GameStats, statsFrom } from "../engine/stats.ts";
import { DAILY_GAMES, GAME_NAMES, type GameName } from "../games/rules.ts";
import { countOutcomes, dailyResults, findGames } from "../store/games.ts";
import { dailySlot, todayRange } from "./daily.ts";
import { type GameView, gameView } from "./games.ts";
import type { Player, Service } from "./service.ts";

export type Stats = Record<GameName, GameStats>;

export async function statsOf(service: Service, player: Player): Promise<Stats> {
  const { id, language = DEFAULT_LANGUAGE } = player;
  const outcomes = await countOutcomes(service.store.db, id, language);
  const dailies = await dailyResults(service.store.db, id, language);
  const today = todayRange(service.now(), player.timeZone).earliest;

  const statsFor = (name: GameName): GameStats =>
    statsFrom(
      outcomes.filter(({ game }) => game === name),
      dailies.filter(({ game }) => game === name),
      today,
    );
  return Object.fromEntries(GAME_NAMES.map((name) => [name, statsFor(name)])) as Stats;
}

/** One date's puzzles, as far as the player has begun them. */
export async function dailyGames(service: Service, player: Player, date: string): Promise<GameView[]> {
  const found = DAILY_GAMES.map((game) =>
    findGames(service.store.db, { slot: dailySlot(game, date, player.language), player_id: player.id }),
  );
  return (await Promise.all(found)).flat().map((stored) => gameView(service, stored));
}

/** The games whose puzzle of a date the player has still to finish, in their order from `after` on. */
export async function dailiesLeft(
  service: Service,
  player: Player,
  date: string,
  after: GameName,
): Promise<GameName[]> {
  const finished = (await dailyGames(service, player, date)).filter(({ status }) => status !== "playing");
  const next = DAILY_GAMES.indexOf(after) + 1;
  const inTurn = [...DAILY_GAMES.slice(next), ...DAILY_GAMES.slice(0, next)];
  return inTurn.filter((name) => !finished.some(({ game }) => game === name));
}

/** Yesterday's puzzles that were begun and can still be finished. */
export async function leftFromYesterday(service: Service, player: Player, today: string): Promise<GameView[]> {
  const games = await dailyGames(service, player, addDays(today, -1));
  return games.filter(({ status, turn }) => status === "playing" && turn > 0);
}

/** How each date of one game stands, of those that the player has begun. */
export async function dailyHistory(service: Service, player: Player, name: GameName): Promise<Map<string, Status>> {
  const results = await dailyResults(service.store.db, player.id, player.language ?? DEFAULT_LANGUAGE);
  return new Map(results.filter(({ game }) => game === name).map(({ daily, status }) => [daily, status]));
}
