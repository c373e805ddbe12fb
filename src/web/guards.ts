import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Problem } from "../codes.ts";
import { UPLOAD_LIMITS } from "../import/reading.ts";
import { type Ctx, type Env, originOf } from "./request.ts";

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
