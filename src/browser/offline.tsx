import { type JSX, render } from "preact";
import type { GameView } from "../dealing/records.ts";
import { arranged } from "../engine/keyboards.ts";
import { placeInLap } from "../engine/run.ts";
import { boardOf } from "../games/boards.ts";
import { counterOf, GAME_NAMES, type GameName } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { boardText, sentences } from "../ui/board.ts";
import { Ending, Summary } from "../ui/ending.tsx";
import { GameCard } from "../ui/game-card.tsx";
import { shareText } from "../ui/result.ts";
import type { ScreenEnding } from "../ui/screen.tsx";
import { InputQueue, type Judge } from "./input-queue.ts";
import { LiveScreen } from "./live-screen.tsx";
import { type OfflineList, unpackList } from "./offline-list.ts";
import { OfflineRun } from "./offline-run.ts";

type OfflineText = Pick<Catalogue, "tag" | "play" | "ending" | "refusals" | "games" | "cards" | "around" | "offline">;

const NEXT = "#next";
const RETRY = "#retry";

function endingOf(say: OfflineText, view: GameView, { summary, list }: OfflineRun): ScreenEnding {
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

function Menu({
  say,
  list,
  runs,
}: {
  say: OfflineText;
  list: OfflineList;
  runs: Map<GameName, OfflineRun>;
}): JSX.Element {
  return (
    <div class="page">
      <h1>{list.title}</h1>
      <div class="games">
        {[...runs].map(([game, { view }]) => (
          <GameCard say={say} game={game} href={`#${game}`}>
            {view?.tally && say.play[counterOf(game)](placeInLap(view.tally, view.status), view.tally.total)}
          </GameCard>
        ))}
      </div>
      <p class="soft">{sentences(say.offline.noNetwork, say.offline.wordsInside)}</p>
    </div>
  );
}

export function startOfflineFile(say: OfflineText): void {
  const root = document.querySelector("main") as HTMLElement;
  const list = unpackList(document.getElementById("list")?.textContent ?? "");
  const games = GAME_NAMES.filter((game) => list.puzzles[game]?.length);
  const runs = new Map(games.map((game) => [game, new OfflineRun(say, list, game)]));

  const chosenRun = (): OfflineRun | undefined => runs.get(location.hash.slice(1) as GameName);
  /** Of the game on the screen. */
  let queue: InputQueue | undefined;

  function screenOf(run: OfflineRun, view: GameView, notice?: string): JSX.Element {
    const parts = boardOf(view.game);
    // The browser may not have told of another tab's play, which then comes to light with a move.
    const judge: Judge = (...move) => run.judge(...move).finally(follow);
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
        endingOf={async (state) => endingOf(say, state.view, run)}
      />
    );
  }

  function draw(notice?: string): void {
    const run = chosenRun();
    queue = undefined;
    render(run?.view ? screenOf(run, run.view, notice) : <Menu say={say} list={list} runs={runs} />, root);
  }

  function show(retry = false): void {
    for (const each of runs.values()) each.catchUp();
    const run = chosenRun();
    if (run && run.view?.status !== "playing") run.dealNext(retry && !!run.summary?.missed.length);
    draw();
  }

  /** Keeps the screen in step with other tabs. It deals nothing, and leaves a result until the player moves on. */
  function follow(): void {
    for (const each of runs.values()) each.catchUp();
    const view = chosenRun()?.view;
    if (!queue) draw();
    else if (view?.id === queue.state.view.id) queue.learn(view);
    else if (queue.state.view.status === "playing") draw(say.play.movedElsewhere);
  }

  root.addEventListener("click", (event) => {
    const href = (event.target as Element).closest("a")?.getAttribute("href");
    if (href !== NEXT && href !== RETRY) return;
    event.preventDefault();
    show(href === RETRY);
  });
  addEventListener("hashchange", () => show());
  addEventListener("storage", follow);
  addEventListener("focus", follow);
  root.replaceChildren();
  show();
}
