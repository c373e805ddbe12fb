import { Problem } from "../codes.ts";
import type { GameView } from "../dealing/records.ts";
import type { Action } from "../engine/game.ts";
import { tidy } from "../engine/lists.ts";
import { problemText } from "../languages/wording.ts";
import { makeMove, viewGame } from "../service/games.ts";
import type { Sitting } from "./sitting.ts";
import type { Paint } from "./style.ts";

/** The game after a typed line, and why that was not taken, if it was not. */
export interface Reply {
  view: GameView;
  notice?: string;
}

const COMMANDS: Record<string, Action> = { ":hint": { type: "hint" }, ":give-up": { type: "give-up" } };

export const isCommand = (text: string): boolean => text.startsWith(":");

export const isQuit = (line: string): boolean => line.trim().toLowerCase() === ":quit";

export const isReview = (line: string): boolean => line.trim().toLowerCase() === ":review";

/** Makes the move that a guess or a command asks for. */
export async function sendLine({ say, service, player }: Sitting, view: GameView, text: string): Promise<Reply> {
  const action = isCommand(text) ? COMMANDS[text.toLowerCase()] : ({ type: "guess", text } as const);
  if (!action) return { view, notice: say.terminal.unknownCommand(tidy(text)) };
  try {
    return { view: await makeMove(service, player, view.id, view.turn, action) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.code !== "stale-turn") return { view, notice: problemText(say, error) };
    // The same game is open in another terminal.
    return { view: await viewGame(service, player, view.id), notice: say.play.movedElsewhere };
  }
}

/** The coach's review as a function, which lays it out for the terminal's width at the time. */
export async function askCoach(sitting: Sitting, view: GameView, paint: Paint): Promise<() => string[]> {
  // The coach comes with it, and most games end without a review.
  return (await import("./review.ts")).reviewing(sitting, view, paint);
}
