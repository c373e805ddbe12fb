import type { Stats } from "../dealing/stats.ts";
import { type Figures, type GameStats, practiceOf } from "../engine/stats.ts";
import { DAILY_GAMES, GAME_NAMES, type GameName } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { aboutGame, gameTitle, statFigures } from "../languages/wording.ts";
import { flowed, type Paint, padded, widthOf } from "./style.ts";

const COLUMN_GAP = "  ";

/** A small table: a line of headings, one for the dailies and one for practice. */
function gameLines(say: Catalogue, game: GameName, stats: GameStats, paint: Paint): string[] {
  const { figures: text } = say;
  const hasDaily = DAILY_GAMES.includes(game);
  const headings = [say.stats.played, say.stats.winRate, ...(hasDaily ? [say.stats.streak, text.bestStreak] : [])];
  const names = [...GAME_NAMES.map((name) => gameTitle(say, name)), `  ${text.daily}`, `  ${say.stats.practice}`];
  const nameWidth = Math.max(...names.map(widthOf));

  function row(name: string, figures: Figures, streaks: number[] = []): string[] {
    const [played, winRate] = statFigures(say, figures).map(([, figure]) => figure);
    const cells = [played, figures.played > 0 ? winRate : "-", ...streaks];
    const columns = headings.map((heading, column) => `${cells[column] ?? ""}`.padStart(widthOf(heading)));
    const start = [padded(`  ${name}`, nameWidth), ...columns, ""].join(COLUMN_GAP);
    const wins = Object.entries(figures.distribution).map(([score, count]) => text.wins(Number(score), count));
    const [first = "", ...rest] = flowed(wins, "   ", widthOf(start));
    return [(start + first).trimEnd(), ...rest.map((line) => padded("", widthOf(start)) + line)];
  }
  const labels = [...headings, ...(stats.won > 0 ? [aboutGame(say, game).winsBy] : [])].join(COLUMN_GAP);
  return [
    padded(paint("bold", gameTitle(say, game)), nameWidth) + COLUMN_GAP + paint("dim", labels),
    ...(hasDaily ? row(text.daily, stats.daily, [stats.streak, stats.bestStreak]) : []),
    ...row(say.stats.practice, practiceOf(stats)),
  ];
}

export function statsLines(say: Catalogue, stats: Stats, paint: Paint): string[] {
  return GAME_NAMES.flatMap((game) => ["", ...gameLines(say, game, stats[game], paint)]).slice(1);
}
