import { Hono } from "hono";
import type { JSX } from "preact";
import { Problem } from "../../codes.ts";
import { addDays, isDate } from "../../engine/daily.ts";
import type { Status } from "../../engine/game.ts";
import type { GameStats } from "../../engine/stats.ts";
import { GAME_NAMES, type GameName, gameNamed, isGameName } from "../../games/rules.ts";
import { dateText, monthText, WEEKDAYS } from "../../messages/dates.ts";
import { HELP } from "../../messages/help.ts";
import { gameTitle } from "../../messages/play.ts";
import { statFigures } from "../../messages/stats.ts";
import { dailyHistory, statsOf } from "../../service/stats.ts";
import { calendarPath, dailyPath } from "../../ui/links.ts";
import { Legend } from "../../ui/tiles.tsx";
import { Bar } from "../controls.tsx";
import { plainPage } from "../page.tsx";
import type { Env } from "../request.ts";
import { todayOf, visitor } from "../visitor.ts";

const BARS = 6;

function Distribution({ game, distribution }: Pick<GameStats, "distribution"> & { game: GameName }): JSX.Element {
  const { scoreName } = HELP[game];
  const { bestScore } = gameNamed(game);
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

export const statsPage = new Hono<Env>().get("/stats", async (c) => {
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

const LOOKS: Record<Status, [mark: string, name: string]> = {
  won: ["c", "solved"],
  playing: ["m", "begun"],
  lost: ["w", "not solved"],
};

/** The dates of the whole weeks that a month touches. */
function weeksOf(first: string): string[][] {
  const weeks: string[][] = [];
  const weekday = (new Date(first).getUTCDay() + 6) % 7;
  for (let monday = addDays(first, -weekday); monday.slice(0, 7) <= first.slice(0, 7); monday = addDays(monday, 7)) {
    weeks.push(WEEKDAYS.map((_, day) => addDays(monday, day)));
  }
  return weeks;
}

function Day({
  game,
  date,
  today,
  status,
}: {
  game: GameName;
  date: string;
  today: string;
  status?: Status;
}): JSX.Element {
  const day = Number(date.slice(8));
  if (date > today) return <span class="soft">{day}</span>;
  const [mark, name] = status ? LOOKS[status] : ["", "not played"];
  return (
    <a
      class={`key ${mark}`}
      href={dailyPath(game, date)}
      aria-label={`${dateText(date)}, ${name}`}
      aria-current={date === today ? "date" : undefined}
    >
      {day}
    </a>
  );
}

export const calendarPage = new Hono<Env>().get("/calendar/:game/:month?", async (c) => {
  const today = todayOf(c).date;
  const { game, month = today.slice(0, 7) } = c.req.param();
  const first = `${month}-01`;
  if (!isGameName(game) || !isDate(first)) throw new Problem({ code: "not-found", thing: "calendar" });
  const history = await dailyHistory(c.env.service, await visitor(c), game);
  const next = addDays(first, 31).slice(0, 7);
  const content = (
    <>
      <nav class="chips" aria-label="Game">
        {GAME_NAMES.map((name) => (
          <a href={calendarPath(name, month)} aria-current={name === game ? "page" : undefined}>
            {gameTitle(name)}
          </a>
        ))}
      </nav>
      <section class="card">
        <table class="calendar">
          <caption>{monthText(first)}</caption>
          <thead>
            <tr>
              {WEEKDAYS.map((name) => (
                <th scope="col" abbr={name}>
                  {name.slice(0, 3)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeksOf(first).map((week) => (
              <tr>
                {week.map((date) => (
                  <td>
                    {date.startsWith(month) && <Day game={game} date={date} today={today} status={history.get(date)} />}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <Legend letter="1" names={Object.values(LOOKS)} />
        <p class="headline">
          <a href={calendarPath(game, addDays(first, -1).slice(0, 7))}>Earlier</a>
          {next <= today && <a href={calendarPath(game, next)}>Later</a>}
        </p>
      </section>
      <p class="soft">Any past date can be played. Only a puzzle begun on its own date adds to a streak.</p>
    </>
  );
  return plainPage(c, "Past dates", content, { dated: true });
});
