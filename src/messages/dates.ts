function format(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString("en-GB", { timeZone: "UTC", ...parts });
}

export const dateText = (date: string): string => format(date, { day: "numeric", month: "long", year: "numeric" });
export const dayText = (date: string): string => format(date, { weekday: "long", day: "numeric", month: "long" });
export const monthText = (date: string): string => format(date, { month: "long", year: "numeric" });

export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
