import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { run, serve } from "../support/cli.ts";
import { newFile, newFolder } from "../support/folders.ts";
import { freePort, newDatabaseIn, query } from "../support/postgres.ts";
import { client, newClient, newPupil, watchRoom } from "../support/server.ts";
import { newPostgres } from "../support/service.ts";

/** Started at once on an empty database, so that they all migrate it. */
async function startTogether(database, count = 2) {
  return (await Promise.all(Array.from({ length: count }, () => serve(["--db", database])))).map(({ url }) => url);
}

test.each([
  ["PostgreSQL", newPostgres],
  ["SQLite", () => join(newFolder(), "wordnook.db")],
])("servers migrate one %s database at once, and of their racing moves one is taken", async (_name, newDatabase) => {
  const urls = await startTogether(await newDatabase(), 3);
  const { token } = await newClient(urls[0]);
  const calls = urls.map((url) => client(url, token));
  for (let round = 0; round < 10; round++) {
    const { id } = (await calls[0]("POST", "/games", { game: "hangman" })).body;
    const replies = await Promise.all(
      calls.map((call, index) => call("POST", `/games/${id}/moves`, { turn: 0, type: "guess", text: "abc"[index] })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect((await calls[1]("GET", `/games/${id}`)).body).toEqual(replies.find(({ status }) => status === 200).body);
  }
});

test("two servers share a room and a list, and catch up after their listeners are dropped", async () => {
  const database = await newPostgres();
  const [first, second] = await startTogether(database);
  const host = await newClient(first);
  const { id: list, editUrl } = (await host("POST", "/lists", "otter")).body;
  const { code } = (await host("POST", "/rooms", { game: "hangman", list })).body;
  const board = await watchRoom(first, host.token, code);
  const pupil = await newPupil(second, code, "Sam");
  const { id } = (await pupil("POST", "/games", { game: "hangman", room: code })).body;
  await pupil("POST", `/games/${id}/moves`, { turn: 0, type: "guess", text: "t" });
  await expect.poll(() => board.players.Sam?.moves).toBe(1);

  const dropped = await query(
    database,
    "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and query in ('listen wordnook', 'select 1')",
  );
  expect(dropped.rowCount).toBe(2);
  await pupil("POST", `/games/${id}/moves`, { turn: 1, type: "guess", text: "otter" });
  await expect.poll(() => board.players.Sam.score).toBe(10);

  await fetch(editUrl.replace("?", "/edit?"), { method: "POST", body: new URLSearchParams({ text: "ox" }) });
  expect((await pupil("POST", "/games", { game: "hangman", list })).body.pattern).toHaveLength(2);
});

test("a database that cannot be reached is named, without its password", async () => {
  const { status, stderr } = run(["serve", "--db", `postgres://wordnook:hunter2@127.0.0.1:${await freePort()}/words`]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("nothing answers there")]);
  expect(stderr).not.toContain("hunter2");
});

test("a database that cannot hold every word is refused, and left empty", async () => {
  const database = await newDatabaseIn(inject("postgres"), "encoding 'LATIN1' template template0");
  expect(run(["serve", "--db", database])).toMatchObject({ status: 1, stderr: expect.stringMatching(/LATIN1.*UTF8/) });
  expect((await query(database, "select 1 from pg_tables where schemaname = 'public'")).rowCount).toBe(0);
});

test("migrating leaves the first release's file as it was, whether it fails or not", async () => {
  const released = readFileSync("test/fixtures/databases/1.0.0.db");
  const [file, target] = [newFile(released, "wordnook.db"), await newPostgres()];
  for (const [url, status] of [
    [`${target}_none`, 1],
    [target, 0],
  ]) {
    expect(run(["migrate", url, "--db", file]).status).toBe(status);
    expect(readFileSync(file).equals(released)).toBe(true);
  }
});
