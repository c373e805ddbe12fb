import { onceEach } from "../once-each.ts";
import { isTimeZone, localDate, msUntilTomorrow } from "../service/dates.ts";
import { systemTimeZone } from "../service/players.ts";
import type { Ctx } from "./context.ts";
import { cookieOf } from "./cookies.ts";
import { preferencesOf } from "./preferences.ts";

const SERVER_ZONE = systemTimeZone();

/** The zone that the visitor chose, or else the one that their browser's script reported. */
export function timeZoneOf(c: Ctx): string | undefined {
  const reported = cookieOf(c, "zone");
  return preferencesOf(c).timeZone ?? (reported && isTimeZone(reported) ? reported : undefined);
}

export const todayOf = onceEach((c: Ctx): { date: string; msLeft: number; midnight: number } => {
  const zone = timeZoneOf(c) ?? SERVER_ZONE;
  const now = c.env.service.now();
  const msLeft = msUntilTomorrow(now, zone);
  return { date: localDate(now, zone), msLeft, midnight: now + msLeft };
});
