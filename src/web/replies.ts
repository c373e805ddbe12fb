import { once } from "node:events";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { stringify } from "csv-stringify/sync";
import { Problem } from "../codes.ts";
import { errorFacts } from "./log.ts";
import type { Ctx } from "./request.ts";

/** A file to save. Its name comes from a user, so only letters and digits of it reach the header. */
export function download(c: Ctx, title: string, extension: string, type: string, body: string | Uint8Array): Response {
  const name = `${title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "wordnook"}.${extension}`;
  const disposition = `attachment; filename="${name.replace(/[^\w.-]/g, "_")}"; filename*=UTF-8''${encodeURIComponent(name)}`;
  return c.body(body as string, 200, { "content-type": type, "content-disposition": disposition });
}

/** Excel needs the byte order mark to read UTF-8, and would run a cell that begins like a formula. */
export function downloadCsv(c: Ctx, title: string, rows: (string | number)[][]): Response {
  const text = stringify(rows, {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[;\t]/,
  });
  return download(c, title, "csv", "text/csv; charset=utf-8", text);
}

const MAX_STREAMS = 2000;
/** Proxies drop a connection that stays silent. */
const HEARTBEAT_MS = 20_000;

type Events = (signal: AbortSignal) => AsyncIterable<{ name: string; data: object }>;

/** Server-sent events, until the client leaves, the server closes or `events` fails. Browsers then connect again. */
export async function eventStream(c: Ctx, events: Events): Promise<Response> {
  const { site } = c.env;
  const { outgoing } = c.env;
  if (site.streams >= MAX_STREAMS) throw new Problem({ code: "too-many-streams" });
  const ending = new AbortController();
  const end = (): void => ending.abort();
  site.closing.signal.addEventListener("abort", end);
  outgoing.on("close", end);
  if (outgoing.destroyed || site.closing.signal.aborted || c.env.incoming.method === "HEAD") end();
  const heartbeat = setInterval(() => outgoing.write(":\n\n"), HEARTBEAT_MS);
  site.streams++;

  outgoing.writeHead(200, { "content-type": "text/event-stream", "x-accel-buffering": "no" });
  try {
    for await (const { name, data } of events(ending.signal)) {
      const text = `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;
      if (!outgoing.write(text)) await once(outgoing, "drain", { signal: ending.signal });
    }
  } catch (error) {
    if (!ending.signal.aborted && !(error instanceof Problem)) site.log("error", "stream failed", errorFacts(error));
  }
  site.streams--;
  clearInterval(heartbeat);
  site.closing.signal.removeEventListener("abort", end);
  outgoing.end();
  return RESPONSE_ALREADY_SENT;
}
