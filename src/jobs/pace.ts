import { setTimeout as sleep } from "node:timers/promises";

const STINT_MS = 5;
/** A move takes several turns of the event loop, so giving up a single turn would not let one through. */
const REST_MS = 10;

/** Between two long steps, lets through the moves that have been waiting. */
export function rest(): Promise<void> {
  return sleep(REST_MS);
}

/** For work that must stay on the event loop, as it reads the database. Await the result between its steps. */
export function newPace(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < STINT_MS) return;
    await rest();
    since = performance.now();
  };
}
