import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import proxyAddress from "proxy-addr";
import { Problem } from "../codes.ts";
import { primaryLanguage } from "../engine/alphabet.ts";
import { onceEach } from "../engine/once-each.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import type { Service } from "../service/service.ts";
import type { SignedIn } from "./homework/pupil-bar.tsx";
import type { Seated } from "./rooms/seat-bar.tsx";
import type { Site } from "./server.ts";

export interface Env {
  Bindings: HttpBindings & { service: Service; site: Site };
  Variables: { seated?: Seated; pupil?: SignedIn };
}

export type Ctx = Context<Env>;

export const API_ROOT = "/api/v1";

/** The catalogue that a request is answered from: the one that was chosen in the settings, or else the browser's. */
export const sayOf = onceEach((c: Ctx): Catalogue => {
  const { catalogues } = c.env.site;
  const spoken = (tag = ""): Catalogue | undefined =>
    catalogues.find((each) => each.tag === primaryLanguage(tag.toLowerCase()));
  const wanted = (): string =>
    accepts(c, {
      header: "Accept-Language",
      supports: [],
      default: "",
      // `pt-BR` asks for `pt` too. The wishes come sorted, the strongest first.
      match: (wishes) => wishes.find(({ type, q }) => q > 0 && spoken(type))?.type ?? "",
    });
  return spoken(cookieOf(c, "interface")) ?? spoken(wanted()) ?? catalogues[0];
});

/** Who sent a request. Forwarded headers count only as far as declared proxies wrote them. */
export function clientAddress(c: Ctx): string {
  const { incoming } = c.env;
  return (
    (c.req.header("x-forwarded-for") ? proxyAddress(incoming, c.env.site.isProxy) : incoming.socket.remoteAddress) ?? ""
  );
}

/** DNS has no longer name, and a much longer one would not fit in a QR code. */
const MAX_HOST_LENGTH = 253;

function claimedOrigin(c: Ctx): URL {
  const direct = new URL(c.req.url);
  const proxied = c.env.site.isProxy(c.env.incoming.socket.remoteAddress ?? "", 0);
  const forwarded = (name: string): string | undefined =>
    proxied ? c.req.header(`x-forwarded-${name}`)?.split(",")[0]?.trim() : undefined;
  const scheme = forwarded("proto") === "https" ? "https" : "http";
  return URL.parse(`${scheme}://${forwarded("host") ?? direct.host}`) ?? direct;
}

/** For a page's own metadata. It refuses nothing, as the page may be the one that tells of a bad host. */
export function publicUrl(c: Ctx, path: string): string {
  return claimedOrigin(c).origin + path;
}

/** The origin in the browser's address bar. */
export function originOf(c: Ctx): URL {
  const origin = claimedOrigin(c);
  if (origin.hostname.length > MAX_HOST_LENGTH)
    throw new Problem({ code: "invalid-request/too-long", field: "Host", most: MAX_HOST_LENGTH });
  return new URL(origin.origin);
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

/** An address to send to someone else, for whom "localhost" would be their own device. */
export function absoluteUrl(c: Ctx, path: string): string {
  const origin = originOf(c);
  return new URL(path, (isLoopback(origin) && c.env.site.networkUrl) || origin).href;
}

/** Cookies are read under these names too, which older ones have. The page's script sets `zone`. */
const PLAIN_NAMES = {
  token: "wordnook",
  settings: "settings",
  zone: "zone",
  teacher: "teacher",
  scores: "scores",
  interface: "interface",
  pupil: "wordnook-pupil",
  played: "wordnook-played",
  classes: "wordnook-classes",
  device: "wordnook-device",
};
/** The longest that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

type CookieName = keyof typeof PLAIN_NAMES;

/** A browser gives one host's cookies to all its ports, so each database names its own. */
const ownName = (c: Ctx, name: CookieName): string => `${PLAIN_NAMES[name]}-${c.env.site.installation}`;

export function cookieOf(c: Ctx, name: CookieName): string | undefined {
  return getCookie(c, ownName(c, name)) ?? getCookie(c, PLAIN_NAMES[name]);
}

/** The token that the first release left, in a browser that has been given none since. */
export function firstReleaseToken(c: Ctx): string | undefined {
  return getCookie(c, ownName(c, "token")) === undefined ? getCookie(c, PLAIN_NAMES.token) : undefined;
}

export function keepCookie(c: Ctx, name: CookieName, value: string, maxAge = COOKIE_SECONDS): void {
  const secure = originOf(c).protocol === "https:";
  setCookie(c, ownName(c, name), value, { httpOnly: true, sameSite: "Lax", path: "/", maxAge, secure });
}

export function forgetCookie(c: Ctx, name: CookieName): void {
  if (cookieOf(c, name) !== undefined) deleteCookie(c, ownName(c, name), { path: "/" });
}

/** As many as a cookie holds with room to spare. */
const MAX_KEYS = 50;

/** The keys of the classes that this browser teaches, or whose own device it is. */
export function keysIn(c: Ctx, name: "classes" | "device"): string[] {
  return cookieOf(c, name)?.split(".", MAX_KEYS) ?? [];
}

export function keepKey(c: Ctx, name: "classes" | "device", key: string): void {
  keepCookie(c, name, [...new Set([key, ...keysIn(c, name)])].slice(0, MAX_KEYS).join("."));
}

/** A token under the plain name may be another server's, so it goes only if it is `token`. */
export function forgetCookies(c: Ctx, token?: string): void {
  const own = (Object.keys(PLAIN_NAMES) as CookieName[]).map((name) => ownName(c, name));
  const plain = [PLAIN_NAMES.settings, PLAIN_NAMES.zone];
  if (token && getCookie(c, PLAIN_NAMES.token) === token) plain.push(PLAIN_NAMES.token);
  for (const name of [...own, ...plain]) if (getCookie(c, name) !== undefined) deleteCookie(c, name, { path: "/" });
}
