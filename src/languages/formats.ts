/** What `Intl` can say in any language, and so no catalogue has to. Dates are given as YYYY-MM-DD. */
export function formatsFor(locale: string) {
  // Each is made on first use, as they are slow to load and a terminal game needs none.
  function dateAs(parts: Intl.DateTimeFormatOptions): (date: string) => string {
    let dates: Intl.DateTimeFormat | undefined;
    return (date) => {
      dates ??= new Intl.DateTimeFormat(locale, { timeZone: "UTC", ...parts });
      return dates.format(new Date(date));
    };
  }
  let names: Intl.DisplayNames | undefined;
  const lists: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};
  const listAs =
    (type: Intl.ListFormatType) =>
    (items: readonly string[]): string => {
      lists[type] ??= new Intl.ListFormat(locale, { type });
      return lists[type].format(items);
    };

  return {
    date: dateAs({ day: "numeric", month: "long", year: "numeric" }),
    day: dateAs({ weekday: "long", day: "numeric", month: "long" }),
    shortDate: dateAs({ day: "numeric", month: "short" }),
    shortMonth: dateAs({ month: "short" }),
    month: dateAs({ month: "long", year: "numeric" }),
    weekday: dateAs({ weekday: "long" }),
    shortWeekday: dateAs({ weekday: "short" }),
    number: (count: number): string => count.toLocaleString(locale),
    percent: (hundredths: number): string =>
      (hundredths / 100).toLocaleString(locale, { style: "percent", maximumFractionDigits: 1 }),
    list: listAs("unit"),
    either: listAs("disjunction"),
    language(tag: string): string {
      names ??= new Intl.DisplayNames(locale, { type: "language" });
      return names.of(tag) ?? tag;
    },
  };
}
