import type { GameView } from "../dealing/records.ts";
import { keyOf, lettersOf } from "../engine/alphabet.ts";
import type { Action } from "../engine/game.ts";
import type { BoardParts } from "../ui/board.ts";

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

/** How a game's letters are gathered into a guess. */
type Drafting = Pick<BoardParts, "draftLength" | "givenLetters" | "respelt">;

/**
 * A game as the player has it in hand. Inputs wait their turn while a move is being judged,
 * so typing fast comes to exactly the same as typing slowly. Where there is no `draftLength`, each letter is a guess.
 */
export class InputQueue {
  state: QueueState;
  onChange: (state: QueueState) => void = () => {};
  /** Told which inputs are not yet settled, whenever a move waits for its judge, and again once none does. */
  onWait: (inputs: readonly Input[]) => void = () => {};
  private readonly waiting: Input[] = [];

  constructor(
    view: GameView,
    private readonly judge: Judge,
    private readonly drafting: Drafting,
    start: Partial<QueueState> = {},
  ) {
    this.state = { view, draft: [], taps: [], order: 0, refusals: 0, ...start };
  }

  get idle(): boolean {
    return this.waiting.length === 0;
  }

  type(text: string): void {
    for (const letter of lettersOf(text, this.state.view.alphabet)) this.add({ type: "letter", letter });
  }

  add(input: Input): void {
    if (this.waiting.push(input) === 1) void this.work();
    else this.onWait(this.waiting);
  }

  /** Takes news from elsewhere, such as another tab, unless it is old news. */
  learn(view: GameView): void {
    const before = this.state.view;
    if (view.id !== before.id || view.turn <= before.turn) return;
    // A draft does not fit a board whose places have changed.
    const placesOf = (of: GameView): string =>
      [this.drafting.draftLength?.(of), this.drafting.givenLetters?.(of)].join();
    this.set({ view, notice: undefined, ...(placesOf(view) !== placesOf(before) && { draft: [], taps: [] }) });
  }

  private set(change: Partial<QueueState>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }

  private async work(): Promise<void> {
    for (let input = this.waiting[0]; input; input = this.waiting[0]) {
      const action = this.state.view.status === "playing" && this.edit(input);
      if (action) {
        this.onWait(this.waiting);
        await this.send(action, input.type === "enter");
      }
      this.waiting.shift();
    }
    this.onWait([]);
    this.set({});
  }

  /** Applies an input to the draft, or returns the action that it asks for. */
  private edit(input: Input): Action | undefined {
    const { view, draft, taps, order } = this.state;
    const room = this.drafting.draftLength?.(view);
    switch (input.type) {
      case "letter": {
        const { letter, place } = input;
        if (room === undefined) return { type: "guess", text: letter };
        // Given letters may be typed, or else are stepped over.
        const ahead = this.drafting.givenLetters?.(view).slice(draft.length) ?? [];
        const typesGiven = place === undefined && keyOf(ahead[0] ?? "", view.alphabet) === keyOf(letter, view.alphabet);
        const before = typesGiven ? draft : [...draft, ...ahead];
        const longer = this.drafting.respelt?.([...before, letter], view) ?? [...before, letter];
        if ((place === undefined || !taps.includes(place)) && longer.length <= room) {
          const tapped = longer.length > before.length ? [...before.map((_, index) => taps[index]), place] : [];
          this.set({ draft: longer, taps: tapped, notice: undefined });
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
