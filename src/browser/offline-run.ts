import type { GameView } from "../dealing/records.ts";
import { type Asked, dealInDrill, firstVerdicts, isKnown } from "../engine/drill.ts";
import { isRefusal, type Puzzle, play, type State, takesOneWord, writtenWords } from "../engine/game.ts";
import { asWritten, type Deck, dealAfresh, dealLap, type RunSummary, type Tally, tallyAfter } from "../engine/run.ts";
import { type GameName, gameNamed, viewOf } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { refusalText } from "../languages/wording.ts";
import type { Judge } from "./input-queue.ts";
import type { OfflineList } from "./offline-list.ts";

interface SavedRun {
  played: string[];
  /** Those of `played` that were lost, before this game. */
  missed?: string[];
  /** The words that were found in those. */
  found?: string[];
  /** In a game that drills: how each of `played` went, before this game. */
  history?: Asked[];
  /** In a retry, the only puzzles that are dealt. */
  only?: string[];
  before: Tally;
  state: State;
  /** Counts the deals, to tell one game from the next. */
  deals: number;
}

const KEY_PUZZLES = 3;

function isBehind(run: SavedRun, other: SavedRun): boolean {
  return (run.deals - other.deals || run.state.moves.length - other.state.moves.length) < 0;
}

/** One game's run through an offline list, kept in the browser's storage where there is any, and shared by its tabs. */
export class OfflineRun {
  private progress?: SavedRun;
  private readonly key: string;
  private readonly puzzles: Map<string, Puzzle>;

  constructor(
    private readonly say: Pick<Catalogue, "play" | "refusals">,
    readonly list: OfflineList,
    private readonly game: GameName,
  ) {
    this.key = `wordnook 1 ${list.id} ${game}`;
    this.puzzles = new Map(list.puzzles[game]?.map((puzzle) => [this.keyOf(puzzle), puzzle]));
    // Each export groups a list's words into puzzles afresh, so progress in such a game is that file's own.
    if (!takesOneWord(gameNamed(game))) this.key += ` ${[...this.puzzles.keys()].slice(0, KEY_PUZZLES)}`;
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

  /** Of a lap whose last game is over. */
  get summary(): RunSummary | undefined {
    const { played = [], only } = this.progress ?? {};
    if (!this.progress || this.view?.status === "playing" || this.nextInLap(this.deckOf(only))) return undefined;
    const wordsOf = (key: string): string[] => gameNamed(this.game).answers(this.puzzles.get(key) as Puzzle);
    const missed = this.missed();
    // Version 1.0 counted a lap's losses, but did not keep which they were.
    if (!this.history() && missed.length !== this.view?.tally?.failed) return undefined;
    const written = [...this.puzzles].flatMap(([key, puzzle]) =>
      writtenWords(gameNamed(this.game), puzzle).map((word, at) => [wordsOf(key)[at] ?? word, word] as const),
    );
    const summary = {
      ended: true,
      solved: played.filter((key) => !missed.includes(key)).map(wordsOf),
      missed: missed.map(wordsOf),
      found: this.found(),
    };
    return asWritten(summary, new Map(written));
  }

  /** With `retry`, a lap of the missed puzzles begins. */
  dealNext(retry = false): void {
    const { played = [], deals = 0, only } = this.progress ?? {};
    const tally = this.view?.tally;
    const next = tally && !retry && this.nextInLap(this.deckOf(only));
    if (next) {
      const history = this.history();
      const before = { ...tally, total: tally.total + Number(history?.at(-1)?.known === false) };
      const lap = { played: [...played, this.keyOf(next.puzzle)], missed: this.missed(), found: this.found(), history };
      this.keep({ ...lap, only, before, state: next, deals: deals + 1 });
      return;
    }
    const missed = retry ? this.missed() : undefined;
    const state = dealAfresh(this.deckOf(missed), played.slice(-1), Math.random);
    const before = { solved: 0, failed: 0, total: missed?.length ?? this.puzzles.size };
    if (state) this.keep({ played: [this.keyOf(state.puzzle)], only: missed, before, state, deals: deals + 1 });
  }

  private deckOf(cards = [...this.puzzles.keys()]): Deck<string> {
    const deal = ([key = ""]: string[]): State => ({ puzzle: this.puzzles.get(key) as Puzzle, moves: [] });
    return { piles: [{ cards, count: 1 }], wordOf: String, deal };
  }

  private nextInLap(deck: Deck<string>): State | undefined {
    const history = this.history();
    if (history) return dealInDrill(deck, history, Math.random);
    return dealLap(deck, this.progress?.played ?? [], Math.random).next().value;
  }

  /** Only in a game that drills, and once the game in hand is over. */
  private history(): Asked[] | undefined {
    const game = gameNamed(this.game);
    if (!game.drills || !this.progress) return undefined;
    const { history = [], state } = this.progress;
    return [...history, { word: this.keyOf(state.puzzle), known: isKnown(game, state) }];
  }

  private keyOf(puzzle: Puzzle): string {
    return gameNamed(this.game).answers(puzzle).join(" ");
  }

  private missed(): string[] {
    const { missed = [], played = [] } = this.progress ?? {};
    const history = this.history();
    if (history) return firstVerdicts(history).missed;
    return this.view?.status === "lost" ? [...missed, ...played.slice(-1)] : missed;
  }

  private found(): string[] {
    const { found = [], state } = this.progress ?? {};
    return [...found, ...((state && this.view?.status === "lost" && gameNamed(this.game).found?.(state)) || [])];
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
