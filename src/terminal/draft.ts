import type { GameView } from "../dealing/records.ts";
import { lettersOf } from "../engine/alphabet.ts";
import { terminalOf } from "../games/terminal.ts";
import type { Key } from "./keys.ts";

/** A guess that is being typed into a board. It holds letters only, and no more than the board has places for. */
export class Draft {
  readonly #view: GameView;
  #typed: string[] = [];
  #refused = false;

  constructor(view: GameView) {
    this.#view = view;
  }

  get typed(): readonly string[] {
    return this.#typed;
  }

  /** From the word's first letter on, with any that hints have given. */
  get placed(): readonly string[] {
    return this.#place(this.#typed);
  }

  #place(typed: readonly string[]): readonly string[] {
    return terminalOf(this.#view.game).place?.(this.#view, typed) ?? typed;
  }

  /** It stays, to be mended with Backspace. If it is full, another letter starts afresh. */
  markRefused(): void {
    this.#refused = true;
  }

  take({ text, name, ctrl }: Key): void {
    const { game, alphabet } = this.#view;
    if (text) {
      // Split again as a whole, since an accent may come after its letter.
      const longer = lettersOf(this.#typed.join("") + text, alphabet);
      if (this.#place(longer).length <= (terminalOf(game).wordLength?.(this.#view) ?? 0)) this.#typed = longer;
      else if (this.#refused) this.#typed = lettersOf(text, alphabet);
    } else if (name === "backspace") this.#typed = this.#typed.slice(0, -1);
    else if (name === "escape" || (ctrl && (name === "u" || name === "w"))) this.#typed = [];
    else return;
    this.#refused = false;
  }
}
