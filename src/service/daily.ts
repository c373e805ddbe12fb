import { createHmac } from "node:crypto";
import { LRUCache } from "lru-cache";
import { dealDate, inLanguage, publicSource } from "../dealing/dailies.ts";
import type { Dealt } from "../dealing/records.ts";
import { DAY_MS, type DailySource, latestDate, type Rank, shuffledDays, utcDate } from "../engine/daily.ts";
import type { AnyGame, Settings } from "../games/rules.ts";
import type { Player, Service } from "./service.ts";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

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

/** Where `TZ` is empty or is no IANA name, Intl gives nothing, or a name that it then refuses. */
export function systemTimeZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone && isTimeZone(timeZone) ? timeZone : "UTC";
}

export function localDate(instant: number, timeZone: string): string {
  const parts = formats.memo(timeZone).formatToParts(instant);
  return ["year", "month", "day"].map((type) => parts.find((part) => part.type === type)?.value).join("-");
}

/** The date in a time zone or, without one, the earliest and latest dates that it is on Earth. */
export function todayRange(instant: number, timeZone?: string): { earliest: string; latest: string } {
  if (!timeZone) return { earliest: utcDate(instant - 12 * HOUR_MS), latest: latestDate(instant) };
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

const rankWith =
  (key: string): Rank =>
  (label) =>
    createHmac("sha256", key).update(label).digest().readUIntBE(0, 6);

const privateDays = new LRUCache<string, number[]>({ max: 100, memoMethod: (key) => shuffledDays(rankWith(key)) });

/**
 * Where a game's daily words come from. A private key gives them another order.
 * @package
 */
export function dailySource({ packs, dailyKey }: Service, game: AnyGame, language?: string): DailySource {
  const open = publicSource(packs, game, language);
  // With one order for all calendars, finding a word in one would give away the others'.
  const key = dailyKey && inLanguage(`${dailyKey} ${game.name}`, language);
  return key ? { ...open, rank: rankWith(key), days: privateDays.memo(key) } : open;
}

/** @package */
export function dealDaily(service: Service, player: Player, game: AnyGame, settings: Settings): Dealt {
  const today = { ...todayRange(service.now(), player.timeZone), latest: latestDate(service.now()) };
  return dealDate(service, game, settings, today, dailySource(service, game, settings.language));
}
