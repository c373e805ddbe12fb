const stampText = (stamp: number): string => stamp.toString(16).padStart(13, "0");

/** Sorts before every `orderedId` that is made at that time or later. */
export function earliestIdAt(time: number): string {
  return stampText(time * 100);
}

let lastStamp = 0;

/** Sorts by age, which keeps new rows together on disk however large a table grows. It is no secret. */
export function orderedId(now: number): string {
  lastStamp = Math.max(lastStamp + 1, now * 100);
  return stampText(lastStamp) + Math.random().toString(36).slice(2, 11).padEnd(9, "0");
}

/** For a game that a browser deals. It has one more letter, so a server can tell it from its own. */
export function browserId(): string {
  return `${orderedId(Date.now())}b`;
}

export const ORDERED_ID = /^[\da-f]{13}[\da-z]{9}b?$/;

export const isBrowserId = (id: string): boolean => /^.{22}b$/.test(id);

/** When an `orderedId` was made. */
export function timeOfId(id: string): number {
  return Math.floor(Number.parseInt(id.slice(0, 13), 16) / 100);
}
