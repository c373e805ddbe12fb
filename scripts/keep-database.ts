// Writes this version's sample database, with what the API says of it. Run once for each release that changes the store.
import { existsSync, writeFileSync } from "node:fs";
import { version } from "../package.json";
import { createPlayer } from "../src/service/players.ts";
import { createService } from "../src/service/service.ts";
import { transferCode } from "../src/service/transfers.ts";
import { openStore } from "../src/store/open.ts";
import { startServer } from "../src/web/server.ts";

const NAME = `test/fixtures/databases/${version}`;
if (existsSync(`${NAME}.db`)) throw new Error(`${NAME}.db is kept as it was written.`);

const now = Date.now();
const store = await openStore(`${NAME}.db`);
const service = createService(store, { now: () => now });
const { url, close } = await startServer(service, { host: "127.0.0.1", port: 0, rateLimit: "off", log: console.log });
const [teacher, pupil, removed] = [
  await createPlayer(service),
  await createPlayer(service),
  await createPlayer(service),
];
const reads: { token: string; path: string }[] = [];

async function call(token: string, method: string, path: string, body?: object): Promise<string> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const reply = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.text();
}

async function post(token: string, path: string, body: object): Promise<Record<string, string>> {
  return JSON.parse(await call(token, "POST", path, body));
}

/** `:win` guesses the answer. */
async function play(request: object, ...moves: string[]): Promise<void> {
  const { id = "" } = await post(pupil.token, "/games", request);
  const { word } = await store.db.selectFrom("games").select("word").where("id", "=", id).executeTakeFirstOrThrow();
  for (const [turn, move] of moves.entries()) {
    const action = /^:(hint|give-up)/.test(move)
      ? { type: move.slice(1) }
      : { type: "guess", text: move === ":win" ? word : move };
    await post(pupil.token, `/games/${id}/moves`, { turn, ...action });
  }
  reads.push({ token: pupil.token, path: `/games/${id}` });
}

const { id: list, editUrl = "" } = await post(teacher.token, "/lists?language=fr", [
  { word: "élève", clue: "À l’école" },
  "arc-en-ciel",
  "straße",
]);
await play({ game: "wordguess", daily: new Date(now).toISOString().slice(0, 10), mode: "hard" }, "salet", ":win");
await play({ game: "hangman", level: "easy", reveal: 1, lives: 9 }, "zzzz", ":hint", ":hint");
await play({ game: "anagram", list: "animals" }, ":hint", ":give-up");
await play({ game: "hangman", list }, "q", ":win");
const { id: challenge } = await post(teacher.token, "/challenges", {
  game: "anagram",
  word: "decimal",
  clue: "In tens",
});
await play({ game: "anagram", challenge }, "lamiced", "medical");

const { code: room } = await post(teacher.token, "/rooms", { game: "wordguess", list });
await post(pupil.token, `/rooms/${room}/players`, { name: "Zoë" });
await call(
  teacher.token,
  "DELETE",
  `/rooms/${room}/players/${(await post(removed.token, `/rooms/${room}/players`, { name: "Gone" })).id}`,
);
await play({ game: "wordguess", room }, ":win");
await play({ game: "wordguess", room }, ":hint");
await call(teacher.token, "PATCH", `/rooms/${room}`, { state: "locked" });

reads.push(
  { token: pupil.token, path: "/stats" },
  ...[`/lists/${list}`, `/rooms/${room}/results.csv`].map((path) => ({ token: teacher.token, path })),
);
const replies = await Promise.all(
  reads.map(async (read) => ({ ...read, reply: await call(read.token, "GET", read.path) })),
);
const kept = {
  now,
  editPath: editUrl.slice(url.length),
  transferCode: (await transferCode(service, pupil, pupil.token)).code,
  replies,
};
writeFileSync(`${NAME}.json`, `${JSON.stringify(kept, null, 2)}\n`);
await close();
await store.close();
