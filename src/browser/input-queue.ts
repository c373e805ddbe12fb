import { lettersOf } from "../engine/alphabet.ts";
import type { Action } from "../engine/game.ts";
import type { GameView } from "../service/games.ts";

/** What a player does, by whatever means. */
export type Input =
  Action | { type: "letter"; letter: string; place?: number } | { type: "delete" | "enter" | "shuffle" };

export interface QueueState {
  view: GameView;
  draft: string[];
  /** The tile that each letter of the draft was tapped on. */
  taps: (number | undefined)[];
  order: number;
  notice?: string;
  refusals: number;
}

/** A refused move has a notice, and a view too if the game has moved on elsewhere. */
export interface Reply {
  view?: GameView;
  notice?: string;
}

/** Judges a move, on a server or in the page. It reports a delay through `tell` and keeps trying. */
export type Judge = (view: GameView, action: Action, tell: (notice: string) => void) => Promise<Reply>;

/**
 * A game as the player has it in hand. Inputs wait their turn while a move is being judged,
 * so typing fast comes to exactly the same as typing slowly. Where there is no `draftLength`, each letter is a guess.
 */
export class InputQueue {
  state: QueueState;
  onChange: (state: QueueState) => void = () => {};
  private readonly waiting: Input[] = [];

  constructor(
    view: GameView,
    private readonly judge: Judge,
    private readonly draftLength: (view: GameView) => number | undefined,
    start: Partial<QueueState> = {},
  ) {
    this.state = { view, draft: [], taps: [], order: 0, refusals: 0, ...start };
  }

  get idle(): boolean {
    return this.waiting.length === 0;
  }

  type(text: string): void {
    for (const letter of lettersOf(text, this.state.view.language)) this.add({ type: "letter", letter });
  }

  add(input: Input): void {
    if (this.waiting.push(input) === 1) void this.work();
  }

  /** Takes news from elsewhere, such as another tab, unless it is old news. */
  learn(view: GameView): void {
    if (view.id === this.state.view.id && view.turn > this.state.view.turn) this.set({ view, notice: undefined });
  }

  private set(change: Partial<QueueState>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }

  private async work(): Promise<void> {
    for (let input = this.waiting[0]; input; input = this.waiting[0]) {
      const action = this.state.view.status === "playing" && this.edit(input);
      if (action) await this.send(action, input.type === "enter");
      this.waiting.shift();
    }
    this.set({});
  }

  /** Applies an input to the draft, or returns the action that it asks for. */
  private edit(input: Input): Action | undefined {
    const { view, draft, taps, order } = this.state;
    const room = this.draftLength(view);
    switch (input.type) {
      case "letter": {
        if (room === undefined) return { type: "guess", text: input.letter };
        const fresh = input.place === undefined || !taps.includes(input.place);
        if (fresh && draft.length < room) {
          const tapped = [...draft.map((_, index) => taps[index]), input.place];
          this.set({ draft: [...draft, input.letter], taps: tapped, notice: undefined });
        }
        return undefined;
      }
      case "delete":
        this.set({ draft: draft.slice(0, -1), taps: taps.slice(0, draft.length - 1), notice: undefined });
        return undefined;
      case "shuffle":
        this.set({ order: order + 1, taps: [] });
        return undefined;
      case "enter":
        return draft.length > 0 ? { type: "guess", text: draft.join("") } : undefined;
      default:
        return input as Action;
    }
  }

  private async send(action: Action, fromDraft: boolean): Promise<void> {
    const { view, notice } = await this.judge(this.state.view, action, (delay) => this.set({ notice: delay }));
    if (view) this.learn(view);
    if (notice) this.set({ notice, refusals: this.state.refusals + 1 });
    else this.set({ notice, ...(fromDraft && { draft: [], taps: [] }) });
  }
}
