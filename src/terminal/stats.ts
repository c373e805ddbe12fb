import { GAME_NAMES } from "../engine/games.ts";
import { HELP } from "../messages/help.ts";
import { gameTitle } from "../messages/play.ts";
import { statFigures } from "../messages/stats.ts";
import type { Stats } from "../service/stats.ts";
import type { Paint } from "./style.ts";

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
