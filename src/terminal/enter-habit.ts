import type { Key } from "./keys.ts";

/** Sooner than anyone reads a result. */
const REFLEX_MS = 700;

/** Where a letter is a guess by itself, many still press Enter after it. That Enter must not turn the page. */
export class EnterHabit {
  #letter: Key | undefined;
  #habitual = false;

  noteLetter(key: Key): void {
    this.#letter = key;
  }

  /** An Enter that had nothing to do. */
  noteIdleEnter(): void {
    if (this.#letter) this.#habitual = true;
    this.#letter = undefined;
  }

  /** An Enter that ended a line. */
  noteLine(): void {
    this.#letter = undefined;
  }

  /** Whether an Enter only belongs to the letter before it. The next one does not. */
  explains(enter: Key): boolean {
    const letter = this.#letter;
    this.#letter = undefined;
    return letter !== undefined && (this.#habitual || enter.at - letter.at < REFLEX_MS);
  }
}
