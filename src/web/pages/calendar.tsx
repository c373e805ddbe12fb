import { Hono } from "hono";
import type { JSX } from "preact";
import { GAME_NAMES, type GameName, isGameName } from "../../engine/games.ts";
import type { Status } from "../../engine/types.ts";
import { dateText, monthText, WEEKDAYS } from "../../messages/dates.ts";
import { gameTitle } from "../../messages/play.ts";
import { problem } from "../../messages/problem.ts";
import { addDays, isDate } from "../../service/dates.ts";
import { dailyHistory } from "../../service/stats.ts";
import { calendarPath, dailyPath } from "../../ui/links.ts";
import { Legend } from "../../ui/tile.tsx";
import type { Env } from "../context.ts";
import { visitor } from "../identity.ts";
import { todayOf } from "../today.ts";
import { plainPage } from "./layout.tsx";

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

export const calendar = new Hono<Env>().get("/calendar/:game/:month?", async (c) => {
  const today = todayOf(c).date;
  const { game, month = today.slice(0, 7) } = c.req.param();
  const first = `${month}-01`;
  if (!isGameName(game) || !isDate(first)) throw problem("not-found", "calendar");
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
