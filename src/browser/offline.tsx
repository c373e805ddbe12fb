import { type JSX, render } from "preact";
import { orderedId } from "../dealing/ordered-ids.ts";
import { type GameView, gameView } from "../dealing/records.ts";
import { dealInRun, lapSummary } from "../dealing/runs.ts";
import { arranged } from "../engine/keyboards.ts";
import { placeInLap, type RunSummary } from "../engine/run.ts";
import { boardOf } from "../games/boards.ts";
import { counterOf, GAME_NAMES, type GameName } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { boardText, sentences } from "../ui/board.ts";
import { Ending, Summary } from "../ui/ending.tsx";
import { GameCard } from "../ui/game-card.tsx";
import { shareText } from "../ui/result.ts";
import type { ScreenEnding } from "../ui/screen.tsx";
import { InputQueue, type Judge } from "./input-queue.ts";
import { isWhole, Journal, type KeptGame, type WholeGame } from "./journal.ts";
import { LiveScreen } from "./live-screen.tsx";
import { nameIn, type OfflineList, stockIn, takeUpFirstVersion, unpackList } from "./offline-list.ts";

type OfflineText = Pick<Catalogue, "tag" | "play" | "ending" | "refusals" | "games" | "cards" | "around" | "offline">;

const NEXT = "#next";
const RETRY = "#retry";

function endingOf(say: OfflineText, view: GameView, list: OfflineList, summary?: RunSummary): ScreenEnding {
  const next = summary ? say.ending.playAgain : view.answer ? say.around.nextWord : say.around.nextPuzzle;
  const onward = [
    ...(summary?.missed.length ? [{ label: say.ending.retry, href: RETRY }] : []),
    { label: next, href: NEXT },
    { label: say.around.otherGames, href: "#" },
  ];
  const share = { text: shareText(boardOf(view.game), view, boardText(say, view.game)) };
  const content = (
    <section class="result">
      <Ending say={say} view={view} cluesIn={list.cluesIn} onward={onward} share={share}>
        {summary && <Summary say={say} language={view.language} {...summary} />}
      </Ending>
    </section>
  );
  return { content, leads: !!summary || !view.answer };
}

export function startOfflineFile(say: OfflineText): void {
  const root = document.querySelector("main") as HTMLElement;
  const list = unpackList(document.getElementById("list")?.textContent ?? "");
  const journal = new Journal(`wordnook 2 ${list.id} `);
  const games = GAME_NAMES.filter((game) => list.puzzles[game]?.length);
  const chosenGame = (): GameName | undefined => games.find((game) => location.hash === `#${game}`);
  /** Of the game on the screen. */
  let queue: InputQueue | undefined;

  function latest(game?: GameName): WholeGame | undefined {
    const name = game && nameIn(list, game);
    return journal
      .all()
      .filter(isWhole)
      .filter(({ settings }) => settings.list === name)
      .at(-1);
  }

  /** Once its lap has ended. Version 1 counted a lap's losses, but did not keep which they were. */
  async function summaryAfter(kept: KeptGame): Promise<RunSummary | undefined> {
    const summary = await lapSummary(journal, stockIn(list, kept.game), kept, Math.random);
    const isKnown = (await journal.lost(kept.run ?? "", kept.lap ?? 0)).every(isWhole);
    return summary?.ended && isKnown ? summary : undefined;
  }

  function screenOf(kept: WholeGame, notice?: string): JSX.Element {
    const [view, parts] = [gameView(kept), boardOf(kept.game)];
    const judge: Judge = async (at, action) => {
      // The browser may not have told of another tab's play, which then comes to light with a move.
      setTimeout(follow);
      return journal.move(say, at, action, { inList: (word) => list.words.includes(word) });
    };
    queue = new InputQueue(view, judge, parts, { notice });
    const shown = { view, path: "", draft: "", source: list.title, picture: list.picture, cluesIn: list.cluesIn };
    return (
      <LiveScreen
        key={queue}
        root={root}
        queue={queue}
        parts={parts}
        say={boardText(say, view.game)}
        {...shown}
        layout={arranged(view.keys, say.tag, list.alphabetical)}
        lowerCase={list.lowerCase}
        counts={counterOf(view.game)}
        endingOf={async (state) => endingOf(say, state.view, list, await summaryAfter(kept))}
      />
    );
  }

  function cardOf(game: GameName): JSX.Element {
    const kept = latest(game);
    const tally = kept && gameView(kept).tally;
    return (
      <GameCard say={say} game={game} href={`#${game}`}>
        {tally && say.play[counterOf(game)](placeInLap(tally, kept.status), tally.total)}
      </GameCard>
    );
  }

  function draw(notice?: string): void {
    const kept = latest(chosenGame());
    queue = undefined;
    const menu = (): JSX.Element => (
      <div class="page">
        <h1>{list.title}</h1>
        <div class="games">{games.map(cardOf)}</div>
        <p class="soft">{sentences(say.offline.noNetwork, say.offline.wordsInside)}</p>
      </div>
    );
    render(kept ? screenOf(kept, notice) : menu(), root);
  }

  async function show(retries = false): Promise<void> {
    const game = chosenGame();
    const last = latest(game);
    if (game && last?.status !== "playing") {
      const summary = last && (await summaryAfter(last));
      const retry = summary ? (retries && summary.missed[0] ? last.id : undefined) : last?.settings.retry;
      const settings = { list: nameIn(list, game), retry };
      const wanted = { game, settings, run: retry ?? settings.list };
      const dealt = await dealInRun(journal, stockIn(list, game), wanted, Math.random);
      journal.keep({ ...wanted, ...dealt, id: orderedId(Date.now()) });
    }
    draw();
  }

  /** Keeps the screen in step with other tabs. It deals nothing, and leaves a result until the player moves on. */
  function follow(): void {
    const kept = latest(chosenGame());
    if (!queue) draw();
    else if (kept?.id === queue.state.view.id) queue.learn(gameView(kept));
    else if (queue.state.view.status === "playing" || queue.state.notice) draw(say.play.movedElsewhere);
  }

  root.addEventListener("click", (event) => {
    const href = (event.target as Element).closest("a")?.getAttribute("href");
    if (href !== NEXT && href !== RETRY) return;
    event.preventDefault();
    void show(href === RETRY);
  });
  addEventListener("hashchange", () => show());
  addEventListener("storage", follow);
  addEventListener("focus", follow);
  for (const game of games) if (!latest(game)) takeUpFirstVersion(journal, list, game);
  root.replaceChildren();
  void show();
}
