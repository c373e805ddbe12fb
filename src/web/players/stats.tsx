import { Hono } from "hono";
import type { JSX } from "preact";
import { Problem } from "../../codes.ts";
import { addDays, isDate } from "../../engine/daily.ts";
import type { Status } from "../../engine/game.ts";
import type { Mark } from "../../engine/marks.ts";
import type { GameStats } from "../../engine/stats.ts";
import { GAME_NAMES, type GameName, gameNamed, isGameName } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { aboutGame, gameTitle, statFigures } from "../../languages/wording.ts";
import { dailyHistory, statsOf } from "../../service/stats.ts";
import { calendarPath, dailyPath } from "../../ui/links.ts";
import { Legend } from "../../ui/tiles.tsx";
import { Bar } from "../controls.tsx";
import { plainPage } from "../page.tsx";
import { type Env, sayOf } from "../request.ts";
import { todayOf, visitor } from "../visitor.ts";

const BARS = 6;

function Distribution({
  say,
  game,
  distribution,
}: Pick<GameStats, "distribution"> & { say: Catalogue; game: GameName }): JSX.Element {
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
      <caption>{aboutGame(say, game).winsBy}</caption>
      <tbody>
        {bars.map(({ label, count }) => (
          <Bar name={label} percent={(100 * count) / most} text={count} />
        ))}
      </tbody>
    </table>
  );
}

export const statsPage = new Hono<Env>().get("/stats", async (c) => {
  const say = sayOf(c);
  const figures = await statsOf(c.env.service, await visitor(c));
  const content = (
    <div class="cards">
      {GAME_NAMES.map((game) => (
        <section class="card">
          <h2>{gameTitle(say, game)}</h2>
          <dl class="figures">
            {statFigures(say, figures[game]).map(([name, figure]) => (
              <div>
                <dt>{name}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
          <Distribution say={say} game={game} distribution={figures[game].distribution} />
          <a href={calendarPath(game)}>{say.stats.calendar(gameTitle(say, game, true))}</a>
        </section>
      ))}
    </div>
  );
  return plainPage(c, say.site.stats, content, { wide: true });
});

const MARKS: Record<Status, Mark> = { won: "c", playing: "m", lost: "w" };

/** The dates of the whole weeks that a month touches. */
function weeksOf(first: string): string[][] {
  const weeks: string[][] = [];
  const weekday = (new Date(first).getUTCDay() + 6) % 7;
  for (let monday = addDays(first, -weekday); monday.slice(0, 7) <= first.slice(0, 7); monday = addDays(monday, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, day) => addDays(monday, day)));
  }
  return weeks;
}

function Day({
  say,
  game,
  date,
  today,
  status,
}: {
  say: Catalogue;
  game: GameName;
  date: string;
  today: string;
  status?: Status;
}): JSX.Element {
  const day = Number(date.slice(8));
  if (date > today) return <span class="soft">{day}</span>;
  const [mark, name] = status ? [MARKS[status], say.calendar.statuses[status]] : ["", say.calendar.notPlayed];
  return (
    <a
      class={`key ${mark}`}
      href={dailyPath(game, date)}
      aria-label={`${say.format.date(date)}, ${name}`}
      aria-current={date === today ? "date" : undefined}
    >
      {day}
    </a>
  );
}

export const calendarPage = new Hono<Env>().get("/calendar/:game/:month?", async (c) => {
  const say = sayOf(c);
  const today = todayOf(c).date;
  const { game, month = today.slice(0, 7) } = c.req.param();
  const first = `${month}-01`;
  if (!isGameName(game) || !isDate(first)) throw new Problem({ code: "not-found", thing: "calendar" });
  const history = await dailyHistory(c.env.service, await visitor(c), game);
  const weeks = weeksOf(first);
  const next = addDays(first, 31).slice(0, 7);
  const content = (
    <>
      <nav class="chips" aria-label={say.forms.game}>
        {GAME_NAMES.map((name) => (
          <a href={calendarPath(name, month)} aria-current={name === game ? "page" : undefined}>
            {gameTitle(say, name)}
          </a>
        ))}
      </nav>
      <section class="card">
        <table class="calendar">
          <caption>{say.format.month(first)}</caption>
          <thead>
            <tr>
              {weeks[0]?.map((date) => (
                <th scope="col" abbr={say.format.weekday(date)}>
                  {say.format.shortWeekday(date)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeks.map((week) => (
              <tr>
                {week.map((date) => (
                  <td>
                    {date.startsWith(month) && (
                      <Day say={say} game={game} date={date} today={today} status={history.get(date)} />
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <Legend
          letter="1"
          names={(["won", "playing", "lost"] as const).map((status) => [MARKS[status], say.calendar.statuses[status]])}
        />
        <p class="headline">
          <a href={calendarPath(game, addDays(first, -1).slice(0, 7))}>{say.calendar.earlier}</a>
          {next <= today && <a href={calendarPath(game, next)}>{say.calendar.later}</a>}
        </p>
      </section>
      <p class="soft">{say.calendar.explanation}</p>
    </>
  );
  return plainPage(c, say.home.pastDates, content, { dated: true });
});
