import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Announcement, News } from "./news.ts";

export const CHANNEL = "wordnook";
const RETRY_MS = 500;
/** A connection can die without a word, so it is asked now and then. */
const PROBE_MS = 10_000;

/** Passes PostgreSQL's notifications to `news`, through any number of dropped connections. Returns the way to stop. */
export function relayNotifications(settings: pg.ClientConfig, news: News): () => Promise<void> {
  const stopping = new AbortController();

  async function listenUntilLost(): Promise<void> {
    const client = new pg.Client({ ...settings, query_timeout: PROBE_MS });
    const lost = new AbortController();
    const lose = (): void => lost.abort();
    stopping.signal.addEventListener("abort", lose);
    client.on("error", lose).on("end", lose);
    client.on("notification", ({ payload = "" }) => news.tell(payload.split(" ") as Announcement));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      news.tellEveryone();
      for (;;) {
        await sleep(PROBE_MS, undefined, { signal: lost.signal });
        await client.query("select 1");
      }
    } catch {
      // Whatever went wrong, the remedy is a new connection.
      stopping.signal.removeEventListener("abort", lose);
      await client.end();
    }
  }

  async function keepListening(): Promise<void> {
    while (!stopping.signal.aborted) {
      await listenUntilLost();
      if (!stopping.signal.aborted) await sleep(RETRY_MS);
    }
  }

  const listening = keepListening();
  return () => {
    stopping.abort();
    return listening;
  };
}
