import { Hono } from "hono";
import type { JSX } from "preact";
import { LEVELS } from "../../engine/game.ts";
import { boardOf } from "../../games/boards.ts";
import { GAME_NAMES, type GameName } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { aboutGame, gameTitle, listTitle } from "../../languages/wording.ts";
import type { GameView } from "../../service/games.ts";
import { dailyGames, leftFromYesterday, statsOf } from "../../service/stats.ts";
import { boardText } from "../../ui/board.ts";
import { Countdown } from "../../ui/ending.tsx";
import { Emblem, GameCard } from "../../ui/game-card.tsx";
import { calendarPath, dailyPath, runPath } from "../../ui/links.ts";
import { resultText } from "../../ui/result.ts";
import { Chips } from "../controls.tsx";
import { Island, page, plainPage } from "../page.tsx";
import { type Env, sayOf } from "../request.ts";
import { preferencesOf, todayOf, visitor } from "../visitor.ts";

function DailyCard({
  say,
  game,
  view,
  streak,
}: {
  say: Catalogue;
  game: GameName;
  view?: GameView;
  streak: number;
}): JSX.Element {
  const begun = view && view.turn > 0 ? view : undefined;
  return (
    <GameCard say={say} game={game} href={dailyPath(game)} status={begun?.status} daily>
      {begun ? resultText(boardOf(game), begun, boardText(say, game)) : aboutGame(say, game).summary}
      {streak > 0 && <b>{` ${say.home.streak(streak)}`}</b>}
    </GameCard>
  );
}

function GameButtons({ say }: { say: Catalogue }): JSX.Element {
  return (
    <div class="buttons">
      {GAME_NAMES.map((game) => (
        <button type="submit" class="button primary" formaction={runPath(game)}>
          {gameTitle(say, game)}
        </button>
      ))}
    </div>
  );
}

export const homePage = new Hono<Env>().get("/", async (c) => {
  const say = sayOf(c);
  const player = await visitor(c);
  const { date, msLeft } = todayOf(c);
  const views = await dailyGames(c.env.service, player, date);
  const stats = await statsOf(c.env.service, player);
  const unfinished = await leftFromYesterday(c.env.service, player, date);
  const main = (
    <main class="page">
      <div class="headline">
        <hgroup>
          <h1>{say.home.today}</h1>
          <p class="soft">{say.format.day(date)}</p>
        </hgroup>
        <div class="links soft">
          <Island name="countdown" data={{ msLeft }}>
            <Countdown say={say.play} msLeft={msLeft} />
          </Island>
          <a href={calendarPath(GAME_NAMES[0])}>{say.home.pastDates}</a>
          <a href="/join">{say.home.haveCode}</a>
        </div>
      </div>
      {unfinished.map(({ game, settings: { daily } }) => (
        <p class="alert">
          <a href={dailyPath(game, daily)}>{say.home.finishYesterday(gameTitle(say, game, daily))}</a>
        </p>
      ))}
      <div class="cards">
        {GAME_NAMES.map((game) => (
          <DailyCard
            say={say}
            game={game}
            view={views.find((view) => view.game === game)}
            streak={stats[game].streak}
          />
        ))}
      </div>
      <form class="card stack" action={runPath(GAME_NAMES[0])}>
        <h2>{say.home.freePlay}</h2>
        <Chips
          label={say.home.pickLevel}
          name="list"
          choices={LEVELS.map((level) => [level, say.listTitles[level]])}
          chosen={preferencesOf(c).level ?? "medium"}
        />
        <Chips
          label={say.home.orTopic}
          name="list"
          choices={c.env.service.packs.usual.topicLists().map((list) => [list.id, listTitle(say, list)])}
        />
        <fieldset class="field">
          <legend>{say.home.thenGame}</legend>
          <GameButtons say={say} />
        </fieldset>
      </form>
      <div class="cards">
        <section class="card">
          <h2>{say.editor.title}</h2>
          <p>{say.home.ownWords}</p>
          <a href="/lists">{say.home.makeList}</a>
        </section>
        <section class="card">
          <h2>{say.home.classroom}</h2>
          <p>{say.home.rooms}</p>
          <p class="links">
            <a href="/join">{say.rooms.join}</a>
            <a href="/rooms">{say.rooms.open}</a>
          </p>
        </section>
        <section class="card">
          <h2>{say.challenges.title}</h2>
          <p>{say.home.challenge}</p>
          <a href="/challenges">{say.home.makeChallenge}</a>
        </section>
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
        <section class="card" id={game}>
          <div class="headline">
            <h2>{gameTitle(say, game)}</h2>
            <Emblem say={say} game={game} />
          </div>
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
