import { LRUCache } from "lru-cache";
import { DAY_MS, utcDate } from "../engine/daily.ts";

const HOUR_MS = 3_600_000;

/** A format holds tens of kilobytes outside the heap, so one is not made for each request. */
const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 1000,
  memoMethod: (timeZone) =>
    new Intl.DateTimeFormat("en-US", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" }),
});

export function isTimeZone(name: string): boolean {
  try {
    return formats.memo(name) !== undefined;
  } catch {
    return false;
  }
}

export function localDate(instant: number, timeZone: string): string {
  const parts = formats.memo(timeZone).formatToParts(instant);
  return ["year", "month", "day"].map((type) => parts.find((part) => part.type === type)?.value).join("-");
}

/** The date in a time zone or, without one, the earliest and latest dates that it is on Earth. */
export function todayRange(instant: number, timeZone?: string): { earliest: string; latest: string } {
  if (!timeZone) return { earliest: utcDate(instant - 12 * HOUR_MS), latest: utcDate(instant + 14 * HOUR_MS) };
  const today = localDate(instant, timeZone);
  return { earliest: today, latest: today };
}

/** Until the date changes in a time zone. Searched for, since a day may have 23 hours, or no midnight. */
export function msUntilTomorrow(instant: number, timeZone: string): number {
  const today = localDate(instant, timeZone);
  let [before, after] = [0, 2 * DAY_MS];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (localDate(instant + middle, timeZone) === today) before = middle;
    else after = middle;
  }
  return after;
}
