import type { JSX } from "preact";
import { Problem } from "../../codes.ts";
import { addDays, isDate, weekdayOf } from "../../engine/daily.ts";
import type { Status } from "../../engine/game.ts";
import type { Mark } from "../../engine/marks.ts";
import { DAILY_GAMES, type GameName } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle } from "../../languages/wording.ts";
import { calendarPath, dailyPath } from "../links.ts";
import { Legend } from "../tiles.tsx";
import type { WordsShown } from "./languages.tsx";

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

/** The game and the month, as YYYY-MM, that an address names. */
export function calendarNamed(name: string, month: string): { game: GameName; month: string } {
  const game = DAILY_GAMES.find((each) => each === name);
  if (!game || !isDate(`${month}-01`)) throw new Problem({ code: "not-found", thing: "calendar" });
  return { game, month };
}

interface CalendarProps {
  say: Catalogue;
  words: WordsShown;
  game: GameName;
  month: string;
  today: string;
  /** How each date stands, of those that were begun. */
  history: ReadonlyMap<string, Status>;
}

export function Calendar({ say, words, game, month, today, history }: CalendarProps): JSX.Element {
  const first = `${month}-01`;
  const weeks = weeksOf(first);
  const next = addDays(first, 31).slice(0, 7);
  return (
    <>
      <nav class="chips" aria-label={say.forms.game}>
        {DAILY_GAMES.map((name) => (
          <a href={words.link(calendarPath(name, month))} aria-current={name === game ? "page" : undefined}>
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
                        href={words.link(dailyPath(game, date))}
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
          <a href={words.link(calendarPath(game, addDays(first, -1).slice(0, 7)))}>{say.calendar.earlier}</a>
          {next <= today && <a href={words.link(calendarPath(game, next))}>{say.calendar.later}</a>}
        </p>
      </section>
      <p class="soft">{say.calendar.explanation}</p>
    </>
  );
}
