import { puzzleNumber } from "../engine/daily.ts";
import type { View } from "../games/rules.ts";
import { titleIn } from "../languages/wording.ts";
import type { BoardText, Narrator } from "./board.ts";

// How a game went, without a letter of it.

/** All are squares, so that the rows line up in any font. */
const SQUARES: Record<string, string> = { c: "🟦", m: "🟧", w: "⬜" };

function outcomeText(narrator: Narrator, view: View, say: BoardText): string {
  if (view.status === "playing") return view.turn > 0 ? say.underWay : say.notStarted;
  if (view.status === "won") return narrator.solved(view, say);
  return view.last?.type === "give-up" ? say.gaveUp(view.hintsUsed) : say.notSolved(view.hintsUsed);
}

export function resultText(narrator: Narrator, view: View, say: BoardText): string {
  return [outcomeText(narrator, view, say), narrator.advantages?.(view, say)].filter(Boolean).join(". ");
}

/** Such as “Daily Word #359”. */
export function puzzleTitle(say: BoardText, daily?: string): string {
  if (!daily) return say.title;
  const number = puzzleNumber(daily);
  return `${titleIn(say, daily)} ${number ? say.numbered(number) : daily}`;
}

export function shareGrid(narrator: Narrator, view: View): string[] {
  return narrator.grid(view).map((row) => {
    const squares = [...row].map((mark) => SQUARES[mark]);
    return (view.direction ? squares.reverse() : squares).join("");
  });
}

export function shareText(narrator: Narrator, view: View, say: BoardText, daily?: string, url?: string): string {
  const heading = ["Wordnook", puzzleTitle(say, daily), narrator.figure?.(view)].filter(Boolean).join(" ");
  return [heading, resultText(narrator, view, say), ...shareGrid(narrator, view), url].filter(Boolean).join("\n");
}
