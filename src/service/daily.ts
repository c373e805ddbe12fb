import { createHmac } from "node:crypto";
import { LRUCache } from "lru-cache";
import { Problem } from "../codes.ts";
import { DEFAULT_LANGUAGE } from "../engine/alphabet.ts";
import { DAY_MS, type DailySource, dailyEntries, isDate, type Rank, shuffledDays, utcDate } from "../engine/daily.ts";
import { deckFor } from "../engine/lists.ts";
import type { AnyGame, GameName, Settings } from "../games/rules.ts";
import { type Dealt, dealEntries } from "./deal.ts";
import type { Player, Service } from "./service.ts";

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

/** Where `TZ` is empty or is no IANA name, Intl gives nothing, or a name that it then refuses. */
export function systemTimeZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone && isTimeZone(timeZone) ? timeZone : "UTC";
}

export function requireDate(text: string): string {
  if (!isDate(text)) throw new Problem({ code: "invalid-request/date", text });
  return text;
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

const rankWith =
  (key: string): Rank =>
  (label) =>
    createHmac("sha256", key).update(label).digest().readUIntBE(0, 6);

const privateDays = new LRUCache<string, number[]>({ max: 100, memoMethod: (key) => shuffledDays(rankWith(key)) });

/** English's keys and slots were released without their language. */
const inLanguage = (label: string, language = DEFAULT_LANGUAGE): string =>
  language === DEFAULT_LANGUAGE ? label : `${label} ${language}`;

/**
 * Where a game's daily words come from. A private key gives them another order.
 * @package
 */
export function dailySource({ packs, random, dailyKey }: Service, game: AnyGame, language?: string): DailySource {
  const pack = packs.orUsual(language);
  // With one order for all calendars, finding a word in one would give away the others'.
  const key = dailyKey && inLanguage(`${dailyKey} ${game.name}`, language);
  return {
    calendar: pack.calendar(game.name),
    findEntry: (word) => pack.findAnswer(word)?.entry,
    spare: () => deckFor(packs, game, pack.levelList("medium"), { level: "medium" }, random).piles,
    rank: rankWith(key ?? ""),
    days: key ? privateDays.memo(key) : undefined,
  };
}

export function dailySlot(game: GameName, date: string, language?: string): string {
  return inLanguage(`daily ${game} ${date}`, language);
}

/** @package */
export function dealDaily(service: Service, player: Player, game: AnyGame, date: string, settings: Settings): Dealt {
  if (game.drills) throw new Problem({ code: "invalid-request/no-daily", game: game.name });
  if (requireDate(date) > todayRange(service.now()).latest) throw new Problem({ code: "future-date", date });
  const { language = DEFAULT_LANGUAGE } = settings;
  const entries = dailyEntries(dailySource(service, game, language), date);
  return {
    state: dealEntries(service, game, { ...settings, entries, language }),
    slot: dailySlot(game.name, date, language),
    language,
    onTime: date >= todayRange(service.now(), player.timeZone).earliest,
  };
}
