import { isIPv6 } from "node:net";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Problem } from "../codes.ts";
import { UPLOAD_LIMITS } from "../import/reading.ts";
import { type Ctx, clientAddress, type Env, originOf } from "./request.ts";
import { isCallersFault } from "./statuses.ts";
import { tokenOf } from "./visitor.ts";

/** Browsers say where a request comes from; programs, which say nothing, have no cookie to be tricked out of. */
export function refuseCrossSite(c: Ctx): void {
  if (c.req.method === "GET" || c.req.method === "HEAD") return;
  const site = c.req.header("sec-fetch-site");
  const origin = c.req.header("origin");
  const foreign = site
    ? site !== "same-origin" && site !== "none"
    : origin && URL.parse(origin)?.host !== originOf(c).host;
  if (foreign) throw new Problem({ code: "cross-site" });
}

const KB = 1024;
const CARRIES_A_LIST = /^(\/api\/v1)?\/lists$|^\/new-list$|^\/lists\/\w+\/edit$/;

function limitTo(bytes: number, slack = 0): MiddlewareHandler<Env> {
  const maxSize = bytes + slack;
  const whileStreaming = bodyLimit({
    maxSize,
    onError(c) {
      // The rest of the body is left unread, so the connection cannot be used again.
      c.header("connection", "close");
      throw new Problem({ code: "body-too-large", bytes });
    },
  });
  return (c, next) => {
    if (c.req.header("transfer-encoding")) return whileStreaming(c, next);
    // A declared size is judged without the cost of opening a stream.
    if (Number(c.req.header("content-length") ?? 0) > maxSize) throw new Problem({ code: "body-too-large", bytes });
    return next();
  };
}

const ordinary = limitTo(16 * KB);
// A form's other fields need a little room beside the file.
const upload = limitTo(UPLOAD_LIMITS.bytes, 64 * KB);

export const limitBody: MiddlewareHandler<Env> = (c, next) => {
  const { path } = c.req;
  return (CARRIES_A_LIST.test(path) ? upload : ordinary)(c, next);
};

const WINDOW_MS = 60_000;
/** Past this many, new keys go uncounted for the rest of the minute, so memory stays bounded. */
const MAX_KEYS = 200_000;

/** Counts by the minute, in this process's memory. */
class Allowance {
  private counts = new Map<string, number>();
  private ends = 0;

  constructor(private readonly perMinute: number) {}

  /** Refuses a key that has used up its allowance. */
  check(c: Ctx, key: string): void {
    const now = c.env.service.now();
    if (now >= this.ends) [this.counts, this.ends] = [new Map(), now + WINDOW_MS];
    if ((this.counts.get(key) ?? 0) < this.perMinute) return;
    const seconds = Math.ceil((this.ends - now) / 1000);
    c.header("retry-after", String(seconds));
    throw new Problem({ code: "rate-limited", seconds });
  }

  count(key: string): void {
    if (this.counts.size < MAX_KEYS || this.counts.has(key)) this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
  }
}

/** One IPv6 network has addresses without end, so it counts as one. */
function networkOf(address: string): string {
  if (address.includes(".") || !isIPv6(address)) return address.replace(/^::ffff:/, "");
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  return [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail].slice(0, 4).join(":");
}

/** A pupil who is refused by their own allowance uses none of the school's. */
class Limit {
  private readonly byPlayer: Allowance;
  private readonly byAddress: Allowance;

  constructor(perPlayer: number, perAddress: number) {
    this.byPlayer = new Allowance(perPlayer);
    this.byAddress = new Allowance(perAddress);
  }

  /** Refuses a caller who is at the limit, and returns the way to count this request. */
  check(c: Ctx): () => void {
    const token = tokenOf(c)?.slice(0, 32);
    const network = networkOf(clientAddress(c));
    if (token) this.byPlayer.check(c, token);
    this.byAddress.check(c, network);
    return () => {
      if (token) this.byPlayer.count(token);
      this.byAddress.count(network);
    };
  }
}

export interface RateLimits {
  requests?: Limit;
  newPlayers?: Limit;
  /** Reading a list, and making a worksheet, an offline file or a download of one's data. */
  heavyWork?: Limit;
  wrongCodes: Limit;
}

/** Wrong codes are limited even when the rest is off. */
export function createLimits(perAddress: number | "off"): RateLimits {
  const wrongCodes = new Limit(10, 100);
  if (perAddress === "off") return { wrongCodes };
  const share = (part: number): number => Math.max(Math.min(perAddress, 60), Math.ceil(perAddress / part));
  return {
    wrongCodes,
    requests: new Limit(1200, perAddress),
    newPlayers: new Limit(1200, share(20)),
    heavyWork: new Limit(60, share(200)),
  };
}

export function spend(c: Ctx, limit: Exclude<keyof RateLimits, "wrongCodes">): void {
  c.env.site.limits[limit]?.check(c)();
}

/** Tries a code that someone typed. After too many wrong ones even a right one is refused, or guessing would go on. */
export async function tryCode<T>(c: Ctx, attempt: () => Promise<T>): Promise<T> {
  const countWrong = c.env.site.limits.wrongCodes.check(c);
  try {
    return await attempt();
  } catch (error) {
    if (isCallersFault(error)) countWrong();
    throw error;
  }
}
