import type { Input, InputQueue } from "./input-queue.ts";
import { forget, recall, remember } from "./storage.ts";

/** The first input is a move for `turn`, which may be the draft. */
type Waiting = [turn: number, draft: string[], ...inputs: Input[]];

const waitingKey = (gameId: string): string => `wordnook waiting ${gameId}`;

export const waitingIn = (gameId: string): Waiting | undefined => recall(waitingKey(gameId));

/** Plays the moves that were waiting when the game's page was last left, and keeps any that wait from now on. */
export function keepWaiting(queue: InputQueue): void {
  const { id, turn: now } = queue.state.view;
  const [turn, draft, ...inputs] = waitingIn(id) ?? [];
  queue.onWait = (waiting) => {
    const { view, draft } = queue.state;
    if (waiting[0]) remember(waitingKey(id), [view.turn, draft, ...waiting]);
    else forget(waitingKey(id));
  };
  forget(waitingKey(id));
  if (turn === now) queue.type(draft?.join("") ?? "");
  // The first may have arrived, and only its reply been lost.
  else if (turn === now - 1) inputs.shift();
  else return;
  for (const input of inputs) queue.add(input);
}
