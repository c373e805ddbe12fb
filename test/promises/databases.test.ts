import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.ts";
import { playerWithToken } from "../../src/service/players.ts";
import { redeemTransferCode } from "../../src/service/transfers.ts";
import { TABLES } from "../../src/store/copy.ts";
import { openStore } from "../../src/store/open.ts";
import { doHomework, newClass } from "../support/classes.ts";
import { run } from "../support/cli.ts";
import { newJar } from "../support/cookies.ts";
import { newFolder } from "../support/folders.ts";
import { client, newServer } from "../support/server.ts";
import { newPostgres, newService } from "../support/service.ts";

const FOLDER = "test/fixtures/databases";
const versions = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".db"))
  .map((name) => name.slice(0, -3))
  .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

const keptWith = (version) => JSON.parse(readFileSync(`${FOLDER}/${version}.json`, "utf8"));

function copyOf(version) {
  const path = join(newFolder(), "wordnook.db");
  copyFileSync(`${FOLDER}/${version}.db`, path);
  return path;
}

async function movedToPostgres(version) {
  const url = await newPostgres();
  const migrate = () => run(["migrate", url, "--db", copyOf(version)]);
  expect(migrate()).toMatchObject({ status: 0, stderr: "" });
  expect(migrate()).toMatchObject({ status: 1, stderr: expect.stringContaining("holds Wordnook data already") });
  return url;
}

function rowsKeptIn(version) {
  const database = new Database(copyOf(version));
  // A list's facts are a cache, which an upgrade may drop.
  const tables = TABLES.filter((table) => table !== "list_facts" && database.pragma(`table_info(${table})`).length > 0);
  const rows = tables.map((table) => [table, database.prepare(`select * from ${table}`).all()]);
  database.close();
  return rows;
}

describe.each(versions)("the database of %s", (version) => {
  const { now, replies, editPath, transferCode, visits = [] } = keptWith(version);

  test.each([
    ["on SQLite", copyOf],
    ["moved to PostgreSQL", movedToPostgres],
  ])("opens whole %s, and its games go on", async (_name, locationOf) => {
    const { url, service, store } = await newServer({}, { location: await locationOf(version), now: () => now });
    for (const [table, rows] of rowsKeptIn(version)) {
      const opened = await store.db.selectFrom(table).select(Object.keys(rows[0])).execute();
      expect(opened, table).toEqual(expect.arrayContaining(rows));
    }
    for (const { token, path, reply } of replies) {
      const call = client(url, token);
      const { body, text } = await call("GET", path);
      if (body) expect(body, path).toMatchObject(JSON.parse(reply));
      else expect(text).toBe(reply);
    }
    for (const { token, path, reply } of replies.filter(({ reply }) => reply.includes('"playing"'))) {
      const { body } = await client(url, token)("POST", `${path}/moves`, {
        turn: JSON.parse(reply).turn,
        type: "give-up",
      });
      expect(body.status).toBe("lost");
    }
    for (const { cookies, path, form, shows } of visits) {
      const { status, html } = await newJar({ ...cookies })(url + path, form);
      expect([status, shows.filter((text) => !html.includes(text))], path).toEqual([200, []]);
    }
    expect(await (await fetch(url + editPath)).text()).toContain("3 words, in French");
    await expect(redeemTransferCode(service, { id: "" }, transferCode)).resolves.toMatch(/\w/);
  });
});

test("a teacher from the first release sets homework on their old list, and the class then moves to PostgreSQL whole", async () => {
  const { now, replies } = keptWith("1.0.0");
  const { token, path } = replies.find((reply) => reply.path.startsWith("/lists/"));
  const { url, service, location } = await newServer({}, { location: copyOf("1.0.0"), now: () => now });
  const { id, set, pupils } = await newClass({ service, player: await playerWithToken(service, token) });
  await doHomework(service, pupils.Amy, await set("", { list: path.split("/")[2] }), { élève: ["eleve"] });
  const csvAt = async (address) => (await client(address, token)("GET", `/classes/${id}/results.csv`)).text;
  expect(await csvAt(url)).toContain("élève,right with help,0,eleve");

  const postgres = await newPostgres();
  expect(run(["migrate", postgres, "--db", location]).status).toBe(0);
  const moved = await newServer({}, { location: postgres, now: () => now });
  expect((await csvAt(moved.url)).split("\n").sort()).toEqual((await csvAt(url)).split("\n").sort());
});

test("an upgrade that fails at a late step leaves the database as its release wrote it", async () => {
  const path = copyOf("1.0.0");
  const database = new Database(path).exec("create table word_results (in_the_way)");
  const schema = () => database.prepare("select sql from sqlite_schema").pluck().all();
  const before = schema();
  await expect(openStore(path)).rejects.toThrow("word_results");
  expect(schema()).toEqual(before);
  database.close();
});

// When this fails, give scripts/keep-database.ts a record of what is new, and keep the next release's database.
test("the newest kept database has every migration and game, and says something in every column", async () => {
  const kept = new Database(copyOf(versions.at(-1)));
  const current = new Database((await newService({ location: join(newFolder(), "new.db") })).location);
  const valuesIn = (database, table, column) =>
    database.prepare(`select distinct ${column} from ${table} order by 1`).pluck().all();
  expect(valuesIn(kept, "kysely_migration", "name")).toEqual(valuesIn(current, "kysely_migration", "name"));
  expect(valuesIn(kept, "games", "game")).toEqual(GAME_NAMES.toSorted());

  const unused = TABLES.flatMap((table) =>
    current.pragma(`table_info(${table})`).flatMap(({ name, dflt_value }) => {
      const saysSomething = `${name} not in (0, '', '[]', '{}') and ${name} is not ${dflt_value}`;
      return kept.prepare(`select 1 from ${table} where ${saysSomething}`).get() ? [] : `${table}.${name}`;
    }),
  );
  expect(unused).toEqual([]);
  for (const database of [kept, current]) database.close();
});
