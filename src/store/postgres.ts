import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, PostgresDialect, type PostgresPool, sql } from "kysely";
import pg from "pg";
import { migrate } from "./migrations.ts";
import type { Schema } from "./schema.ts";
import { type Announcement, type Db, News, PATIENCE_MS, type Store } from "./store.ts";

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

function newPool(settings: pg.ClientConfig): pg.Pool {
  const types = new pg.TypeOverrides();
  // Times and counts, which would come as strings, all fit a number.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  // A broken connection fails its own query and is replaced. Unheard, its event would end the process.
  return new pg.Pool({ ...settings, types }).on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

/** Cuts a connection that is kept too long after it was asked for. The driver's own timeout would leave it in its transaction. */
function impatient(pool: pg.Pool): PostgresPool {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on("release", (_error, client) => clearTimeout(timers.get(client)));
  // Otherwise PostgreSQL would go on waiting for a lock on behalf of a connection that has been cut.
  const limitLocks = `set lock_timeout = ${PATIENCE_MS}`;
  return {
    end: () => pool.end(),
    async connect() {
      const due = performance.now() + PATIENCE_MS;
      const client = await pool.connect();
      const isNew = !timers.has(client);
      const cut = (): void => void (client as pg.PoolClient & pg.Client).end();
      timers.set(client, setTimeout(cut, due - performance.now()));
      // If it fails, so does the query that follows.
      if (isNew) await client.query(limitLocks).catch(ignore);
      return client;
    },
  };
}

const dbOn = (pool: PostgresPool): Db => new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });

async function prepare(db: Db): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII keeps whatever bytes it is given.
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII") {
    throw new Error(
      `its encoding is ${encoding}, which cannot hold every word. Make one with “createdb -E UTF8 -T template0”, and move any data with pg_dump`,
    );
  }
  await migrate(db);
}

export async function openPostgres(connectionString: string, patient: boolean): Promise<Store> {
  const settings = {
    connectionString,
    application_name: "wordnook",
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
  };
  const unhurried = dbOn(newPool(settings));
  await prepare(unhurried).finally(() => unhurried.destroy());
  const db = dbOn(patient ? newPool(settings) : impatient(newPool(settings)));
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
