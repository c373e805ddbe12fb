import { addDays } from "./daily.ts";
import type { Status } from "./game.ts";

/** Of finished games. */
export interface Figures {
  played: number;
  won: number;
  /** How many wins had each score. */
  distribution: Record<string, number>;
}

/** Its own figures are of all games, dailies too. */
export interface GameStats extends Figures {
  streak: number;
  bestStreak: number;
  daily: Figures;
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
  score: number | null;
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

function figuresOf(outcomes: readonly OutcomeCount[]): Figures {
  const figures: Figures = { played: 0, won: 0, distribution: {} };
  for (const { status, score, count } of outcomes) {
    if (status !== "playing") figures.played += count;
    if (status !== "won") continue;
    figures.won += count;
    figures.distribution[String(score)] = (figures.distribution[String(score)] ?? 0) + count;
  }
  return figures;
}

/** One game's statistics. `dailies` are in the order of their dates. */
export function statsFrom(
  outcomes: readonly OutcomeCount[],
  dailies: readonly DailyResult[],
  today: string,
): GameStats {
  const { played, won, distribution } = figuresOf(outcomes);
  const daily = figuresOf(dailies.map((result) => ({ ...result, count: 1 })));
  return { played, won, ...streaks(dailies, today), distribution, daily };
}

/** The figures of every game that was not a daily. */
export function practiceOf({ played, won, distribution, daily }: GameStats): Figures {
  const wins = Object.entries(distribution).map(([score, count]) => [score, count - (daily.distribution[score] ?? 0)]);
  return {
    played: played - daily.played,
    won: won - daily.won,
    distribution: Object.fromEntries(wins.filter(([, count]) => count !== 0)),
  };
}
