import { copyFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { DAY_MS } from "../src/engine/daily.ts";
import { seededRandom } from "../src/engine/random.ts";
import { setAssignments } from "../src/service/assignments.ts";
import { requireClass } from "../src/service/classes.ts";
import { makeMove, startGame } from "../src/service/games.ts";
import { homeworkFor } from "../src/service/homework.ts";
import { createPlayer } from "../src/service/players.ts";
import { createClass, pupilsIn } from "../src/service/roster.ts";
import { closeService, openService, type Player, type Service } from "../src/service/service.ts";
import { serve } from "./http.ts";
import { median, percentile, report, SCRATCH } from "./measure.ts";

const CLASSES = 100;
const PUPILS = 35;
const WEEKS = 40;
const GROUPS = ["easy", "medium", "hard"];
const SLIPS = 0.15;
const ROUNDS = 100;

async function doHomework(service: Service, pupil: Player): Promise<void> {
  for (const { id, game, finished } of (await homeworkFor(service, pupil)).homework) {
    while (!finished) {
      const dealt = await startGame(service, pupil, { game, assignment: id }).catch((error) => {
        if (error.code !== "assignment-done") throw error;
      });
      if (!dealt || !("say" in dealt.view)) break;
      const { say = "" } = dealt.view;
      for (const [turn, text] of (service.random() < SLIPS ? [`${say}e`, say] : [say]).entries())
        await makeMove(service, pupil, dealt.view.id, turn, { type: "guess", text });
    }
  }
}

/** Plays one class's year, up to today, and returns the path of its grid. */
async function playYear(path: string): Promise<string> {
  let now = Date.now() - WEEKS * 7 * DAY_MS;
  const service = await openService(path, { now: () => now, random: seededRandom(1) });
  const teacher = await createPlayer(service);
  const names = Array.from({ length: PUPILS }, (_, at) => ({ name: `Pupil ${at}`, group: GROUPS[at % GROUPS.length] }));
  const { id, key } = await createClass(service, teacher, { name: "Class", pupils: names, timeZone: "UTC" });
  const pupils = await pupilsIn(service, { id });
  for (let week = 0; week < WEEKS; week++) {
    now += 7 * DAY_MS;
    const requests = GROUPS.map((group) => ({ game: "spell" as const, list: group, group }));
    await setAssignments(service, teacher, await requireClass(service, teacher, id), requests);
    await Promise.all(pupils.map((pupil) => doHomework(service, { id: pupil.id, classId: id })));
  }
  await closeService(service);
  return `/classes/${id}?key=${key}`;
}

const UNIQUE = /^(id|(player|class|pupil|assignment)_id|key_hash|device_key|code)$/;

/** Copies all of a class but its games, which the grid does not read. The copies' rows are interleaved with its own, as in life. */
function multiply(path: string): number {
  const database = new Database(path);
  database.exec(
    "pragma synchronous = off; pragma cache_size = -500000; pragma journal_mode = off; pragma foreign_keys = off; begin",
  );
  for (const table of ["players", "classes", "pupils", "assignments", "homework", "word_results"]) {
    const columns = (database.pragma(`table_info(${table})`) as { name: string }[]).map(({ name }) =>
      UNIQUE.test(name) ? `${name} || iif(n, '-' || n, '')` : name,
    );
    database.exec(`
      create temp table one as select * from ${table}; delete from ${table};
      with recursive copies(n) as (select 0 union all select n + 1 from copies where n + 1 < ${CLASSES})
        insert into ${table} select ${columns} from one cross join copies;
      drop table one;`);
  }
  const results = database.exec("commit").prepare("select count(*) from word_results").pluck().get();
  database.close();
  return Number(results);
}

/** The whole page, with its hardest words, from the request to the last byte. */
export async function classes(): Promise<void> {
  const [one, many] = ["one-class.db", "many-classes.db"].map((name) => join(SCRATCH, name)) as [string, string];
  const grid = await playYear(one);
  copyFileSync(one, many);
  const results = multiply(many);
  const servers = [await serve(one), await serve(many)];
  const times: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, { port }] of servers.entries()) {
      const start = performance.now();
      const page = await (await fetch(`http://127.0.0.1:${port}${grid}`)).text();
      times[at]?.push(performance.now() - start);
      if (page.split(' title="knew').length <= PUPILS * WEEKS) throw new Error("The grid is not whole.");
    }
  }
  for (const server of servers) await server.stop();
  const [alone = [], among = []] = times;
  const figures = `${median(among).toFixed(0)} ms, p95 ${percentile(among, 0.95).toFixed(0)} ms, first ${among[0]?.toFixed(0)} ms`;
  report(`A class's grid, among ${(results / 1e6).toFixed(1)} million results`, figures, "100 ms");
  report(`The same, ${CLASSES} classes against one`, `${(median(among) / median(alone)).toFixed(2)}×`, "2×");
}
