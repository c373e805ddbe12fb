import type { ComponentChildren, JSX } from "preact";
import type { GameView } from "../../dealing/records.ts";
import type { Stats } from "../../dealing/stats.ts";
import { LEVELS } from "../../engine/game.ts";
import { builtInId } from "../../engine/list-ids.ts";
import { DAILY_GAMES, type GameName, TOPIC_GAME } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle, listTitle } from "../../languages/wording.ts";
import { Countdown } from "../countdown.tsx";
import type { Link } from "../ending.tsx";
import { GameChips, WayChips } from "../forms/chips.tsx";
import { GameCard, Picture } from "../game-card.tsx";
import { Island } from "../island.tsx";
import { calendarPath, dailyPath, listPath } from "../links.ts";
import { ClueChips, WordLanguages, type WordsShown } from "./languages.tsx";

export type HomeText = Pick<
  Catalogue,
  "tag" | "format" | "play" | "games" | "cards" | "home" | "forms" | "languages" | "listTitles"
>;

interface Today {
  date: string;
  msLeft: number;
  /** Its puzzles that have been begun, each with how it has gone. */
  begun: (Pick<GameView, "game" | "status"> & { result?: string })[];
  /** Yesterday's that can still be finished. */
  unfinished: Pick<GameView, "game" | "settings">[];
  stats?: Stats;
}

interface HomeProps {
  say: HomeText;
  words: WordsShown;
  topics: readonly string[];
  /** Without it, there are no daily puzzles to offer. */
  today?: Today;
  buttons?: Link[];
  /** What was last chosen for free play. */
  chosen?: Record<string, string>;
  /** What comes before the puzzles. */
  notice?: ComponentChildren;
  children?: ComponentChildren;
}

function Dailies({ say, words, today }: Pick<HomeProps, "say" | "words"> & { today: Today }): JSX.Element {
  const { msLeft, begun, unfinished, stats } = today;
  function card(game: GameName): JSX.Element {
    const { status, result } = begun.find((each) => each.game === game) ?? {};
    const days = stats?.[game].streak;
    const streak = days ? { days, label: say.home.streak(days) } : undefined;
    return (
      <GameCard say={say} game={game} href={words.link(dailyPath(game))} status={status} streak={streak} daily>
        {result}
      </GameCard>
    );
  }
  return (
    <>
      {unfinished.map(({ game, settings: { daily } }) => (
        <p class="alert">
          <a href={words.link(dailyPath(game, daily))}>{say.home.finishYesterday(gameTitle(say, game, daily))}</a>
        </p>
      ))}
      <div class="games today">{DAILY_GAMES.map(card)}</div>
      <div class="links soft">
        <Island name="countdown" data={{ msLeft }}>
          <Countdown say={say.play} msLeft={msLeft} />
        </Island>
        {stats && <a href={words.link(calendarPath(DAILY_GAMES[0]))}>{say.home.pastDates}</a>}
      </div>
    </>
  );
}

function FreePlay({ say, words, topics, chosen }: HomeProps): JSX.Element {
  return (
    <form class="stack free-play">
      <h2>{say.home.freePlay}</h2>
      <GameChips say={say} label={say.home.pickGame} chosen={chosen?.game ?? TOPIC_GAME} />
      <details class="stack">
        <summary>{say.home.moreChoices}</summary>
        <WayChips say={say} chosen={chosen} />
        <ClueChips say={say} words={words} chosen={chosen?.clues} />
      </details>
      <fieldset class="field">
        <legend>{say.home.thenWords}</legend>
        <div class="topics">
          {[...LEVELS, ...topics].map((name) => {
            const id = builtInId({ language: words.language, name });
            return (
              <button type="submit" class="card" formaction={listPath(id)}>
                <Picture name={name} />
                {listTitle(say, { id, title: name })}
              </button>
            );
          })}
        </div>
      </fieldset>
    </form>
  );
}

export function Home({ say, words, topics, today, buttons, chosen, notice, children }: HomeProps): JSX.Element {
  return (
    <main class="page home">
      <div class="headline">
        <hgroup>
          <h1>{today ? say.home.today : say.home.title}</h1>
          {today && <p class="soft">{say.format.day(today.date)}</p>}
        </hgroup>
        {buttons && (
          <div class="buttons">
            {buttons.map(({ label, href }) => (
              <a class="button small" href={href}>
                {label}
              </a>
            ))}
          </div>
        )}
      </div>
      {notice}
      {today && <Dailies say={say} words={words} today={today} />}
      <WordLanguages say={say} words={words} page="/" />
      <FreePlay say={say} words={words} topics={topics} chosen={chosen} />
      {children}
      <p class="soft">{say.home.promise}</p>
    </main>
  );
}
