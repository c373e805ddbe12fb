import { expect } from "vitest";
import { client, newClient } from "./server.ts";

const LETTERS = "eariotnslcudpmhgbfywkvxzjq";
const MOST_MOVES = 5000;

/** Players who move as fast as they can, and note each move that is acknowledged, until a request fails or they are stopped. */
export async function startLoad(url, count = 16) {
  const players = await Promise.all(Array.from({ length: count }, () => newClient(url)));
  const load = { moves: 0, acknowledged: new Map(), failures: [], stopped: false };
  async function play(call) {
    let view = {};
    while (!load.stopped && load.moves < MOST_MOVES) {
      const request =
        view.status === "playing"
          ? [`/games/${view.id}/moves`, { turn: view.turn, type: "guess", text: LETTERS[view.turn] }]
          : ["/games", { game: "hangman" }];
      const { status, body } = await call("POST", ...request).catch(() => ({ status: 0 }));
      if (status !== 200 && status !== 201) return load.failures.push(status);
      view = body;
      load.moves++;
      load.acknowledged.set(view.id, { token: call.token, turn: view.turn });
    }
  }
  load.ended = Promise.all(players.map(play));
  await expect.poll(() => load.moves, { interval: 5 }).toBeGreaterThan(100);
  return load;
}

/** The server has every acknowledged move, and at most `slack` more in a game, whose reply may have been lost. */
export async function expectKept(url, acknowledged, slack) {
  for (const [id, { token, turn }] of acknowledged) {
    const { body } = await client(url, token)("GET", `/games/${id}`);
    expect(body.turn).toBeGreaterThanOrEqual(turn);
    expect(body.turn - turn).toBeLessThanOrEqual(slack);
  }
}
