import type { Review } from "../engine/reviews.ts";
import { GAME_NAMES } from "../games/rules.ts";
import { HELP } from "../messages/help.ts";
import { gameTitle } from "../messages/play.ts";
import { reviewText } from "../messages/review.ts";
import { statFigures } from "../messages/stats.ts";
import type { Stats } from "../service/stats.ts";
import type { Paint } from "./style.ts";
import { wrap } from "./style.ts";

const BAR_WIDTH = 30;

export function statsText(stats: Stats, paint: Paint): string {
  return GAME_NAMES.map((game) => {
    const wins = Object.entries(stats[game].distribution);
    const most = Math.max(...wins.map(([, count]) => count));
    const bar = (count: number): string => paint("good", "#".repeat(Math.ceil((count / most) * BAR_WIDTH)));
    return [
      paint("bold", gameTitle(game)),
      `  ${statFigures(stats[game])
        .map(([name, figure]) => `${name} ${figure}`)
        .join("   ")}`,
      ...(wins.length > 0 ? [paint("dim", `  Wins by ${HELP[game].scoreName.toLowerCase()}`)] : []),
      ...wins.map(([score, count]) => `${score.padStart(4)} ${bar(count)} ${count}`),
    ].join("\n");
  }).join("\n\n");
}

const WIDEST_CELL = 16;

const shortened = (cell: string): string => (cell.length > WIDEST_CELL ? `${cell.slice(0, WIDEST_CELL - 1)}…` : cell);

export function reviewLines(review: Review, language: string, paint: Paint): string[] {
  const { summary, headings, turns, definitions } = reviewText(review, language);
  if (turns.length === 0) return wrap(summary);
  const table = [headings, ...turns.map(({ cells }) => cells.map(shortened))];
  const widths = headings.map((_, column) => Math.max(...table.map((cells) => cells[column]?.length ?? 0)));
  const [head = "", ...body] = table.map((cells) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  return [
    paint("bold", head),
    ...body,
    "",
    ...wrap([summary, ...definitions].join(" ")).map((line) => paint("dim", line)),
  ];
}
