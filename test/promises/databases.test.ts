import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { playerWithToken } from "../../src/service/players.ts";
import { redeemTransferCode } from "../../src/service/transfers.ts";
import { TABLES } from "../../src/store/copy.ts";
import { doHomework, newClass } from "../support/classes.ts";
import { run } from "../support/cli.ts";
import { newFolder } from "../support/folders.ts";
import { client, newServer } from "../support/server.ts";
import { newPostgres } from "../support/service.ts";

const FOLDER = "test/fixtures/databases";
const versions = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".db"))
  .map((name) => name.slice(0, -3));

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

describe.each(versions)("the database of %s", (version) => {
  const { now, replies, editPath, transferCode } = JSON.parse(readFileSync(`${FOLDER}/${version}.json`, "utf8"));

  test.each([
    ["on SQLite", copyOf],
    ["moved to PostgreSQL", movedToPostgres],
  ])("opens whole %s, and its games go on", async (_name, locationOf) => {
    const { url, service } = await newServer({}, { location: await locationOf(version), now: () => now });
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
    expect(await (await fetch(url + editPath)).text()).toContain("3 words, in French");
    await expect(redeemTransferCode(service, { id: "" }, transferCode)).resolves.toMatch(/\w/);
  });
});

test("a teacher from the first release sets homework on their old list, and the class then moves to PostgreSQL whole", async () => {
  const { now, replies } = JSON.parse(readFileSync(`${FOLDER}/1.0.0.json`, "utf8"));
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

test("the newest kept database has a record in every table of its release", async () => {
  const newest = versions.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true })).at(-1);
  const database = new Database(copyOf(newest));
  const tables = TABLES.filter((table) => database.pragma(`table_info(${table})`).length > 0);
  expect(tables).toContain("moves");
  expect(tables.filter((table) => !database.prepare(`select 1 from ${table}`).get())).toEqual([]);
  database.close();
});
