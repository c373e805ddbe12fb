import type { Reviewed } from "../coach/review.ts";
import type { GameView } from "../dealing/records.ts";
import { hasReview, type Review, reviewText } from "../games/reviews.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { reviewGame } from "../service/reviews.ts";
import type { Sitting } from "./sitting.ts";
import { type Paint, wrap } from "./style.ts";

const WIDEST_CELL = 16;

const shortened = (cell: string): string => (cell.length > WIDEST_CELL ? `${cell.slice(0, WIDEST_CELL - 1)}…` : cell);

export function reviewLines(say: Catalogue, review: Review, game: Reviewed, paint: Paint): string[] {
  const { summary, headings, turns, definitions } = reviewText(say, review, game);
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

export async function reviewing(
  { say, service, player }: Sitting,
  { id, game, language, alphabet }: GameView,
  paint: Paint,
): Promise<() => string[]> {
  const review = hasReview(game) && (await reviewGame(service, player, id));
  return () => (review ? reviewLines(say, review, { language, alphabet }, paint) : [say.coach.none]);
}
