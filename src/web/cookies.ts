import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { originOf } from "./addresses.ts";
import type { Ctx } from "./context.ts";

/** The page's script sets `zone`. */
const COOKIES = { token: "wordnook", settings: "settings", zone: "zone" };
/** The longest that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

type CookieName = keyof typeof COOKIES;

export function cookieOf(c: Ctx, name: CookieName): string | undefined {
  return getCookie(c, COOKIES[name]);
}

export function keepCookie(c: Ctx, name: CookieName, value: string): void {
  const secure = originOf(c).protocol === "https:";
  setCookie(c, COOKIES[name], value, { httpOnly: true, sameSite: "Lax", path: "/", maxAge: COOKIE_SECONDS, secure });
}

export function forgetCookies(c: Ctx): void {
  for (const name of Object.values(COOKIES)) deleteCookie(c, name, { path: "/" });
}
