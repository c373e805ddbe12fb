import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Problem } from "../codes.ts";
import { UPLOAD_LIMITS } from "../import/reading.ts";
import { API_ROOT, type Ctx, type Env, originOf } from "./request.ts";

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
const IS_LIST_FORM = /^\/lists$|^\/new-list$|^\/lists\/\w+\/edit$/;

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
// A little over, so that the reader can name the limit for a file that just passes it.
const upload = limitTo(UPLOAD_LIMITS.bytes, 64 * KB);

export const limitBody: MiddlewareHandler<Env> = (c, next) => {
  const { path } = c.req;
  // These read no more than `cappedForm` lets them.
  if (IS_LIST_FORM.test(path)) return next();
  return (path === `${API_ROOT}/lists` ? upload : ordinary)(c, next);
};

/** Room for the largest list, as a hidden field holds it, and for what was typed beside it. */
const LIST_FORM_BYTES = 3 * UPLOAD_LIMITS.bytes;

/**
 * A list's form up to its limit, and closed there so that the fields before its file can still be read. The rest is
 * taken and dropped, since a browser shows no reply until it has sent everything.
 */
export async function cappedForm(c: Ctx): Promise<{ body: Uint8Array<ArrayBuffer>; type: string; wasCut: boolean }> {
  const type = c.req.header("content-type") ?? "";
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of c.env.incoming) {
    if (size < LIST_FORM_BYTES) chunks.push(chunk);
    size += chunk.length;
  }
  const [wasCut, boundary] = [size >= LIST_FORM_BYTES, /boundary="?([^";]+)/.exec(type)?.[1]];
  if (wasCut && boundary) chunks.push(Buffer.from(`\r\n--${boundary}--\r\n`));
  return { body: Buffer.concat(chunks), type, wasCut };
}
