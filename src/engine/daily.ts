import type { Entry } from "./game.ts";
import type { Pile } from "./run.ts";

/** The calendar repeats after this many days. Changing it would move every date's word. */
export const CYCLE_DAYS = 1500;
export const DAY_MS = 86_400_000;

/** The words of each day of the cycle, with spaces between. */
export type Calendar = ReadonlyMap<number, string>;

/** Gives a label a number that looks random, and is the same everywhere. */
export type Rank = (label: string) => number;

export interface DailySource {
  calendar: Calendar;
  findEntry(word: string): Entry | undefined;
  /** What a game with no calendar draws on. */
  spare(): readonly Pile<Entry>[];
  rank: Rank;
  /** A private order of the cycle's days. It shuffles the days, not the words, so edits to the lists still move nothing. */
  days?: readonly number[];
}

export function utcDate(instant: number): string {
  return new Date(instant).toISOString().slice(0, 10);
}

/** The latest date that it is anywhere on Earth. */
export function latestDate(instant: number): string {
  return utcDate(instant + (14 * DAY_MS) / 24);
}

/** Whether text is a real calendar date, written YYYY-MM-DD. */
export function isDate(text: string): boolean {
  return /^[12]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && utcDate(Date.parse(text)) === text;
}

export function addDays(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY_MS);
}

/** From 0, for Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** A week is named by its Monday. */
export function weekOf(date: string): string {
  return addDays(date, -weekdayOf(date));
}

export const FIRST_NUMBERED = "2026-01-01";

/** What players call a date's puzzles. Dates before the first have no number. */
export function puzzleNumber(date: string): number | undefined {
  return date < FIRST_NUMBERED ? undefined : (Date.parse(date) - Date.parse(FIRST_NUMBERED)) / DAY_MS + 1;
}

export function dayOfCycle(date: string): number {
  const day = Date.parse(date) / DAY_MS;
  return ((day % CYCLE_DAYS) + CYCLE_DAYS) % CYCLE_DAYS;
}

/** Each line names its own date, so that deleting one moves no other. */
export function calendarOf(lines: readonly string[]): Calendar {
  return new Map(lines.map((line) => [dayOfCycle(line.slice(0, 10)), line.slice(10).trim()]));
}

function sortedBy<T>(items: readonly T[], rankOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

export function shuffledDays(rank: Rank): number[] {
  return sortedBy([...Array(CYCLE_DAYS).keys()], (day) => rank(String(day)));
}

/** The words for a date. A day with a word that has left the answers borrows another day's, and no other date moves. */
export function dailyEntries({ calendar, findEntry, spare, rank, days }: DailySource, date: string): Entry[] {
  function entriesOf(words = ""): Entry[] | undefined {
    const entries = words.split(" ").map(findEntry);
    return entries.every((entry) => entry !== undefined) ? entries : undefined;
  }
  const day = dayOfCycle(date);
  return (
    entriesOf(calendar.get(days?.[day] ?? day)) ??
    entriesOf(
      sortedBy(
        [...calendar.values()].filter((words) => entriesOf(words)),
        (words) => rank(`${date} ${words}`),
      )[0],
    ) ??
    spare().flatMap(({ cards, count }) => sortedBy(cards, ({ word }) => rank(`${date} ${word}`)).slice(0, count))
  );
}
