import { Hono } from "hono";
import type { JSX } from "preact";
import type { TurnText } from "../../coach/review.ts";
import { Problem } from "../../codes.ts";
import { capitals, lettersOf } from "../../engine/alphabet.ts";
import type { Action } from "../../engine/game.ts";
import { boardOf } from "../../games/boards.ts";
import { hasReview, reviewText } from "../../games/reviews.ts";
import { GAME_NAMES } from "../../games/rules.ts";
import { gameTitle, listTitle, refusalText } from "../../languages/wording.ts";
import { gameOfChallenge } from "../../service/challenges.ts";
import { type GameRequest, type GameView, makeMove, refusalFor, resumeGame, viewGame } from "../../service/games.ts";
import { listSummary } from "../../service/lists.ts";
import { reviewGame } from "../../service/reviews.ts";
import { playableSeat, requireRoom } from "../../service/rooms.ts";
import { boardText } from "../../ui/board.ts";
import { challengePath, dailyPath, gamePath, joinPath, listPath, runPath } from "../../ui/links.ts";
import { Screen, type ScreenData } from "../../ui/screen.tsx";
import { Tile } from "../../ui/tiles.tsx";
import { Bar } from "../controls.tsx";
import { formOf, PlayOptions, readFields, TYPED_OPTIONS } from "../input.ts";
import { Island, page, plainPage } from "../page.tsx";
import { absoluteUrl, type Ctx, type Env, sayOf } from "../request.ts";
import { showSeat } from "../rooms/seat-bar.tsx";
import { statusOf } from "../statuses.ts";
import {
  enrolledVisitor,
  preferencesOf,
  preferredOptions,
  returningVisitor,
  settingsAfter,
  todayOf,
  visitor,
} from "../visitor.ts";
import { MoveSchema } from "./api.ts";

type Surroundings = Pick<ScreenData, "source" | "onward" | "shareUrl" | "msLeft" | "picture">;

async function surroundings(c: Ctx, { id, game, settings }: GameView): Promise<Surroundings> {
  const say = sayOf(c);
  const { room, daily, challenge, list, level } = settings;
  const stats = { label: say.site.stats, href: "/stats" };
  const freePlay = { label: say.around.anotherWord, href: runPath(game) };
  const review = hasReview(game) ? [{ label: say.around.review, href: `${gamePath(id)}/review` }] : [];
  if (room) {
    await showSeat(c, room);
    const { list, picture } = await requireRoom(c.env.service, room);
    return {
      source: listTitle(say, list),
      onward: [{ label: say.cards.continue, href: joinPath(room) }, ...review],
      ...(picture && { picture }),
    };
  }
  if (daily) {
    return {
      source: say.format.date(daily),
      onward: [{ label: say.home.today, href: "/" }, ...review, freePlay, stats],
      shareUrl: absoluteUrl(c, dailyPath(game, daily)),
      msLeft: todayOf(c).msLeft,
    };
  }
  if (challenge) {
    return {
      source: say.around.challenge,
      onward: [{ label: say.around.challengeBack, href: "/challenges" }, ...review, freePlay],
      shareUrl: absoluteUrl(c, challengePath(challenge)),
    };
  }
  const words = list === undefined ? undefined : await listSummary(c.env.service, list);
  return {
    source: list ? (words ? listTitle(say, words) : say.around.deletedList) : say.listTitles[level ?? "medium"],
    ...(words?.picture && { picture: words.picture }),
    onward: [
      { label: say.around.nextWord, href: runPath(game, { ...settings, after: id }) },
      ...review,
      ...(words?.kind === "own" ? [{ label: say.around.otherGames, href: listPath(words.id) }] : []),
      stats,
    ],
    shareUrl: absoluteUrl(c, runPath(game)),
  };
}

export async function gamePage(c: Ctx, view: GameView, extra: Partial<ScreenData> = {}): Promise<Response> {
  const say = sayOf(c);
  const data = {
    view,
    path: gamePath(view.id),
    draft: "",
    picture: preferencesOf(c).picture,
    ...(await surroundings(c, view)),
    ...extra,
  };
  const main = (
    <main class="play">
      <Island name="game" data={data}>
        <Screen {...data} parts={boardOf(view.game)} say={boardText(say, view.game)} />
      </Island>
    </main>
  );
  return page(c, gameTitle(say, view.game, view.settings.daily), main, {
    game: view.game,
    script: view.game,
    dated: view.settings.daily !== undefined,
  });
}

async function openGame(c: Ctx, request: GameRequest): Promise<Response> {
  const given = readFields(PlayOptions, c.req.query(), TYPED_OPTIONS);
  const after = c.req.query("after");
  const asked = { ...(after ? settingsAfter(c, after, given) : given), ...request };
  const view = await resumeGame(c.env.service, await enrolledVisitor(c), { ...preferredOptions(c, asked), ...asked });
  return gamePage(c, view);
}

export const gamePages = new Hono<Env>();

for (const game of GAME_NAMES) {
  gamePages.get(`/${game}`, (c) => openGame(c, { game }));
  gamePages.get(`/daily/${game}/:date?`, (c) => openGame(c, { game, daily: c.req.param("date") ?? todayOf(c).date }));
}

gamePages.get("/c/:id", async (c) => {
  const challenge = c.req.param("id");
  return openGame(c, { game: await gameOfChallenge(c.env.service, challenge), challenge });
});

// A refused move travels in the address and is judged again here, so no message is taken on trust.
gamePages.get("/games/:id", async (c) => {
  const player = await visitor(c);
  const view = await viewGame(c.env.service, player, c.req.param("id"));
  const { room } = view.settings;
  // The room's own page says why play has stopped, and gives the score.
  if (room && view.status === "playing" && !(await playableSeat(c.env.service, player, room)))
    return c.redirect(joinPath(room), 303);
  const say = sayOf(c);
  const { turn, type, text = "", stale, order } = c.req.query();
  // A single letter was a key, and does not belong in the field.
  const draft = text.length > 1 ? text : "";
  if (stale === String(view.turn)) return gamePage(c, view, { notice: say.play.movedElsewhere, draft });
  if (turn !== String(view.turn) || view.status !== "playing")
    return gamePage(c, view, { order: Number.parseInt(order ?? "", 10) || 0 });
  const action: Action = type === "hint" ? { type } : { type: "guess", text };
  const refusal = await refusalFor(c.env.service, player, view.id, action);
  return gamePage(c, view, { notice: refusal && refusalText(say.refusals, refusal, view.language), draft });
});

gamePages.post("/games/:id/moves", async (c) => {
  const id = c.req.param("id");
  const move = readFields(MoveSchema, { type: "guess", ...(await formOf(c)) }, ["turn"]);
  const player = await returningVisitor(c);
  try {
    await makeMove(c.env.service, player, id, move.turn, move);
    return c.redirect(gamePath(id), 303);
  } catch (error) {
    if (!(error instanceof Problem) || ![403, 409, 422].includes(statusOf(error))) throw error;
    const query = new URLSearchParams({ ...move, turn: String(move.turn) });
    if (error.code === "stale-turn") query.set("stale", String((await viewGame(c.env.service, player, id)).turn));
    return c.redirect(`${gamePath(id)}?${query}`, 303);
  }
});

function Turn({
  turn: { guess, marks, verdict, sentences, meters },
  language,
}: {
  turn: TurnText;
  language: string;
}): JSX.Element {
  return (
    <section class="card turn">
      <div class="row emblem" role="img" aria-label={capitals(guess, language)}>
        {lettersOf(guess, language).map((letter, place) => (
          <Tile letter={letter} language={language} kind={marks?.[place]} />
        ))}
      </div>
      <h2>{verdict}</h2>
      <p>{sentences.join(" ")}</p>
      <table class="chart">
        <tbody>
          {meters.map(({ name, value, text }) => (
            <Bar name={name} percent={value} text={text} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

export const reviewPage = new Hono<Env>().get("/games/:id/review", async (c) => {
  const say = sayOf(c);
  const player = await visitor(c);
  const view = await viewGame(c.env.service, player, c.req.param("id"));
  if (view.settings.room) await showSeat(c, view.settings.room);
  const { summary, turns, definitions } = reviewText(
    say,
    await reviewGame(c.env.service, player, view.id),
    view.language,
  );
  const content = (
    <>
      <p>
        <b>{boardOf(view.game).status(view, boardText(say, view.game))}</b> {summary}
      </p>
      {turns.map((turn) => (
        <Turn turn={turn} language={view.language} />
      ))}
      {turns.length > 0 && <p class="soft">{definitions.join(" ")}</p>}
      <p>
        <a class="button primary" href={gamePath(view.id)}>
          {say.coach.back}
        </a>
      </p>
    </>
  );
  return plainPage(c, say.coach.title(gameTitle(say, view.game)), content);
});
