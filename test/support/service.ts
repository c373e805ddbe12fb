import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { JobPool } from "../../src/jobs/pool.ts";
import { makeMove } from "../../src/service/games.ts";
import { createPlayer } from "../../src/service/players.ts";
import { createService } from "../../src/service/service.ts";
import { openStore } from "../../src/store/open.ts";
import { newFolder } from "./folders.ts";
import { newDatabaseIn } from "./postgres.ts";

export function newPostgres() {
  return newDatabaseIn(inject("postgres"));
}

export async function newLocation() {
  return process.env.TEST_DATABASE === "postgres" ? newPostgres() : join(newFolder(), "test.db");
}

/** Tests share its workers, which are slow to start. A busy machine must not make a file too slow to read. */
const jobs = new JobPool({ readingMs: 30_000 });

/** A service on a new database, with a clock that the test sets and one player. */
export async function newService({ location: given, ...settings } = {}) {
  const location = given ?? (await newLocation());
  const store = await openStore(location);
  const clock = {
    instant: Date.parse("2027-01-10T12:00Z"),
    set(time) {
      clock.instant = Date.parse(time);
    },
  };
  const service = createService(store, { now: () => clock.instant, random: seededRandom(1), jobs, ...settings });
  onTestFinished(() => store.close());
  const player = await createPlayer(service);
  return { service, store, clock, player, location };
}

export async function answerOf(service, id) {
  return (await service.store.db.selectFrom("games").select("word").where("id", "=", id).executeTakeFirstOrThrow())
    .word;
}

export async function answersOf(service, id) {
  return (await answerOf(service, id)).split("\n");
}

export async function win(service, player, view) {
  let latest = view;
  for (const text of await answersOf(service, view.id))
    latest = await makeMove(service, player, view.id, latest.turn, { type: "guess", text });
  return latest;
}

export function giveUp(service, player, view) {
  return makeMove(service, player, view.id, view.turn, { type: "give-up" });
}
