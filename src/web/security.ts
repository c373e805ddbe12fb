import { problem } from "../messages/problem.ts";
import { originOf } from "./addresses.ts";
import type { Ctx } from "./context.ts";

export const PAGE_HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  "referrer-policy": "same-origin",
};

/** Browsers say where a request comes from; programs, which say nothing, have no cookie to be tricked out of. */
export function refuseCrossSite(c: Ctx): void {
  if (c.req.method === "GET" || c.req.method === "HEAD") return;
  const site = c.req.header("sec-fetch-site");
  const origin = c.req.header("origin");
  const foreign = site
    ? site !== "same-origin" && site !== "none"
    : origin && URL.parse(origin)?.host !== originOf(c).host;
  if (foreign) throw problem("cross-site");
}
