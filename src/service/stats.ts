import { GAME_NAMES, type GameName } from "../engine/games.ts";
import type { Status } from "../engine/types.ts";
import { countOutcomes, type DailyResult, dailyResults, findGames } from "../store/games.ts";
import { addDays, todayRange } from "./dates.ts";
import { dailySlot } from "./deal.ts";
import { type GameView, gameView } from "./games.ts";
import type { Player, Service } from "./service.ts";

export interface GameStats {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** How many wins had each score. */
  distribution: Record<string, number>;
}

export type Stats = Record<GameName, GameStats>;

/** `results` are one game's, by date. */
function streaks(results: readonly DailyResult[], today: string): Pick<GameStats, "streak" | "bestStreak"> {
  let streak = 0;
  let bestStreak = 0;
  let nextDate = "";
  const onTime = results.filter((result) => result.on_time);
  for (const { daily, status } of onTime) {
    if (status === "playing") continue;
    streak = status === "won" ? (daily === nextDate ? streak : 0) + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    nextDate = addDays(daily, 1);
  }
  // Yesterday's game may still be under way after midnight.
  const pending = nextDate && onTime.some(({ daily }) => daily === nextDate && addDays(daily, 1) === today);
  return { streak: nextDate >= today || pending ? streak : 0, bestStreak };
}

export async function statsOf(service: Service, player: Player): Promise<Stats> {
  const outcomes = await countOutcomes(service.store.db, player.id);
  const dailies = await dailyResults(service.store.db, player.id);
  const today = todayRange(service.now(), player.timeZone).earliest;

  function statsFor(name: GameName): GameStats {
    const own = outcomes.filter(({ game }) => game === name);
    const wins = own.filter(({ status }) => status === "won");
    return {
      played: own.reduce((sum, { count }) => sum + count, 0),
      won: wins.reduce((sum, { count }) => sum + count, 0),
      ...streaks(
        dailies.filter(({ game }) => game === name),
        today,
      ),
      distribution: Object.fromEntries(wins.map(({ score, count }) => [score, count])),
    };
  }
  return Object.fromEntries(GAME_NAMES.map((name) => [name, statsFor(name)])) as Stats;
}

/** Today's puzzles, as far as the player has begun them. */
export async function dailyGames(service: Service, player: Player, date: string): Promise<GameView[]> {
  const found = GAME_NAMES.map((game) =>
    findGames(service.store.db, { slot: dailySlot(game, date), player_id: player.id }),
  );
  return (await Promise.all(found)).flat().map(gameView);
}

/** How each date of one game stands, of those that the player has begun. */
export async function dailyHistory(service: Service, player: Player, name: GameName): Promise<Map<string, Status>> {
  const results = await dailyResults(service.store.db, player.id);
  return new Map(results.filter(({ game }) => game === name).map(({ daily, status }) => [daily, status]));
}
