import { createHmac } from "node:crypto";
import { existsSync } from "node:fs";
import { LRUCache } from "lru-cache";
import type { Entry } from "../engine/types.ts";
import { packageFile } from "../paths.ts";
import { dataLines, findAnswer } from "./built-in.ts";

/** The calendar repeats after this many days. Changing it would move every date's word. */
export const CYCLE_DAYS = 1500;
export const DAY_MS = 86_400_000;

/** A word for each day of the cycle. */
export type Calendar = ReadonlyMap<number, string>;

const calendars = new Map<string, Calendar>();

function dayOfCycle(date: string): number {
  const day = Date.parse(date) / DAY_MS;
  return ((day % CYCLE_DAYS) + CYCLE_DAYS) % CYCLE_DAYS;
}

/** Each line names its own date, so that deleting one moves no other. */
export function calendarFor(game: string): Calendar {
  let calendar = calendars.get(game);
  if (!calendar) {
    const lines = existsSync(packageFile(`data/daily/${game}.txt`)) ? dataLines(`daily/${game}.txt`) : [];
    calendar = new Map(lines.map((line) => [dayOfCycle(line.slice(0, 10)), line.slice(10).trim()]));
    calendars.set(game, calendar);
  }
  return calendar;
}

function rankBy<T>(items: readonly T[], key: string, label: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, rank: createHmac("sha256", key).update(label(item)).digest().readUIntBE(0, 6) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** A private key shuffles the days, not the words, so edits to the lists still move nothing. */
const privateOrders = new LRUCache<string, number[]>({
  max: 100,
  memoMethod: (key) => rankBy([...Array(CYCLE_DAYS).keys()], key, String),
});

/**
 * The word for a date. One that has left the answers is replaced, on its own dates only, by another
 * of the calendar or, for a game with no calendar, of `spare`.
 */
export function dailyEntry(calendar: Calendar, date: string, spare: () => readonly Entry[], key?: string): Entry {
  const day = (key ? privateOrders.memo(key)[dayOfCycle(date)] : undefined) ?? dayOfCycle(date);
  const planned = findAnswer(calendar.get(day) ?? "");
  if (planned) return planned.entry;
  const others = [...calendar.values()].flatMap((word) => findAnswer(word)?.entry ?? []);
  return rankBy(others.length > 0 ? others : spare(), key ?? "", ({ word }) => `${date} ${word}`)[0] as Entry;
}
