import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { migrate } from "./migrate.ts";
import { type Announcement, News } from "./news.ts";
import { CHANNEL, relayNotifications } from "./notifications.ts";
import type { Schema } from "./schema.ts";
import type { Store } from "./store.ts";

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
