import type { JSX } from "preact";
import type { Stats } from "../../dealing/stats.ts";
import { type Figures, practiceOf } from "../../engine/stats.ts";
import { DAILY_GAMES, GAME_NAMES, type GameName } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle, statFigures } from "../../languages/wording.ts";
import { Distribution, FigureList } from "../figures.tsx";
import { Picture } from "../game-card.tsx";
import { calendarPath } from "../links.ts";
import { WordLanguages, type WordsShown } from "./languages.tsx";

interface HalfProps {
  say: Catalogue;
  game: GameName;
  title: string;
  figures: Figures;
  more?: [name: string, figure: number][];
}

function Half({ say, game, title, figures, more = [] }: HalfProps): JSX.Element | null {
  if (figures.played === 0) return null;
  return (
    <div class="stack">
      <h3>{title}</h3>
      <FigureList figures={[...statFigures(say, figures), ...more]} />
      <Distribution say={say} game={game} figures={figures} />
    </div>
  );
}

export function StatsCards({ say, words, stats }: { say: Catalogue; words: WordsShown; stats: Stats }): JSX.Element {
  const cards = GAME_NAMES.map((game) => {
    const { played, daily, streak, bestStreak } = stats[game];
    const streaks: HalfProps["more"] = [
      [say.stats.streak, streak],
      [say.stats.bestStreak, bestStreak],
    ];
    return (
      <section class="card pictured">
        <Picture name={game} />
        <h2>{gameTitle(say, game)}</h2>
        <div class="cards">
          {played === 0 && <p class="soft">{say.stats.nothingYet}</p>}
          <Half say={say} game={game} title={say.stats.dailies} figures={daily} more={streaks} />
          <Half say={say} game={game} title={say.stats.practice} figures={practiceOf(stats[game])} />
        </div>
        {DAILY_GAMES.includes(game) && (
          <a href={words.link(calendarPath(game))}>{say.stats.calendar(gameTitle(say, game, true))}</a>
        )}
      </section>
    );
  });
  return (
    <>
      <WordLanguages say={say} words={words} page="/stats" />
      {cards}
    </>
  );
}
