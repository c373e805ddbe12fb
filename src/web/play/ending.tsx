import type { JSX } from "preact";
import { boardOf } from "../../games/boards.ts";
import { hasReview, hasReviewPage, reviewText } from "../../games/reviews.ts";
import { isForClass } from "../../games/rules.ts";
import { gameTitle } from "../../languages/wording.ts";
import { type GameView, runSummary, scoreOf } from "../../service/games.ts";
import { homeworkSummary } from "../../service/homework.ts";
import { listSummary } from "../../service/lists.ts";
import { GLANCE_MS, reviewGame } from "../../service/reviews.ts";
import { dailiesLeft, statsOf } from "../../service/stats.ts";
import { boardText } from "../../ui/board.ts";
import { Ending, type EndingProps, type Link, Summary } from "../../ui/ending.tsx";
import { Distribution } from "../../ui/figures.tsx";
import {
  challengePath,
  dailyPath,
  gamePath,
  HOMEWORK_PATH,
  homeworkPath,
  joinPath,
  listPath,
  runPath,
  withLanguage,
} from "../../ui/links.ts";
import { shareText } from "../../ui/result.ts";
import type { ScreenEnding } from "../../ui/screen.tsx";
import { asCourtesy } from "../courtesy.ts";
import { absoluteUrl, type Ctx, sayOf } from "../request.ts";
import { stayingIn, todayOf, visitor } from "../visitor.ts";

/** Long enough for a worker to start. */
const VERDICT_PATIENCE_MS = 2000;

/** What depends on where the game came from. `path` is where someone else can play it. */
interface Particulars extends Pick<EndingProps, "onward" | "msLeft"> {
  path?: string;
  news?: JSX.Element;
}

async function afterDaily(c: Ctx, { id, game, language }: GameView, date: string): Promise<Particulars> {
  const say = sayOf(c);
  const [{ service }, player, today] = [c.env, { ...(await visitor(c)), language }, todayOf(c)];
  const link = (label: string, path: string): Link => ({ label, href: stayingIn(c, path, language) });
  const { streak, daily } = (await statsOf(service, player))[game];
  const [next] = await dailiesLeft(service, player, today.date, game);
  const marked = {
    flag: date === today.date ? say.ending.today : say.ending.thisGame,
    score: await scoreOf(service, player, id),
  };
  const first = next ? link(say.ending.next(gameTitle(say, next, true)), dailyPath(next)) : link(say.home.today, "/");
  return {
    path: withLanguage(dailyPath(game, date), language),
    onward: [first, link(say.around.playMore, runPath(game)), link(say.site.stats, "/stats")],
    msLeft: today.msLeft,
    news: (
      <div class="record">
        <p class={streak > 0 ? "streak" : "streak out"}>
          {streak > 0 && <b>{streak}</b>} {streak > 0 ? say.ending.streak(streak) : say.ending.newStreak}
        </p>
        <Distribution say={say} game={game} figures={daily} marked={marked} />
      </div>
    ),
  };
}

function nextLabel(c: Ctx, { answer }: GameView): string {
  return answer ? sayOf(c).around.nextWord : sayOf(c).around.nextPuzzle;
}

async function inRun(c: Ctx, view: GameView): Promise<Particulars> {
  const say = sayOf(c);
  const { id, game, settings, language } = view;
  const list = settings.list === undefined ? undefined : await listSummary(c.env.service, settings.list);
  const summary = await runSummary(c.env.service, await visitor(c), id);
  const nextPath = runPath(game, { ...settings, language: undefined, after: id });
  const next = { label: nextLabel(c, view), href: settings.list ? nextPath : stayingIn(c, nextPath, language) };
  if (settings.list && !list)
    return { path: runPath(game), onward: [{ label: say.around.playMore, href: runPath(game) }] };
  if (!list || !summary) {
    const stats = { label: say.site.stats, href: stayingIn(c, "/stats", language) };
    return { path: runPath(game, { language }), onward: [next, stats] };
  }

  const path = listPath(list.id);
  const otherGames = { label: say.around.otherGames, href: path };
  if (!summary.ended && c.req.query("summary") === undefined)
    return { path, onward: [next, { label: say.ending.summary, href: `${gamePath(id)}?summary` }, otherGames] };

  const retry = { label: say.ending.retry, href: runPath(game, { ...settings, retry: id, after: id }) };
  const again = { label: say.ending.playAgain, href: runPath(game, { ...settings, retry: undefined, after: id }) };
  return {
    path,
    onward: [...(summary.missed.length > 0 ? [retry] : []), summary.ended ? again : next, otherGames],
    news: <Summary say={say} language={language} {...summary} />,
  };
}

async function inHomework(c: Ctx, view: GameView, assignment: string): Promise<Particulars> {
  const say = sayOf(c);
  const back = { label: say.homework.back, href: HOMEWORK_PATH };
  const summary = await homeworkSummary(c.env.service, await visitor(c), assignment);
  if (!summary) return { onward: [{ label: nextLabel(c, view), href: homeworkPath(assignment) }, back] };
  return { onward: [back], news: <Summary say={say} language={view.language} {...summary} /> };
}

async function particularsOf(c: Ctx, view: GameView): Promise<Particulars> {
  const say = sayOf(c);
  const { game, settings, tally } = view;
  if (settings.room) {
    const isLast = tally && tally.solved + tally.failed >= tally.total;
    return { onward: [{ label: isLast ? say.cards.continue : nextLabel(c, view), href: joinPath(settings.room) }] };
  }
  if (settings.assignment) return inHomework(c, view, settings.assignment);
  if (settings.daily) return afterDaily(c, view, settings.daily);
  if (!settings.challenge) return inRun(c, view);
  const onward = [
    { label: say.around.challengeBack, href: "/challenges" },
    { label: say.around.playMore, href: runPath(game) },
  ];
  return { path: challengePath(settings.challenge), onward };
}

/** A daily gets the coach's line, and so does a game whose review is no more than that. */
async function coachLine(c: Ctx, view: GameView): Promise<JSX.Element | undefined> {
  const { id, game, settings } = view;
  if (!hasReview(game) || isForClass(settings) || (hasReviewPage(game) && !settings.daily)) return undefined;
  const review = await asCourtesy(reviewGame(c.env.service, await visitor(c), id, GLANCE_MS), VERDICT_PATIENCE_MS);
  const verdict = review && reviewText(sayOf(c), review, view).verdict;
  return verdict ? <p class="verdict">{verdict}</p> : undefined;
}

export async function endingOf(c: Ctx, view: GameView, cluesIn?: string): Promise<ScreenEnding> {
  const say = sayOf(c);
  const { id, game, settings } = view;
  const [{ path, news, onward, msLeft }, coach] = await Promise.all([particularsOf(c, view), coachLine(c, view)]);
  const review: Link[] =
    hasReviewPage(game) && !isForClass(settings) ? [{ label: say.around.review, href: `${gamePath(id)}/review` }] : [];
  const text = path && shareText(boardOf(game), view, boardText(say, game), settings.daily, absoluteUrl(c, path));
  const content = (
    <section class="result">
      <Ending
        say={say}
        view={view}
        cluesIn={cluesIn}
        onward={[...onward, ...review]}
        share={text ? { text, first: settings.daily !== undefined } : undefined}
        msLeft={msLeft}
      >
        {news}
        {coach}
      </Ending>
    </section>
  );
  return { content, leads: news !== undefined || view.answers !== undefined };
}
