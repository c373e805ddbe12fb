import { once } from "node:events";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Problem, problem } from "../messages/problem.ts";
import type { Ctx } from "./context.ts";
import { errorFacts } from "./log.ts";

const MAX_STREAMS = 2000;
/** Proxies drop a connection that stays silent. */
const HEARTBEAT_MS = 20_000;

type Events = (signal: AbortSignal) => AsyncIterable<{ name: string; data: object }>;

/** Server-sent events, until the client leaves, the server closes or `events` fails. Browsers then connect again. */
export async function eventStream(c: Ctx, events: Events): Promise<Response> {
  const { site } = c.env;
  const { outgoing } = c.env;
  if (site.streams >= MAX_STREAMS) throw problem("too-many-streams");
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
