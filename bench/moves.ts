import { join } from "node:path";
import { Connection, hangmanPlayer, launch, type Server, serve } from "./http.ts";
import { median, report, SCRATCH } from "./measure.ts";
import { seed, tokenOfSeeded } from "./seed.ts";

const PLAYERS = 64;
const ROUNDS = 9;
const ROUND_MS = 2000;
const STATS_VISITS = 1000;
const SIZES = [100_000, 1_000_000];

/** Reads the request and sends a fixed reply of a view's size. */
const BARE = `
  const view = JSON.stringify({ id: "0", status: "playing", turn: 0, filler: "x".repeat(480) });
  const server = require("node:http").createServer((request, reply) =>
    request.resume().on("end", () => reply.writeHead(200, { "content-type": "application/json", "content-length": view.length }).end(view)));
  server.listen(0, "127.0.0.1", () => console.log(":" + server.address().port));
  process.on("SIGTERM", () => process.exit());`;

/** Moves a second. The requests that deal games take their time, but are not counted. */
async function movesPerSecond({ port }: Server, round: number): Promise<number> {
  let moves = 0;
  const start = performance.now();
  async function play(player: number): Promise<void> {
    const connection = new Connection(port);
    connection.token = tokenOfSeeded(round * PLAYERS + player);
    const move = hangmanPlayer(connection);
    for (; performance.now() - start < ROUND_MS; moves++) await move();
    connection.close();
  }
  await Promise.all(Array.from({ length: PLAYERS }, (_, player) => play(player)));
  return (1000 * moves) / (performance.now() - start);
}

/** The median time of the page on each server. They take turns, for players whom neither has met. */
async function statsPageMs(servers: Server[]): Promise<number[]> {
  const sides = servers.map(({ port }) => ({ connection: new Connection(port), times: [] as number[] }));
  for (let visit = 0; visit < STATS_VISITS; visit++) {
    for (const { connection, times } of sides) {
      connection.token = tokenOfSeeded((ROUNDS + 1) * PLAYERS + visit);
      const start = performance.now();
      await connection.send("GET", "/stats");
      times.push(performance.now() - start);
    }
  }
  for (const { connection } of sides) connection.close();
  return sides.map(({ times }) => median(times));
}

export async function moves(): Promise<void> {
  const servers = [await launch(["-e", BARE])];
  for (const size of SIZES) {
    await seed(join(SCRATCH, `${size}.db`), size);
    servers.push(await serve(join(SCRATCH, `${size}.db`), "--rate-limit", "off"));
  }
  const rates = servers.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, server] of servers.entries()) rates[index]?.push(await movesPerSecond(server, round));
  }
  const [smallPage = 0, largePage = 0] = await statsPageMs(servers.slice(1));
  for (const server of servers) await server.stop();

  // The first round only warms up.
  const [bare = 0, small = 0, large = 0] = rates.map((rounds) => Math.round(median(rounds.slice(1))));
  report(
    "Durable moves by 64 players",
    `${((100 * small) / bare).toFixed(0)}% of bare node:http (${small}/s, ${bare}/s)`,
    "15%",
  );
  report("With 1,000,000 games against 100,000", `${(large / small).toFixed(2)}× the rate (${large}/s)`, "0.8×");
  report(
    "The statistics page, likewise",
    `${(largePage / smallPage).toFixed(2)}× the time (${largePage.toFixed(2)} ms, ${smallPage.toFixed(2)} ms)`,
  );
}
