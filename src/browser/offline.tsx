import { type JSX, render } from "preact";
import { isRefusal, type Puzzle, play, type State } from "../engine/game.ts";
import { dealNext, type Tally, tallyAfter } from "../engine/run.ts";
import { boardOf } from "../games/boards.ts";
import { GAME_NAMES, type GameName, gameNamed, viewOf } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { refusalText } from "../languages/wording.ts";
import type { GameView } from "../service/games.ts";
import { boardText, sentences } from "../ui/board.ts";
import { GameCard } from "../ui/game-card.tsx";
import { InputQueue, type Judge } from "./input-queue.ts";
import { LiveScreen } from "./live-screen.tsx";

type OfflineText = Pick<Catalogue, "tag" | "play" | "refusals" | "games" | "cards" | "around" | "offline">;

/** What an offline file holds. It has no dictionary, so its puzzles were dealt when it was made. */
export interface OfflineList {
  id: string;
  title: string;
  picture?: string;
  puzzles: Partial<Record<GameName, Puzzle[]>>;
  /** Folded: the list's words, and the dictionary's other words of the same letters. */
  words: string[];
}

interface SavedRun {
  played: string[];
  before: Tally;
  state: State;
  /** Counts the deals, to tell one game from the next. */
  deals: number;
}

function isBehind(run: SavedRun, other: SavedRun): boolean {
  return (run.deals - other.deals || run.state.moves.length - other.state.moves.length) < 0;
}

/** One game's run through an offline list, kept in the browser's storage where there is any, and shared by its tabs. */
class OfflineRun {
  private progress?: SavedRun;
  private readonly key: string;

  constructor(
    private readonly say: OfflineText,
    private readonly list: OfflineList,
    private readonly game: GameName,
  ) {
    this.key = `wordnook 1 ${list.id} ${game}`;
  }

  /** Takes up what another tab has played. What is stored is behind only if this tab could not store its own. */
  catchUp(): void {
    try {
      const stored: SavedRun = JSON.parse(localStorage.getItem(this.key) ?? "");
      if (!this.progress || !isBehind(stored, this.progress)) this.progress = stored;
    } catch {
      // Nothing is stored yet, or storage is switched off.
    }
  }

  /** Nothing until the first word is dealt. */
  get view(): GameView | undefined {
    if (!this.progress) return undefined;
    const { state, before, deals } = this.progress;
    const view = viewOf(this.game, state);
    return { ...view, id: `${this.game} ${deals}`, settings: {}, tally: tallyAfter(before, view.status) };
  }

  dealNext(): void {
    const cards = this.list.puzzles[this.game] ?? [];
    const { played = [], deals = 0 } = this.progress ?? {};
    const wordOf = (puzzle: Puzzle): string => gameNamed(this.game).answers(puzzle).join(" ");
    const deal = ([puzzle]: Puzzle[]): State => ({ puzzle: puzzle as Puzzle, moves: [] });
    const next = dealNext({ piles: [{ cards, count: 1 }], wordOf, deal }, played, Math.random);
    if (isRefusal(next)) return;
    const { state, newLap } = next;
    const before = (!newLap && this.view?.tally) || { solved: 0, failed: 0, total: cards.length };
    this.keep({ played: [...(newLap ? [] : played), wordOf(state.puzzle)], before, state, deals: deals + 1 });
  }

  readonly judge: Judge = async ({ id, turn, language }, action) => {
    this.catchUp();
    const { view } = this;
    if (!this.progress || view?.id !== id || view.turn !== turn) return { view, notice: this.say.play.movedElsewhere };
    const state = play(gameNamed(this.game), this.progress.state, action, {
      inList: (word) => this.list.words.includes(word),
    });
    if (isRefusal(state)) return { notice: refusalText(this.say.refusals, state, language) };
    this.keep({ ...this.progress, state });
    return { view: this.view };
  };

  private keep(progress: SavedRun): void {
    this.progress = progress;
    try {
      localStorage.setItem(this.key, JSON.stringify(progress));
    } catch {
      // The run then lasts as long as the page.
    }
  }
}

const NEXT = "#next";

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
      <div class="cards">
        {[...runs].map(([game, { view }]) => (
          <GameCard say={say} game={game} href={`#${game}`}>
            {view?.tally && say.cards.tally(view.tally)}
          </GameCard>
        ))}
      </div>
      <p class="soft">{sentences(say.offline.noNetwork, say.offline.wordsInside)}</p>
    </div>
  );
}

export function startOfflineFile(say: OfflineText): void {
  const root = document.querySelector("main") as HTMLElement;
  const list: OfflineList = JSON.parse(document.getElementById("list")?.textContent ?? "");
  const games = GAME_NAMES.filter((game) => list.puzzles[game]?.length);
  const runs = new Map(games.map((game) => [game, new OfflineRun(say, list, game)]));
  const onward = [
    { label: say.around.nextWord, href: NEXT },
    { label: say.around.otherGames, href: "#" },
  ];

  const chosenRun = (): OfflineRun | undefined => runs.get(location.hash.slice(1) as GameName);
  /** Of the game on the screen. */
  let queue: InputQueue | undefined;

  function screenOf(run: OfflineRun, view: GameView, notice?: string): JSX.Element {
    const parts = boardOf(view.game);
    // The browser may not have told of another tab's play, which then comes to light with a move.
    const judge: Judge = (...move) => run.judge(...move).finally(follow);
    queue = new InputQueue(view, judge, (now) => parts.draftLength?.(now), { notice });
    const shown = { view, onward, path: "", draft: "", source: list.title, picture: list.picture };
    return (
      <LiveScreen key={view.id} root={root} queue={queue} parts={parts} say={boardText(say, view.game)} {...shown} />
    );
  }

  function draw(notice?: string): void {
    const run = chosenRun();
    queue = undefined;
    render(run?.view ? screenOf(run, run.view, notice) : <Menu say={say} list={list} runs={runs} />, root);
  }

  function show(): void {
    for (const each of runs.values()) each.catchUp();
    const run = chosenRun();
    if (run && run.view?.status !== "playing") run.dealNext();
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
    if (!(event.target as Element).closest(`[href="${NEXT}"]`)) return;
    event.preventDefault();
    show();
  });
  addEventListener("hashchange", show);
  addEventListener("storage", follow);
  addEventListener("focus", follow);
  root.replaceChildren();
  show();
}
