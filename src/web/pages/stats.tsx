import { Hono } from "hono";
import type { JSX } from "preact";
import { GAME_NAMES, type GameName, gameNamed } from "../../engine/games.ts";
import { HELP } from "../../messages/help.ts";
import { gameTitle } from "../../messages/play.ts";
import { statFigures } from "../../messages/stats.ts";
import { type GameStats, statsOf } from "../../service/stats.ts";
import { calendarPath } from "../../ui/links.ts";
import type { Env } from "../context.ts";
import { visitor } from "../identity.ts";
import { Bar } from "./bar.tsx";
import { plainPage } from "./layout.tsx";

const BARS = 6;

function Distribution({ game, distribution }: Pick<GameStats, "distribution"> & { game: GameName }): JSX.Element {
  const { scoreName } = HELP[game];
  const { bestScore } = gameNamed(game).rules;
  const wins = Object.entries(distribution);
  const last = bestScore + BARS - 1;
  const bars = Array.from({ length: BARS }, (_, step) => {
    const own = wins.filter(([score]) => Math.min(Number(score), last) === bestScore + step);
    const beyond = own.some(([score]) => Number(score) > last);
    return { label: `${bestScore + step}${beyond ? "+" : ""}`, count: own.reduce((sum, [, count]) => sum + count, 0) };
  });
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <table class="chart">
      <caption>Wins by {scoreName.toLowerCase()}</caption>
      <tbody>
        {bars.map(({ label, count }) => (
          <Bar name={label} percent={(100 * count) / most} text={count} />
        ))}
      </tbody>
    </table>
  );
}

export const stats = new Hono<Env>().get("/stats", async (c) => {
  const figures = await statsOf(c.env.service, await visitor(c));
  const content = (
    <div class="cards">
      {GAME_NAMES.map((game) => (
        <section class="card">
          <h2>{gameTitle(game)}</h2>
          <dl class="figures">
            {statFigures(figures[game]).map(([name, figure]) => (
              <div>
                <dt>{name}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
          <Distribution game={game} distribution={figures[game].distribution} />
          <a href={calendarPath(game)}>{gameTitle(game, true)} calendar</a>
        </section>
      ))}
    </div>
  );
  return plainPage(c, "Statistics", content, { wide: true });
});
