import { Hono } from "hono";
import { boardOf } from "../../games/boards.ts";
import { dailyGames, leftFromYesterday, statsOf } from "../../service/stats.ts";
import { boardText } from "../../ui/board.ts";
import { Island } from "../../ui/island.tsx";
import { HOMEWORK_PATH, TEACHERS_PATH } from "../../ui/links.ts";
import { Feature } from "../../ui/pages/feature.tsx";
import { Help } from "../../ui/pages/help.tsx";
import { Home } from "../../ui/pages/home.tsx";
import { resultText } from "../../ui/result.ts";
import { page, plainPage } from "../page.tsx";
import { type Env, sayOf } from "../request.ts";
import { isClassDevice, todayOf, visitor, wordLanguageOf, wordsShown } from "../visitor.ts";

export const homePage = new Hono<Env>().get("/", async (c) => {
  const say = sayOf(c);
  const player = await visitor(c);
  const isAtSchool = player.classId ? c.req.query("games") === undefined : await isClassDevice(c);
  if (isAtSchool) return c.redirect(HOMEWORK_PATH, 303);
  const { date, msLeft } = todayOf(c);
  const views = await dailyGames(c.env.service, player, date);
  const begun = views
    .filter(({ turn }) => turn > 0)
    .map((view) => ({ ...view, result: resultText(boardOf(view.game), view, boardText(say, view.game)) }));
  const stats = await statsOf(c.env.service, player);
  const unfinished = await leftFromYesterday(c.env.service, player, date, stats);
  const buttons = [
    { label: say.homework.title, href: HOMEWORK_PATH },
    { label: say.rooms.join, href: "/join" },
  ];
  const topics = c.env.service.packs.orUsual(wordLanguageOf(c)).topicIds();
  const main = (
    <Home
      say={say}
      words={wordsShown(c)}
      topics={topics}
      buttons={buttons}
      today={{ date, msLeft, begun, unfinished, stats }}
    >
      <div class="cards features">
        {!player.classId && (
          <Feature picture="own-words" title={say.editor.title}>
            <p>{say.home.ownWords}</p>
            <a href="/lists">{say.home.makeList}</a>
          </Feature>
        )}
        <Feature picture="challenge" title={say.challenges.title}>
          <p>{say.home.challenge}</p>
          <a href="/challenges">{say.home.makeChallenge}</a>
        </Feature>
        {!player.classId && (
          <Feature picture="classroom" title={say.teachers.title}>
            <p>{say.teachers.pitch}</p>
            <a href={TEACHERS_PATH}>{say.teachers.open}</a>
          </Feature>
        )}
      </div>
      {!player.classId && <Island name="keep" data={{ say: say.keeping, scope: "/", language: wordLanguageOf(c) }} />}
    </Home>
  );
  return page(c, say.home.title, main, { dated: true });
});

export const helpPage = new Hono<Env>().get("/help", (c) => {
  const say = sayOf(c);
  return plainPage(c, say.site.help, <Help say={say} />);
});
