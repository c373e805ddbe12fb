import proxyAddress from "proxy-addr";
import type { Ctx } from "./context.ts";

/** Who sent a request. Forwarded headers count only as far as declared proxies wrote them. */
export function clientAddress(c: Ctx): string {
  const { incoming } = c.env;
  return (
    (c.req.header("x-forwarded-for") ? proxyAddress(incoming, c.env.site.isProxy) : incoming.socket.remoteAddress) ?? ""
  );
}

/** The origin in the browser's address bar. */
export function originOf(c: Ctx): URL {
  const direct = new URL(c.req.url);
  const proxied = c.env.site.isProxy(c.env.incoming.socket.remoteAddress ?? "", 0);
  const forwarded = (name: string): string | undefined =>
    proxied ? c.req.header(`x-forwarded-${name}`)?.split(",")[0]?.trim() : undefined;
  return (
    URL.parse(`${forwarded("proto") === "https" ? "https" : "http"}://${forwarded("host") ?? direct.host}`) ?? direct
  );
}

/** An address to send to someone else, for whom "localhost" would be their own device. */
export function absoluteUrl(c: Ctx, path: string): string {
  const origin = originOf(c);
  const local = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(origin.hostname);
  return new URL(path, (local && c.env.site.networkUrl) || origin).href;
}
