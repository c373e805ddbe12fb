import { setMaxListeners } from "node:events";
import proxyAddress from "proxy-addr";
import { problem } from "../messages/problem.ts";
import type { Log } from "./log.ts";
import { createLimits, type Limits } from "./rate-limits.ts";

export interface SiteSettings {
  /** Requests a minute from one address. */
  rateLimit: number | "off";
  /** The addresses or subnets of the proxies in front, with commas between. */
  trustProxy?: string;
  accessLog?: boolean;
  log: Log;
}

/** What one running server knows about itself. */
export interface Site extends Pick<SiteSettings, "log" | "accessLog"> {
  limits: Limits;
  isProxy(address: string, hop: number): boolean;
  /** Where other devices reach a server that listens on every interface. */
  networkUrl?: string;
  streams: number;
  closing: AbortController;
}

function parseProxies(list = ""): Site["isProxy"] {
  try {
    return proxyAddress.compile(list.split(/[\s,]+/).filter(Boolean));
  } catch {
    throw problem(
      "invalid-request",
      `“${list}” does not name proxies. Use addresses or subnets, such as 127.0.0.1,10.0.0.0/8.`,
    );
  }
}

export function createSite({ rateLimit, trustProxy, log, accessLog }: SiteSettings): Site {
  const closing = new AbortController();
  // Every open stream listens to it.
  setMaxListeners(0, closing.signal);
  return { log, accessLog, closing, streams: 0, limits: createLimits(rateLimit), isProxy: parseProxies(trustProxy) };
}
