import { Hono } from "hono";
import type { JSX } from "preact";
import { Problem } from "../../codes.ts";
import { addDays, isDate, weekdayOf } from "../../engine/daily.ts";
import type { Status } from "../../engine/game.ts";
import type { Mark } from "../../engine/marks.ts";
import { type Figures, practiceOf } from "../../engine/stats.ts";
import { DAILY_GAMES, GAME_NAMES, type GameName, isGameName } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle, statFigures } from "../../languages/wording.ts";
import { dailyHistory, statsOf } from "../../service/stats.ts";
import { Distribution, FigureList } from "../../ui/figures.tsx";
import { Picture } from "../../ui/game-card.tsx";
import { calendarPath, dailyPath } from "../../ui/links.ts";
import { Legend } from "../../ui/tiles.tsx";
import { plainPage } from "../page.tsx";
import { type Env, sayOf } from "../request.ts";
import { stayingIn, todayOf, visitor } from "../visitor.ts";
import { WordLanguages } from "./languages.tsx";

interface HalfProps {
  say: Catalogue;
  game: GameName;
  title: string;
  figures: Figures;
  more?: [name: string, figure: number][];
}

function Half({ say, game, title, figures, more = [] }: HalfProps): JSX.Element | null {
  if (figures.played === 0) return null;
  return (
    <div class="stack">
      <h3>{title}</h3>
      <FigureList figures={[...statFigures(say, figures), ...more]} />
      <Distribution say={say} game={game} figures={figures} />
    </div>
  );
}

export const statsPage = new Hono<Env>().get("/stats", async (c) => {
  const say = sayOf(c);
  const stats = await statsOf(c.env.service, await visitor(c));
  const content = GAME_NAMES.map((game) => {
    const { played, daily, streak, bestStreak } = stats[game];
    const streaks: HalfProps["more"] = [
      [say.stats.streak, streak],
      [say.stats.bestStreak, bestStreak],
    ];
    return (
      <section class="card pictured">
        <Picture name={game} />
        <h2>{gameTitle(say, game)}</h2>
        <div class="cards">
          {played === 0 && <p class="soft">{say.stats.nothingYet}</p>}
          <Half say={say} game={game} title={say.stats.dailies} figures={daily} more={streaks} />
          <Half say={say} game={game} title={say.stats.practice} figures={practiceOf(stats[game])} />
        </div>
        {DAILY_GAMES.includes(game) && (
          <a href={stayingIn(c, calendarPath(game))}>{say.stats.calendar(gameTitle(say, game, true))}</a>
        )}
      </section>
    );
  });
  return plainPage(c, say.site.stats, [<WordLanguages c={c} page="/stats" />, content]);
});

const MARKS: Record<Status, Mark> = { won: "c", playing: "m", lost: "w" };

/** The dates of the whole weeks that a month touches. */
function weeksOf(first: string): string[][] {
  const weeks: string[][] = [];
  const weekday = weekdayOf(first);
  for (let monday = addDays(first, -weekday); monday.slice(0, 7) <= first.slice(0, 7); monday = addDays(monday, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, day) => addDays(monday, day)));
  }
  return weeks;
}

function Day({
  say,
  href,
  date,
  today,
  status,
}: {
  say: Catalogue;
  href: string;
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
      href={href}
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
  if (!isGameName(game) || !DAILY_GAMES.includes(game) || !isDate(first))
    throw new Problem({ code: "not-found", thing: "calendar" });
  const history = await dailyHistory(c.env.service, await visitor(c), game);
  const weeks = weeksOf(first);
  const next = addDays(first, 31).slice(0, 7);
  const content = (
    <>
      <nav class="chips" aria-label={say.forms.game}>
        {DAILY_GAMES.map((name) => (
          <a href={stayingIn(c, calendarPath(name, month))} aria-current={name === game ? "page" : undefined}>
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
                      <Day
                        say={say}
                        href={stayingIn(c, dailyPath(game, date))}
                        date={date}
                        today={today}
                        status={history.get(date)}
                      />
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
          <a href={stayingIn(c, calendarPath(game, addDays(first, -1).slice(0, 7)))}>{say.calendar.earlier}</a>
          {next <= today && <a href={stayingIn(c, calendarPath(game, next))}>{say.calendar.later}</a>}
        </p>
      </section>
      <p class="soft">{say.calendar.explanation}</p>
    </>
  );
  return plainPage(c, say.home.pastDates, content, { dated: true });
});
