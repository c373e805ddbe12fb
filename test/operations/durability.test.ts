import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { run, runInBackground, serve } from "../support/cli.ts";
import { newFile, newFolder } from "../support/folders.ts";
import { expectKept, startLoad } from "../support/load.ts";
import { newDatabaseIn, query, startPostgres } from "../support/postgres.ts";
import { newClient, newPupil, watchRoom } from "../support/server.ts";
import { newPostgres, newService } from "../support/service.ts";

const newSqlite = () => join(newFolder(), "wordnook.db");
const serveOn = (database) => serve(["--db", database, "--rate-limit", "off"]);
const health = async (url) => (await fetch(`${url}/healthz`)).status;

test.each([
  ["SQLite", newSqlite],
  ["PostgreSQL", newPostgres],
])("on %s, every acknowledged move survives SIGKILL under load", async (_name, newDatabase) => {
  const database = await newDatabase();
  const { url, child } = await serveOn(database);
  const load = await startLoad(url);
  child.kill("SIGKILL");
  await load.ended;
  expect(load.failures).toContain(0);
  await expectKept((await serveOn(database)).url, load.acknowledged, 1);
});

// Killing a process loses nothing that the system has been handed, so only the setting shows what a power cut would do.
test("SQLite waits for the disk at each commit, on a new file and on an old one", async () => {
  const location = newSqlite();
  for (const _opening of ["new", "old"]) {
    const { store } = await newService({ location });
    const setting = (name) => store.write(async (db) => (await sql.raw(`pragma ${name}`).execute(db)).rows[0][name]);
    const FULL = 2;
    expect(await Promise.all(["journal_mode", "synchronous", "fullfsync"].map(setting))).toEqual(["wal", FULL, 1]);
  }
});

test("PostgreSQL is left to wait for the disk at each commit", async () => {
  const { store } = await newService({ location: await newPostgres() });
  const { rows } = await store.write((db) => sql`show synchronous_commit`.execute(db));
  expect(rows).toEqual([{ synchronous_commit: "on" }]);
});

// A limit on file size fails writes as a full disk does. Only Linux can lift it from a running process.
test.runIf(process.platform === "linux")(
  "a full disk gives 503, acknowledges nothing falsely, and passes by itself",
  async () => {
    const database = newSqlite();
    const { url, child, output, exited } = await serveOn(database);
    const limitFiles = (bytes) => execFileSync("prlimit", ["--pid", `${child.pid}`, `--fsize=${bytes}:`]);
    const load = await startLoad(url);
    limitFiles(1);
    await load.ended;
    expect(new Set(load.failures)).toEqual(new Set([503]));
    expect(JSON.parse(output.stderr.split("\n")[0])).toMatchObject({
      level: "error",
      code: expect.stringMatching(/^SQLITE_(FULL|IOERR)/),
    });
    await expectKept(url, load.acknowledged, 0);
    expect(await health(url)).toBe(503);

    limitFiles("unlimited");
    expect(await health(url)).toBe(200);
    const later = await startLoad(url);
    expect(later.failures).toEqual([]);
    child.kill("SIGKILL");
    await Promise.all([later.ended, exited]);
    await expectKept((await serveOn(database)).url, [...load.acknowledged, ...later.acknowledged], 1);
  },
);

test("a PostgreSQL restart gives 503, loses nothing, and is recovered from, live boards too", async () => {
  const cluster = await startPostgres();
  onTestFinished(cluster.remove);
  const { url } = await serveOn(await newDatabaseIn(cluster.url));
  const host = await newClient(url);
  const { code } = (await host("POST", "/rooms", { game: "hangman", list: "food" })).body;
  const board = await watchRoom(url, host.token, code);
  const load = await startLoad(url);
  cluster.crash();
  await load.ended;
  expect([new Set(load.failures), await health(url)]).toEqual([new Set([503]), 503]);

  cluster.start();
  await expect.poll(() => health(url)).toBe(200);
  await newPupil(url, code, "Sam");
  await expect.poll(() => board.players).toHaveProperty("Sam");
  await expectKept(url, load.acknowledged, 1);
});

test("while another process holds SQLite's lock, reads go on, and writes wait and then give 503", async () => {
  const database = newSqlite();
  const { url } = await serveOn(database);
  const call = await newClient(url);
  const daily = { game: "hangman", daily: "2024-01-01" };
  const { id } = (await call("POST", "/games", daily)).body;
  const move = () => call("POST", `/games/${id}/moves`, { turn: 0, type: "hint" });
  const other = new Database(database).exec("begin immediate");

  const answered = [];
  const noted = (name, reply) => reply.then((status) => answered.push([name, status.status ?? status]));
  const writes = [noted("write", move()), noted("write", health(url))];
  await sleep(200);
  await noted("read", call("GET", `/games/${id}`));
  await noted("read", call("POST", "/games", daily));
  await noted("read", fetch(`${url}/join`));
  await Promise.all(writes);
  expect(answered.join(" ")).toBe("read,200 read,200 read,200 write,503 write,503");

  const waiting = move();
  await sleep(200);
  other.close();
  expect([(await waiting).body.turn, await health(url)]).toEqual([1, 200]);
});

test("a frozen PostgreSQL gives 503, and leaves no connection in its transaction when it thaws", async () => {
  const cluster = await startPostgres();
  onTestFinished(cluster.remove);
  const database = await newDatabaseIn(cluster.url);
  const { url } = await serveOn(database);
  const load = await startLoad(url);
  const thaw = await cluster.freeze();
  onTestFinished(thaw);
  const [status, download] = await Promise.all([health(url), fetch(`${url}/data/download`), load.ended]);
  expect([status, download.status, new Set(load.failures)]).toEqual([503, 503, new Set([503])]);

  thaw();
  await expect.poll(() => health(url)).toBe(200);
  await expectKept(url, load.acknowledged, 1);
  const open = "select 1 from pg_stat_activity where state like 'idle in transaction%'";
  await expect.poll(async () => (await query(database, open)).rowCount).toBe(0);
});

test("a PostgreSQL that only reads fails the health check", async () => {
  const database = await newPostgres();
  await newService({ location: database });
  await query(database, `alter database ${database.split("/").at(-1)} set default_transaction_read_only = on`);
  expect(await health((await serveOn(database)).url)).toBe(503);
});

test("SIGTERM finishes a request in flight, ends the streams and exits 0", async () => {
  const database = newSqlite();
  const { url, child, exited } = await serveOn(database);
  const call = await newClient(url);
  const board = await watchRoom(
    url,
    call.token,
    (await call("POST", "/rooms", { game: "hangman", list: "food" })).body.code,
  );
  const { id } = (await call("POST", "/games", { game: "hangman" })).body;
  const headers = { authorization: `Bearer ${call.token}`, "content-type": "application/json", expect: "100-continue" };
  const slow = request(`${url}/api/v1/games/${id}/moves`, { method: "POST", headers });
  await once(slow, "continue");
  child.kill("SIGTERM");
  await expect.poll(() => board.ended).toBe(true);
  await sleep(200);
  const [reply] = await once(slow.end(JSON.stringify({ turn: 0, type: "hint" })), "response");
  expect([reply.resume().statusCode, await exited]).toEqual([200, [0, null]]);
  await expectKept((await serveOn(database)).url, [[id, { token: call.token, turn: 1 }]], 0);
});

test("a backup taken while serving restores whole, and overwrites nothing", async () => {
  const [database, copy] = [newSqlite(), newSqlite()];
  const load = await startLoad((await serveOn(database)).url);
  const before = new Map(load.acknowledged);
  expect(await runInBackground(["backup", copy, "--db", database])).toBe(0);
  load.stopped = true;
  await load.ended;
  expect([load.failures, readdirSync(dirname(copy))]).toEqual([[], ["wordnook.db"]]);
  expect(run(["backup", copy, "--db", database]).stderr).toContain("exists already");
  const restored = new Database(copy);
  expect([restored.pragma("integrity_check", { simple: true }), restored.pragma("foreign_key_check")]).toEqual([
    "ok",
    [],
  ]);
  restored.close();
  await expectKept((await serveOn(copy)).url, before, 26);

  const missing = newSqlite();
  expect([run(["backup", newSqlite(), "--db", missing]).status, existsSync(missing)]).toEqual([1, false]);
});

test("a backup of a damaged database blames that database, and leaves nothing", () => {
  const sound = readFileSync("test/fixtures/databases/1.0.0.db");
  for (const bytes of ["not a database, though long enough to be taken for one", sound.fill(0xff, 8192)]) {
    const [source, copy] = [newFile(bytes, "damaged.db"), newSqlite()];
    expect(run(["backup", copy, "--db", source]).stderr).toContain(`Cannot open the database ${source}`);
    expect(readdirSync(dirname(copy))).toEqual([]);
  }
});
