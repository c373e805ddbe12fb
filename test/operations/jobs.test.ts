import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { JobPool } from "../../src/jobs/pool.ts";
import { newServer } from "../support/server.ts";

const heavy = (name) => readFileSync(`test/fixtures/heavy/${name}`);

function newPool(caps) {
  const pool = new JobPool(caps);
  onTestFinished(() => pool.close());
  return pool;
}

test("a job that passes its time is stopped, and keeps no one else waiting", async () => {
  const pool = newPool({ readingMs: 3000 });
  const done = [];
  const note = (name, job) =>
    job.then(
      () => done.push(name),
      ({ fault }) => done.push(fault.code),
    );
  await Promise.all([
    note("slow", pool.run("one", "readUpload", heavy("long-tag.xlsx"), {})),
    note("the same player's next", pool.run("one", "readUpload", Buffer.from("otter"), {})),
    note("another player's", pool.run("other", "readUpload", Buffer.from("otter"), {})),
  ]);
  expect(done).toEqual(["another player's", "too-costly/time", "the same player's next"]);
});

test("a job that passes its memory is stopped, and the next is done", async () => {
  const pool = newPool({ megabytes: 48 });
  const entries = JSON.stringify(Array(1_000_000).fill({ word: "otter" }));
  await expect(pool.run("one", "studyList", { entries, language: "en" })).rejects.toMatchObject({
    fault: { code: "too-costly/memory" },
  });
  expect((await pool.run("one", "readUpload", Buffer.from("otter"), {})).size).toBe(1);
});

test("one player cannot fill the queue against the others", async () => {
  const pool = newPool();
  const jobs = [...Array(70).fill("one"), "other"].map((owner) => pool.run(owner, "makeCsv", [["otter"]]));
  const outcomes = (await Promise.allSettled(jobs)).map(({ reason }) => reason?.code ?? "done");
  expect(outcomes.slice(63)).toEqual(["done", ...Array(6).fill("busy"), "done"]);
});

test.each(["stray-quotes.txt", "deep.json"])(
  "%s gets a result or a refusal, and is no fault of the server's",
  async (name) => {
    const { call, logs } = await newServer();
    expect([201, 413, 422]).toContain((await call("POST", "/lists", heavy(name))).status);
    expect(logs).toEqual([]);
  },
);

test("phrases that cannot be scrambled are known when their list is saved", async () => {
  const { url, call } = await newServer();
  const { id } = (await call("POST", "/lists?separator=none&language=en", heavy("no-scramble.txt"))).body;
  expect(await (await fetch(`${url}/l/${id}`)).text()).not.toContain("/anagram");
  expect((await call("POST", "/games", { game: "anagram", list: id })).body.detail).toContain(
    "no word that suits Anagram",
  );
});

test("a review that the pool cannot make is coach-busy, and can be asked for again", async () => {
  const { call, service } = await newServer({}, { jobs: newPool({ otherMs: 1 }) });
  const { id } = (await call("POST", "/games", { game: "anagram" })).body;
  await call("POST", `/games/${id}/moves`, { turn: 0, type: "give-up" });
  expect((await call("GET", `/games/${id}/review`)).body).toMatchObject({ status: 503, code: "coach-busy" });
  service.jobs = newPool();
  expect((await call("GET", `/games/${id}/review`)).status).toBe(200);
});
