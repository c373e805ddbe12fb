import { once } from "node:events";
import type { ReadableStream } from "node:stream/web";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Problem } from "../codes.ts";
import { HEARTBEAT_MS } from "../ui/scoreboard.tsx";
import { errorFacts } from "./log.ts";
import type { Ctx } from "./request.ts";

/** A file to save. Its name comes from a user, so only letters and digits of it reach the header. */
export function download(
  c: Ctx,
  title: string,
  extension: string,
  type: string,
  body: Uint8Array | ReadableStream,
): Response {
  const name = `${title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "wordnook"}.${extension}`;
  const disposition = `attachment; filename="${name.replace(/[^\w.-]/g, "_")}"; filename*=UTF-8''${encodeURIComponent(name)}`;
  return c.body(body as Uint8Array<ArrayBuffer>, 200, { "content-type": type, "content-disposition": disposition });
}

export function downloadCsv(c: Ctx, title: string, csv: Uint8Array | ReadableStream): Response {
  return download(c, title, "csv", "text/csv; charset=utf-8", csv);
}

const MAX_STREAMS = 2000;

interface ServerEvent {
  name: string;
  data: object;
}

const textOf = ({ name, data }: ServerEvent): string => `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;

/**
 * Server-sent events, until the client leaves, the server closes or `events` ends. `beat` is sent in between: proxies
 * drop a connection that stays silent, and a page's script cannot see a comment.
 */
export async function eventStream(
  c: Ctx,
  events: (signal: AbortSignal) => AsyncIterable<ServerEvent>,
  beat: ServerEvent,
): Promise<Response> {
  const { site } = c.env;
  const { outgoing } = c.env;
  if (site.streams >= MAX_STREAMS) throw new Problem({ code: "too-many-streams" });
  const ending = new AbortController();
  const end = (): void => ending.abort();
  site.closing.signal.addEventListener("abort", end);
  outgoing.on("close", end);
  if (outgoing.destroyed || site.closing.signal.aborted || c.env.incoming.method === "HEAD") end();
  const heartbeat = setInterval(() => outgoing.write(textOf(beat)), HEARTBEAT_MS);
  site.streams++;

  outgoing.writeHead(200, { "content-type": "text/event-stream", "x-accel-buffering": "no" });
  try {
    for await (const event of events(ending.signal)) {
      if (!outgoing.write(textOf(event))) await once(outgoing, "drain", { signal: ending.signal });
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
