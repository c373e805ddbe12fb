import { type DailyResult, type GameStats, type OutcomeCount, statsFrom } from "../engine/stats.ts";
import { GAME_NAMES, type GameName } from "../games/rules.ts";

export type Stats = Record<GameName, GameStats>;

type OfGames<T> = readonly (T & { game: GameName })[];

/** Of one language's games. `dailies` are in the order of their dates. */
export function statsByGame(outcomes: OfGames<OutcomeCount>, dailies: OfGames<DailyResult>, today: string): Stats {
  const statsFor = (name: GameName): GameStats =>
    statsFrom(
      outcomes.filter(({ game }) => game === name),
      dailies.filter(({ game }) => game === name),
      today,
    );
  return Object.fromEntries(GAME_NAMES.map((name) => [name, statsFor(name)])) as Stats;
}
