import { sql } from "kysely";
import { expect, test } from "vitest";
import { TABLES } from "../../src/store/copy.ts";
import { isPostgres, openStore } from "../../src/store/open.ts";
import { insertPlayer, insertToken, playerExists } from "../../src/store/players.ts";
import { prepared } from "../../src/store/prepared.ts";
import { newService } from "../support/service.ts";

test("a write that fails leaves nothing, announces nothing, and spares those beside it", async () => {
  const { store } = await newService();
  const heard = [];
  store.news.listen("players", (id) => id && heard.push(id));
  const add = (id) =>
    store.write(async (db, announce) => {
      await insertPlayer(db, id, 0);
      announce("players", id);
      if (id === "b") throw new Error("No");
    });
  const results = await Promise.allSettled(["a", "b", "c"].map(add));
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(await Promise.all(["a", "b", "c"].map((id) => playerExists(store.db, id)))).toEqual([true, false, true]);
  // PostgreSQL's listener connects in the background.
  await expect.poll(() => add("d").then(() => heard)).toContain("d");
  expect(heard).not.toContain("b");
});

test("a write whose commit fails is refused, and announces nothing", async () => {
  const { store, location } = await newService();
  const heard = [];
  store.news.listen("tokens", (hash) => hash && heard.push(hash));
  // A token of nobody's is then found out only by the commit.
  const deferring = isPostgres(location)
    ? sql`alter table tokens alter constraint tokens_player_id_fkey initially deferred`
    : sql`pragma defer_foreign_keys = on`;
  let worked = false;
  const write = store.write(async (db, announce) => {
    await deferring.execute(db);
    await insertToken(db, "hash", "nobody");
    announce("tokens", "hash");
    worked = true;
  });
  await expect(write).rejects.toThrow(/foreign key/i);
  expect([worked, heard]).toEqual([true, []]);
});

test("the tables that a move to PostgreSQL copies are all that there are", async () => {
  const { store } = await newService();
  expect((await store.db.introspection.getTables()).map(({ name }) => name).sort()).toEqual(TABLES.toSorted());
});

test("a database from a newer version is refused, and keeps its migrations", async () => {
  const { store, location } = await newService();
  await sql`insert into kysely_migration values ('999-future', '2099')`.execute(store.db);
  const applied = async () => (await sql`select * from kysely_migration order by name`.execute(store.db)).rows;
  const before = await applied();
  await expect(openStore(location)).rejects.toMatchObject({ code: "newer-database" });
  expect(await applied()).toEqual(before);
});

test("a prepared query takes new values at each call, in and out of a transaction", async () => {
  const { store } = await newService();
  const insert = prepared((db, { id, at }) => db.insertInto("players").values({ id, created_at: at }));
  const since = prepared((db, { at }) => db.selectFrom("players").select("id").where("created_at", "=", at));
  await store.write((db) => Promise.all([insert(db, { id: "a", at: 1 }), insert(db, { id: "'b", at: 2 })]));
  expect((await since(store.db, { at: 1 })).rows).toEqual([{ id: "a" }]);
  expect((await since(store.db, { at: 2 })).rows).toEqual([{ id: "'b" }]);
});
