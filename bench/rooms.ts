import { get } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Connection, hangmanPlayer, serve } from "./http.ts";
import { percentile, report, SCRATCH } from "./measure.ts";

const ROOMS = 100;
const PUPILS = 30;
const PAUSE_MS = 3000;
const MOVES_EACH = 10;

/** Opens a room and fills it. The function that it returns plays the lesson, and gives each move's delay to the board. */
async function prepareRoom(port: number): Promise<() => Promise<number[]>> {
  const host = await new Connection(port).becomePlayer();
  const { code } = await host.post<{ code: string }>("/rooms", { game: "hangman", list: "animals", rounds: 20 });
  const pupils = await Promise.all(Array.from({ length: PUPILS }, () => new Connection(port).becomePlayer()));
  await Promise.all(pupils.map((pupil, index) => pupil.post(`/rooms/${code}/players`, { name: `${index}` })));

  const sentAt = new Map<string, number>();
  const delays: number[] = [];
  const stream = get(
    {
      port,
      host: "127.0.0.1",
      path: `/api/v1/rooms/${code}/events`,
      headers: { authorization: `Bearer ${host.token}` },
    },
    (input) => {
      const lines = createInterface({ input }).on("error", () => {});
      lines.on("line", (line) => {
        for (const { name, moves } of line.startsWith("data:") ? JSON.parse(line.slice(5)).players : []) {
          const sent = sentAt.get(`${name} ${moves}`);
          if (sent !== undefined) delays.push(performance.now() - sent);
        }
      });
    },
  );

  async function play(pupil: Connection, index: number): Promise<void> {
    const move = hangmanPlayer(pupil, { room: code });
    const start = performance.now() + Math.random() * PAUSE_MS;
    for (let count = 0; count < MOVES_EACH; count++) {
      await sleep(Math.max(0, start + count * PAUSE_MS - performance.now()));
      await move(() => sentAt.set(`${index} ${count + 1}`, performance.now()));
    }
  }
  return async () => {
    await Promise.all(pupils.map(play));
    await sleep(PAUSE_MS);
    stream.destroy();
    for (const connection of [host, ...pupils]) connection.close();
    return delays;
  };
}

/** Any failed request ends the benchmark. Three schools' worth of pupils share one address here, so its limit is raised. */
export async function rooms(): Promise<void> {
  const server = await serve(join(SCRATCH, "rooms.db"), "--rate-limit", "180000");
  const lessons = [];
  for (let room = 0; room < ROOMS; room++) lessons.push(await prepareRoom(server.port));
  const delays = (await Promise.all(lessons.map((lesson) => lesson()))).flat();
  const megabytes = await server.stop();
  const seen = `${delays.length} of ${ROOMS * PUPILS * MOVES_EACH} moves seen`;
  report(
    "100 rooms of 30 pupils",
    `${megabytes.toFixed(0)} MB, no error, ${seen}, p99 to the board ${percentile(delays, 0.99).toFixed(0)} ms`,
    "300 MB",
  );
}
