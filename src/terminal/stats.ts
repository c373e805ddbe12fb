import { GAME_NAMES } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { aboutGame, gameTitle, statFigures } from "../languages/wording.ts";
import type { Stats } from "../service/stats.ts";
import type { Paint } from "./style.ts";

const BAR_WIDTH = 30;

export function statsText(say: Catalogue, stats: Stats, paint: Paint): string {
  return GAME_NAMES.map((game) => {
    const wins = Object.entries(stats[game].distribution);
    const most = Math.max(...wins.map(([, count]) => count));
    const bar = (count: number): string => paint("good", "#".repeat(Math.ceil((count / most) * BAR_WIDTH)));
    return [
      paint("bold", gameTitle(say, game)),
      `  ${statFigures(say, stats[game])
        .map(([name, figure]) => `${name} ${figure}`)
        .join("   ")}`,
      ...(wins.length > 0 ? [paint("dim", `  ${aboutGame(say, game).winsBy}`)] : []),
      ...wins.map(([score, count]) => `${score.padStart(4)} ${bar(count)} ${count}`),
    ].join("\n");
  }).join("\n\n");
}
