import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { migrate } from "./migrations.ts";
import type { Schema } from "./schema.ts";
import { type Announcement, News, type Store } from "./store.ts";

const CHANNEL = "wordnook";
const RETRY_MS = 500;
/** A connection can die without a word, so it is asked now and then. */
const PROBE_MS = 10_000;

/** Passes PostgreSQL's notifications to `news`, through any number of dropped connections. Returns the way to stop. */
function relayNotifications(settings: pg.ClientConfig, news: News): () => Promise<void> {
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

const ignore = (): void => {};

export async function openPostgres(connectionString: string): Promise<Store> {
  const settings = {
    connectionString,
    application_name: "wordnook",
    connectionTimeoutMillis: 5000,
    query_timeout: 30_000,
    keepAlive: true,
  };
  const types = new pg.TypeOverrides();
  // Times and counts, which would come as strings, all fit a number.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...settings, types });
  // A broken connection fails its own query and is replaced. Unheard, its event would end the process.
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));

  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  const news = new News();
  const stopRelay = relayNotifications(settings, news);

  return {
    db,
    news,
    write: (work) =>
      db.transaction().execute(async (transaction) => {
        const announced: Announcement[] = [];
        const result = await work(transaction, (...announcement) => announced.push(announcement));
        for (const announcement of announced)
          await sql`select pg_notify(${CHANNEL}, ${announcement.join(" ")})`.execute(transaction);
        return result;
      }),
    async close() {
      await stopRelay();
      await db.destroy();
    },
  };
}
