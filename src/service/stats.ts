import { dailySlot, isWorthFinishing, leftToFinish } from "../dealing/dailies.ts";
import { type GameView, gameView } from "../dealing/records.ts";
import { type Stats, statsByGame } from "../dealing/stats.ts";
import { DEFAULT_LANGUAGE } from "../engine/alphabet.ts";
import { addDays } from "../engine/daily.ts";
import type { Status } from "../engine/game.ts";
import { DAILY_GAMES, type GameName } from "../games/rules.ts";
import { countOutcomes, dailyResults, findGames } from "../store/games.ts";
import { todayRange } from "./daily.ts";
import type { Player, Service } from "./service.ts";

export async function statsOf(service: Service, player: Player): Promise<Stats> {
  const { id, language = DEFAULT_LANGUAGE } = player;
  const outcomes = await countOutcomes(service.store.db, id, language);
  const dailies = await dailyResults(service.store.db, id, language);
  const today = todayRange(service.now(), player.timeZone).earliest;
  return statsByGame(outcomes, dailies, today);
}

/** One date's puzzles, as far as the player has begun them. */
export async function dailyGames(service: Service, player: Player, date: string): Promise<GameView[]> {
  const found = DAILY_GAMES.map((game) =>
    findGames(service.store.db, { slot: dailySlot(game, date, player.language), player_id: player.id }),
  );
  return (await Promise.all(found)).flat().map((stored) => gameView(stored, service.packs));
}

export async function dailiesLeft(
  service: Service,
  player: Player,
  date: string,
  after: GameName,
): Promise<GameName[]> {
  return leftToFinish(await dailyGames(service, player, date), after);
}

/** Yesterday's puzzles that were begun and can still be finished. Pass the player's statistics if they are at hand. */
export async function leftFromYesterday(
  service: Service,
  player: Player,
  today: string,
  known?: Stats,
): Promise<GameView[]> {
  const open = (await dailyGames(service, player, addDays(today, -1))).filter(({ status }) => status === "playing");
  if (open.length === 0) return [];
  const stats = known ?? (await statsOf(service, player));
  return open.filter((view) => isWorthFinishing(view, stats));
}

/** How each date of one game stands, of those that the player has begun. */
export async function dailyHistory(service: Service, player: Player, name: GameName): Promise<Map<string, Status>> {
  const results = await dailyResults(service.store.db, player.id, player.language ?? DEFAULT_LANGUAGE);
  return new Map(results.filter(({ game }) => game === name).map(({ daily, status }) => [daily, status]));
}
