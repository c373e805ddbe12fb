import { DAY_MS, isDate } from "../engine/daily.ts";

// The dates that a term's sheet gives its weeks, to offer in its form.

const MONTHS = [...Array(12).keys()].map((month) => new Date(Date.UTC(2000, month, 15)));

function monthNamed(word: string, languages: readonly string[]): number {
  const isIt = (month: Date): boolean =>
    languages.some((tag) => month.toLocaleDateString(tag, { month: "long" }).toLowerCase().startsWith(word));
  return MONTHS.findIndex(isIt) + 1;
}

/** Without a year, it is the nearest such day to `today`. */
function dateOf(day: number, month: number, year: string | undefined, today: string): string | undefined {
  const thisYear = Number(today.slice(0, 4));
  const years = year ? [Number(year.padStart(4, "20"))] : [thisYear - 1, thisYear, thisYear + 1];
  const distance = (date: string): number => Math.abs(Date.parse(date) - Date.parse(today));
  return years
    .map((each) => [each, month, day].map((part) => String(part).padStart(2, "0")).join("-"))
    .filter(isDate)
    .sort((a, b) => distance(a) - distance(b))[0];
}

function dateIn(title: string, monthFirst: boolean, today: string, languages: readonly string[]): string | undefined {
  const iso = title.match(/\d{4}-\d\d-\d\d/)?.[0];
  if (iso) return isDate(iso) ? iso : undefined;
  const [, first, second, year] = title.match(/(\d\d?)[/.](\d\d?)(?:[/.](\d{4}|\d\d))?/) ?? [];
  if (first) return dateOf(Number(monthFirst ? second : first), Number(monthFirst ? first : second), year, today);
  const named = monthFirst
    ? /(?<month>\p{L}{3,})\.? (?<day>\d\d?)(?!\d)/gu
    : /(?<day>\d\d?)\S{0,2} (?:de )?(?<month>\p{L}{3,})/gu;
  return Array.from(title.toLowerCase().matchAll(named), ({ groups: { day, month = "" } = {} }) =>
    dateOf(Number(day), monthNamed(month, languages), title.match(/\d{4}/)?.[0], today),
  ).find(Boolean);
}

/**
 * A date for each title, or none at all. They count only if they rise by whole weeks and are not all past, which also
 * settles whether 01/02 is in January.
 */
export function datesIn(titles: readonly string[], today: string, languages: readonly string[]): string[] {
  for (const monthFirst of [false, true]) {
    const dates = titles.flatMap((title) => dateIn(title, monthFirst, today, languages) ?? []);
    const gaps = dates.slice(1).map((date, at) => (Date.parse(date) - Date.parse(dates[at] ?? "")) / DAY_MS);
    const areWeeks = gaps.length > 0 && gaps.every((days) => days > 0 && days % 7 === 0);
    if (dates.length === titles.length && areWeeks && (dates.at(-1) ?? "") >= today) return dates;
  }
  return [];
}
