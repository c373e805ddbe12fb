import { Hono } from "hono";
import { dailyHistory, statsOf } from "../../service/stats.ts";
import { Calendar, calendarNamed } from "../../ui/pages/calendar.tsx";
import { StatsCards } from "../../ui/pages/stats.tsx";
import { plainPage } from "../page.tsx";
import { type Env, sayOf } from "../request.ts";
import { todayOf, visitor, wordsShown } from "../visitor.ts";

export const statsPage = new Hono<Env>().get("/stats", async (c) => {
  const say = sayOf(c);
  const stats = await statsOf(c.env.service, await visitor(c));
  return plainPage(c, say.site.stats, <StatsCards say={say} words={wordsShown(c)} stats={stats} />);
});

export const calendarPage = new Hono<Env>().get("/calendar/:game/:month?", async (c) => {
  const say = sayOf(c);
  const today = todayOf(c).date;
  const { game, month } = calendarNamed(c.req.param("game"), c.req.param("month") ?? today.slice(0, 7));
  const history = await dailyHistory(c.env.service, await visitor(c), game);
  const content = (
    <Calendar say={say} words={wordsShown(c)} game={game} month={month} today={today} history={history} />
  );
  return plainPage(c, say.home.pastDates, content, { dated: true });
});
