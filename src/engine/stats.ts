import { addDays } from "./daily.ts";
import type { Status } from "./game.ts";

export interface GameStats {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** How many wins had each score. */
  distribution: Record<string, number>;
}

/** How many of a player's finished games ended alike. Only a win has a score. */
export interface OutcomeCount {
  status: Status;
  score: number | null;
  count: number;
}

export interface DailyResult {
  daily: string;
  status: Status;
  /** It was begun no later than its own date. */
  onTime: boolean;
}

function streaks(results: readonly DailyResult[], today: string): Pick<GameStats, "streak" | "bestStreak"> {
  let streak = 0;
  let bestStreak = 0;
  let nextDate = "";
  const onTime = results.filter((result) => result.onTime);
  // Yesterday's game may still be under way after midnight.
  const canGoOn = (): boolean =>
    nextDate >= today || (nextDate === addDays(today, -1) && onTime.some(({ daily }) => daily === nextDate));
  for (const { daily, status } of onTime) {
    if (status === "playing") continue;
    // A date that was played early waits for those before it, which have not been skipped yet.
    if (daily > today && daily !== nextDate && streak > 0 && canGoOn()) break;
    streak = status === "won" ? (daily === nextDate ? streak : 0) + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    nextDate = addDays(daily, 1);
  }
  return { streak: canGoOn() ? streak : 0, bestStreak };
}

/** One game's statistics. `dailies` are in the order of their dates. */
export function statsFrom(
  outcomes: readonly OutcomeCount[],
  dailies: readonly DailyResult[],
  today: string,
): GameStats {
  const wins = outcomes.filter(({ status }) => status === "won");
  return {
    played: outcomes.reduce((sum, { count }) => sum + count, 0),
    won: wins.reduce((sum, { count }) => sum + count, 0),
    ...streaks(dailies, today),
    distribution: Object.fromEntries(wins.map(({ score, count }) => [score, count])),
  };
}
