import { join } from "node:path";
import { Connection, hangmanPlayer, launch, type Server, serve } from "./http.ts";
import { median, report, SCRATCH } from "./measure.ts";
import { seed, tokenOfSeeded } from "./seed.ts";

const PLAYERS = 64;
const ROUNDS = 5;
const ROUND_MS = 2000;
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
    connection.token = tokenOfSeeded(player * 31 + round);
    const move = hangmanPlayer(connection);
    for (; performance.now() - start < ROUND_MS; moves++) await move();
    connection.close();
  }
  await Promise.all(Array.from({ length: PLAYERS }, (_, player) => play(player)));
  return (1000 * moves) / (performance.now() - start);
}

async function statsPageMs({ port }: Server): Promise<number> {
  const connection = new Connection(port);
  const times: number[] = [];
  for (let player = 0; player < PLAYERS; player++) {
    connection.token = tokenOfSeeded(player * 31 + 30);
    const start = performance.now();
    await connection.send("GET", "/stats");
    times.push(performance.now() - start);
  }
  connection.close();
  return median(times);
}

export async function moves(): Promise<void> {
  const servers = [await launch(["-e", BARE])];
  for (const size of SIZES) {
    await seed(join(SCRATCH, `${size}.db`), size);
    servers.push(await serve(join(SCRATCH, `${size}.db`), "--rate-limit", "off"));
  }
  const results = servers.map(() => ({ rates: [] as number[], pages: [] as number[] }));
  // The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, server] of servers.entries()) {
      const [rate, page] = [await movesPerSecond(server, round), await statsPageMs(server)];
      if (round > 0) results[index]?.rates.push(rate);
      if (round > 0) results[index]?.pages.push(page);
    }
  }
  for (const server of servers) await server.stop();

  const [bare = 0, small = 0, large = 0] = results.map(({ rates }) => Math.round(median(rates)));
  const [, smallPage = 0, largePage = 0] = results.map(({ pages }) => median(pages));
  report(
    "Durable moves by 64 players",
    `${((100 * small) / bare).toFixed(0)}% of bare node:http (${small}/s, ${bare}/s)`,
    "25%",
  );
  report("With 1,000,000 games against 100,000", `${(large / small).toFixed(2)}× the rate (${large}/s)`, "0.8×");
  report(
    "The statistics page, likewise",
    `${(largePage / smallPage).toFixed(2)}× the time (${largePage.toFixed(2)} ms, ${smallPage.toFixed(2)} ms)`,
  );
}
