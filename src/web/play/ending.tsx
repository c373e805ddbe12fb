import type { JSX } from "preact";
import type { GameView } from "../../dealing/records.ts";
import { boardOf } from "../../games/boards.ts";
import { hasReview, hasReviewPage, reviewText } from "../../games/reviews.ts";
import { isForClass } from "../../games/rules.ts";
import { runSummary, scoreOf } from "../../service/games.ts";
import { homeworkSummary } from "../../service/homework.ts";
import { listSummary } from "../../service/lists.ts";
import { GLANCE_MS, reviewGame } from "../../service/reviews.ts";
import { dailiesLeft, statsOf } from "../../service/stats.ts";
import { boardText } from "../../ui/board.ts";
import { Ending, type Link, Summary } from "../../ui/ending.tsx";
import { challengePath, gamePath, HOMEWORK_PATH, homeworkPath, joinPath, runPath } from "../../ui/links.ts";
import { afterDaily, afterFreePlay, nextLabel, type Particulars } from "../../ui/pages/onward.tsx";
import { shareText } from "../../ui/result.ts";
import type { ScreenEnding } from "../../ui/screen.tsx";
import { asCourtesy } from "../courtesy.ts";
import { absoluteUrl, type Ctx, sayOf } from "../request.ts";
import { todayOf, visitor, wordsShown } from "../visitor.ts";

/** Long enough for a worker to start. */
const VERDICT_PATIENCE_MS = 2000;

async function inDailies(c: Ctx, view: GameView): Promise<Particulars> {
  const { id, game, language } = view;
  const [{ service }, player, today] = [c.env, { ...(await visitor(c)), language }, todayOf(c)];
  const stats = (await statsOf(service, player))[game];
  const [next] = await dailiesLeft(service, player, today.date, game);
  const score = await scoreOf(service, player, id);
  return afterDaily({ say: sayOf(c), words: wordsShown(c, language), view }, { today, stats, score, next });
}

async function inRun(c: Ctx, view: GameView): Promise<Particulars> {
  const say = sayOf(c);
  const { id, game, settings, language } = view;
  if (settings.list && !(await listSummary(c.env.service, settings.list)))
    return { path: runPath(game), onward: [{ label: say.around.playMore, href: runPath(game) }] };
  const summary = await runSummary(c.env.service, await visitor(c), id);
  return afterFreePlay({ say, words: wordsShown(c, language), view }, summary, c.req.query("summary") !== undefined);
}

async function inHomework(c: Ctx, view: GameView, assignment: string): Promise<Particulars> {
  const say = sayOf(c);
  const back = { label: say.homework.back, href: HOMEWORK_PATH };
  const summary = await homeworkSummary(c.env.service, await visitor(c), assignment);
  if (!summary) return { onward: [{ label: nextLabel(say, view), href: homeworkPath(assignment) }, back] };
  return { onward: [back], news: <Summary say={say} language={view.language} {...summary} /> };
}

async function particularsOf(c: Ctx, view: GameView): Promise<Particulars> {
  const say = sayOf(c);
  const { game, settings, tally } = view;
  if (settings.room) {
    const isLast = tally && tally.solved + tally.failed >= tally.total;
    return { onward: [{ label: isLast ? say.cards.continue : nextLabel(say, view), href: joinPath(settings.room) }] };
  }
  if (settings.assignment) return inHomework(c, view, settings.assignment);
  if (settings.daily) return inDailies(c, view);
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
