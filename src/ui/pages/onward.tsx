import type { JSX } from "preact";
import type { GameView } from "../../dealing/records.ts";
import type { RunSummary } from "../../engine/run.ts";
import type { GameStats } from "../../engine/stats.ts";
import type { GameName } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle } from "../../languages/wording.ts";
import { type EndingProps, type Link, Summary } from "../ending.tsx";
import { Distribution } from "../figures.tsx";
import { dailyPath, gamePath, listPath, runPath, withLanguage } from "../links.ts";
import type { WordsShown } from "./languages.tsx";

// What an ending tells, and where it leads, by where its game came from.

export type OnwardText = Pick<Catalogue, "play" | "ending" | "around" | "games" | "home" | "site">;

/** `path` is where someone else can play it. */
export interface Particulars extends Pick<EndingProps, "onward" | "msLeft"> {
  path?: string;
  news?: JSX.Element;
}

interface Finished {
  say: OnwardText;
  words: WordsShown;
  view: GameView;
}

interface DailyFacts {
  today: { date: string; msLeft: number };
  /** Without them, it tells of no streak. */
  stats?: GameStats;
  score?: number;
  /** The puzzle of today to play next. */
  next?: GameName;
}

export function afterDaily({ say, words, view }: Finished, { today, stats, score, next }: DailyFacts): Particulars {
  const { game, language, settings } = view;
  const link = (label: string, path: string): Link => ({ label, href: words.link(path) });
  const isTodays = settings.daily === today.date;
  const noStreak = isTodays ? say.ending.newStreak : say.home.streak(0);
  const marked = { flag: isTodays ? say.ending.today : say.ending.thisGame, score };
  const first = next ? link(say.ending.next(gameTitle(say, next, true)), dailyPath(next)) : link(say.home.today, "/");
  const streak = stats?.streak ?? 0;
  return {
    path: withLanguage(dailyPath(game, settings.daily), language),
    onward: [first, link(say.around.playMore, runPath(game)), link(say.site.stats, "/stats")],
    msLeft: today.msLeft,
    news: stats && (
      <div class="record">
        <p class={streak > 0 ? "streak" : "streak out"}>
          {streak > 0 && <b>{streak}</b>} {streak > 0 ? say.ending.streak(streak) : noStreak}
        </p>
        <Distribution say={say} game={game} figures={stats.daily} marked={marked} />
      </div>
    ),
  };
}

export function nextLabel({ around }: Pick<Catalogue, "around">, { answer }: GameView): string {
  return answer ? around.nextWord : around.nextPuzzle;
}

/** A run with an end has a summary, which is shown at that end or when it `isAsked` for. */
export function afterFreePlay({ say, words, view }: Finished, summary?: RunSummary, isAsked = false): Particulars {
  const { id, game, settings, language } = view;
  const nextPath = runPath(game, { ...settings, language: undefined, after: id });
  const next = { label: nextLabel(say, view), href: settings.list ? nextPath : words.link(nextPath) };
  if (!settings.list || !summary)
    return { path: runPath(game, { language }), onward: [next, { label: say.site.stats, href: words.link("/stats") }] };

  const path = listPath(settings.list);
  const otherGames = { label: say.around.otherGames, href: path };
  if (!summary.ended && !isAsked)
    return { path, onward: [next, { label: say.ending.summary, href: `${gamePath(id)}?summary` }, otherGames] };

  const retry = { label: say.ending.retry, href: runPath(game, { ...settings, retry: id, after: id }) };
  const again = { label: say.ending.playAgain, href: runPath(game, { ...settings, retry: undefined, after: id }) };
  return {
    path,
    onward: [...(summary.missed.length > 0 ? [retry] : []), summary.ended ? again : next, otherGames],
    news: <Summary say={say} language={language} {...summary} />,
  };
}
