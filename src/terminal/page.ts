import { Problem } from "../codes.ts";
import type { GameView } from "../dealing/records.ts";
import { tidy } from "../engine/lists.ts";
import { hasReview } from "../games/reviews.ts";
import { problemText } from "../languages/wording.ts";
import type { EnterHabit } from "./enter-habit.ts";
import { isEnter } from "./keys.ts";
import { askLine } from "./line.ts";
import { askCoach, isQuit, isReview } from "./moves.ts";
import type { Exit, Screen } from "./screen.ts";
import type { Sitting } from "./sitting.ts";
import { flowed, type Paint, wrap } from "./style.ts";

/** Something to read, such as a result, that waits for a key. */
export interface Page {
  lines(): string[];
  /** What Enter does, in words. */
  enter: string;
  /** What Tab does, if anything. */
  tab?: string;
  /** Enter only goes back, so there is no other way out to name. */
  last?: boolean;
  /** The game that `:review` is about. */
  finished?: GameView;
  /** Where letters may still be arriving that were meant for the game. */
  habit?: EnterHabit;
}

export function keyLines(keys: (string | false | undefined)[], paint: Paint): string[] {
  const named = keys.filter((key): key is string => Boolean(key));
  return flowed(named, "  |  ").map((line) => paint("dim", line));
}

export function noticeLines(notice: string | undefined, paint: Paint): string[] {
  return notice ? wrap(notice).map((line) => paint("bad", line)) : [];
}

/** A review, or why there is none. */
export function reviewOf(sitting: Sitting, view: GameView, paint: Paint): Promise<() => string[]> {
  return askCoach(sitting, view, paint).catch((error) => {
    if (!(error instanceof Problem)) throw error;
    return () => noticeLines(problemText(sitting.say, error), paint);
  });
}

/** No letter does anything here, so that typing ahead cannot turn the page. */
export async function showPage(sitting: Sitting, screen: Screen, page: Page): Promise<"enter" | "tab" | Exit> {
  const { enter, tab, last, finished, habit } = page;
  const { terminal } = sitting.say;
  const { paint } = screen;
  const keys = [enter, tab, finished && hasReview(finished.game) && terminal.keys.review, !last && terminal.keys.leave];
  let body = page.lines;
  let notice: string | undefined;
  const lines = (): string[] => [...body(), "", ...noticeLines(notice, paint), ...keyLines(keys, paint)];
  for (;;) {
    screen.show(() => ({ lines: lines() }));
    const key = await screen.keys.next();
    if (!key) return "gone";
    if (key.name === "escape") return "back";
    if (key.name === "tab" && tab) return "tab";
    if (isEnter(key) && !habit?.explains(key)) return "enter";
    if (key.text === ":") {
      const command = await askLine(screen, { lines, openedBy: key });
      if (command === undefined) return "gone";
      if (isQuit(command)) return "back";
      habit?.noteLine();
      notice = undefined;
      if (finished && isReview(command)) body = await reviewOf(sitting, finished, paint);
      else if (command) notice = terminal.notHere(tidy(command));
    } else if (key.text) habit?.noteLetter(key);
  }
}
