import { Hono } from "hono";
import type { ComponentChildren, JSX } from "preact";
import { partsOfId } from "../../engine/list-ids.ts";
import { boardOf } from "../../games/boards.ts";
import { DAILY_GAMES, GAME_NAMES, type GameName, TOPIC_GAME } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { aboutGame, gameTitle, listTitle } from "../../languages/wording.ts";
import type { GameView } from "../../service/games.ts";
import { dailyGames, leftFromYesterday, statsOf } from "../../service/stats.ts";
import { boardText } from "../../ui/board.ts";
import { Countdown } from "../../ui/countdown.tsx";
import { GameCard, Picture } from "../../ui/game-card.tsx";
import { Island } from "../../ui/island.tsx";
import { calendarPath, dailyPath, HOMEWORK_PATH, listPath, runPath } from "../../ui/links.ts";
import { WHITEBOARD_PATH } from "../../ui/match-path.ts";
import { resultText } from "../../ui/result.ts";
import { GameChips, WayChips } from "../controls.tsx";
import { page, plainPage } from "../page.tsx";
import { ClueChips, WordLanguages } from "../players/languages.tsx";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { isClassDevice, stayingIn, todayOf, visitor, wordLanguageOf } from "../visitor.ts";

function DailyCard({
  say,
  game,
  href,
  view,
  streak,
}: {
  say: Catalogue;
  game: GameName;
  href: string;
  view?: GameView;
  streak: number;
}): JSX.Element {
  const begun = view && view.turn > 0 ? view : undefined;
  return (
    <GameCard
      say={say}
      game={game}
      href={href}
      status={begun?.status}
      streak={streak > 0 ? { days: streak, label: say.home.streak(streak) } : undefined}
      daily
    >
      {begun ? resultText(boardOf(game), begun, boardText(say, game)) : aboutGame(say, game).summary}
    </GameCard>
  );
}

function FreePlay({ c }: { c: Ctx }): JSX.Element {
  const say = sayOf(c);
  const lists = c.env.service.packs.orUsual(wordLanguageOf(c)).lists();
  return (
    <form class="stack free-play">
      <h2>{say.home.freePlay}</h2>
      <GameChips say={say} label={say.home.pickGame} chosen={TOPIC_GAME} />
      <WayChips say={say} />
      <ClueChips c={c} />
      <fieldset class="field">
        <legend>{say.home.thenWords}</legend>
        <div class="topics">
          {lists.map((list) => (
            <button type="submit" class="card" formaction={listPath(list.id)}>
              <Picture name={partsOfId(list.id).name} />
              {listTitle(say, list)}
            </button>
          ))}
        </div>
      </fieldset>
    </form>
  );
}

function Feature({
  picture,
  title,
  children,
}: {
  picture: string;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="card feature">
      <Picture name={picture} />
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export const homePage = new Hono<Env>().get("/", async (c) => {
  const say = sayOf(c);
  const player = await visitor(c);
  const isAtSchool = player.classId ? c.req.query("games") === undefined : await isClassDevice(c);
  if (isAtSchool) return c.redirect(HOMEWORK_PATH, 303);
  const { date, msLeft } = todayOf(c);
  const views = await dailyGames(c.env.service, player, date);
  const stats = await statsOf(c.env.service, player);
  const unfinished = await leftFromYesterday(c.env.service, player, date);
  const main = (
    <main class="page home">
      <div class="headline">
        <hgroup>
          <h1>{say.home.today}</h1>
          <p class="soft">{say.format.day(date)}</p>
        </hgroup>
        <div class="buttons">
          <a class="button small" href={HOMEWORK_PATH}>
            {say.homework.title}
          </a>
          <a class="button small" href="/join">
            {say.rooms.join}
          </a>
        </div>
      </div>
      {unfinished.map(({ game, settings: { daily } }) => (
        <p class="alert">
          <a href={stayingIn(c, dailyPath(game, daily))}>{say.home.finishYesterday(gameTitle(say, game, daily))}</a>
        </p>
      ))}
      <div class="games today">
        {DAILY_GAMES.map((game) => (
          <DailyCard
            say={say}
            game={game}
            href={stayingIn(c, dailyPath(game))}
            view={views.find((view) => view.game === game)}
            streak={stats[game].streak}
          />
        ))}
      </div>
      <div class="links soft">
        <Island name="countdown" data={{ msLeft }}>
          <Countdown say={say.play} msLeft={msLeft} />
        </Island>
        <a href={stayingIn(c, calendarPath(DAILY_GAMES[0]))}>{say.home.pastDates}</a>
      </div>
      <WordLanguages c={c} page="/" />
      <FreePlay c={c} />
      <div class="cards features">
        <Feature picture="own-words" title={say.editor.title}>
          <p>{say.home.ownWords}</p>
          <a href="/lists">{say.home.makeList}</a>
        </Feature>
        <Feature picture="classroom" title={say.home.classroom}>
          <p>{say.home.rooms}</p>
          <p class="links">
            <a href="/classes">{say.classes.title}</a>
            <a href="/join">{say.rooms.join}</a>
            <a href="/rooms">{say.rooms.open}</a>
            <a href={WHITEBOARD_PATH}>{say.whiteboardSetup.title}</a>
          </p>
        </Feature>
        <Feature picture="challenge" title={say.challenges.title}>
          <p>{say.home.challenge}</p>
          <a href="/challenges">{say.home.makeChallenge}</a>
        </Feature>
      </div>
      <p class="soft">{say.home.promise}</p>
    </main>
  );
  return page(c, say.home.title, main, { dated: true });
});

export const helpPage = new Hono<Env>().get("/help", (c) => {
  const say = sayOf(c);
  return plainPage(
    c,
    say.site.help,
    <>
      {GAME_NAMES.map((game) => (
        <section class="card pictured" id={game}>
          <Picture name={game} />
          <h2>{gameTitle(say, game)}</h2>
          <ul>
            {aboutGame(say, game).rules.map((rule) => (
              <li>{rule}</li>
            ))}
          </ul>
          {boardOf(game).Legend?.({ say: boardText(say, game) })}
          <a href={runPath(game)}>{say.help.play(gameTitle(say, game))}</a>
        </section>
      ))}
      <section class="card">
        <h2>{say.help.everyGame}</h2>
        <ul>
          <li>{say.help.hints}</li>
          <li>{say.help.dailies}</li>
          <li>{say.help.typing}</li>
        </ul>
      </section>
    </>,
  );
});
