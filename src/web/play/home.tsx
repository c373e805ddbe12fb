import { Hono } from "hono";
import type { JSX } from "preact";
import { LEVELS } from "../../engine/game.ts";
import { GAME_NAMES, type GameName } from "../../games/rules.ts";
import { dayText } from "../../messages/dates.ts";
import { HELP, HINT_HELP, LEVEL_NAMES } from "../../messages/help.ts";
import { gameTitle, resultText } from "../../messages/play.ts";
import type { GameView } from "../../service/games.ts";
import { dailyGames, statsOf } from "../../service/stats.ts";
import { partsOf } from "../../ui/boards.ts";
import { Countdown } from "../../ui/ending.tsx";
import { Emblem, GameCard } from "../../ui/game-card.tsx";
import { calendarPath, dailyPath, runPath } from "../../ui/links.ts";
import { Chips } from "../controls.tsx";
import { Island, page, plainPage } from "../page.tsx";
import type { Env } from "../request.ts";
import { preferencesOf, todayOf, visitor } from "../visitor.ts";

function DailyCard({ game, view, streak }: { game: GameName; view?: GameView; streak: number }): JSX.Element {
  const begun = view && view.turn > 0 ? view : undefined;
  return (
    <GameCard game={game} href={dailyPath(game)} status={begun?.status} daily>
      {begun ? resultText(begun) : HELP[game].summary}
      {streak > 0 && <b>{` Streak ${streak}`}</b>}
    </GameCard>
  );
}

function GameButtons(): JSX.Element {
  return (
    <div class="buttons">
      {GAME_NAMES.map((game) => (
        <button type="submit" class="button primary" formaction={runPath(game)}>
          {gameTitle(game)}
        </button>
      ))}
    </div>
  );
}

export const homePage = new Hono<Env>().get("/", async (c) => {
  const player = await visitor(c);
  const { date, msLeft } = todayOf(c);
  const views = await dailyGames(c.env.service, player, date);
  const stats = await statsOf(c.env.service, player);
  const main = (
    <main class="page">
      <div class="headline">
        <hgroup>
          <h1>Today’s puzzles</h1>
          <p class="soft">{dayText(date)}</p>
        </hgroup>
        <div class="links soft">
          <Island name="countdown" of={Countdown} props={{ msLeft }} />
          <a href={calendarPath(GAME_NAMES[0])}>Past dates</a>
          <a href="/join">Have a room code?</a>
        </div>
      </div>
      <div class="cards">
        {GAME_NAMES.map((game) => (
          <DailyCard game={game} view={views.find((view) => view.game === game)} streak={stats[game].streak} />
        ))}
      </div>
      <form class="card stack" action={runPath(GAME_NAMES[0])}>
        <h2>Free play</h2>
        <Chips
          label="Pick a level"
          name="list"
          choices={LEVELS.map((level) => [level, LEVEL_NAMES[level]])}
          chosen={preferencesOf(c).level ?? "medium"}
        />
        <Chips
          label="or a topic"
          name="list"
          choices={c.env.service.packs.usual.topicLists().map(({ id, title }) => [id, title])}
        />
        <fieldset class="field">
          <legend>then a game</legend>
          <GameButtons />
        </fieldset>
      </form>
      <div class="cards">
        <section class="card">
          <h2>Your own words</h2>
          <p>Turn this week’s spelling list into all three games, a worksheet or an offline file.</p>
          <a href="/lists">Make a list</a>
        </section>
        <section class="card">
          <h2>In the classroom</h2>
          <p>Everyone plays the same words, with a live board for the projector.</p>
          <p class="links">
            <a href="/join">Join a room</a>
            <a href="/rooms">Open a room</a>
          </p>
        </section>
        <section class="card">
          <h2>Challenge a friend</h2>
          <p>Choose the word yourself, send the link, and see how they did.</p>
          <a href="/challenges">Make a challenge</a>
        </section>
      </div>
      <p class="soft">No adverts, no accounts, no tracking.</p>
    </main>
  );
  return page(c, "Word games", main, { dated: true });
});

export const helpPage = new Hono<Env>().get("/help", (c) =>
  plainPage(
    c,
    "How to play",
    <>
      {GAME_NAMES.map((game) => (
        <section class="card" id={game}>
          <div class="headline">
            <h2>{gameTitle(game)}</h2>
            <Emblem game={game} />
          </div>
          <ul>
            {HELP[game].rules.map((rule) => (
              <li>{rule}</li>
            ))}
          </ul>
          {partsOf(game).Legend?.()}
          <a href={runPath(game)}>Play {gameTitle(game)}</a>
        </section>
      ))}
      <section class="card">
        <h2>In every game</h2>
        <ul>
          <li>{HINT_HELP}</li>
          <li>Each game has one puzzle a day, the same for everyone. Win on days in a row to build a streak.</li>
          <li>You can type on your own keyboard, with Backspace and Enter.</li>
        </ul>
      </section>
    </>,
  ),
);
