import { onTestFinished } from "vitest";
import { startServer } from "../../src/web/server.ts";
import { newService } from "./service.ts";

/** Calls the API as the holder of `token`. A string or bytes are sent as they are. */
export function client(url, token) {
  return async (method, path, body, headers = {}) => {
    const raw = typeof body === "string" || body instanceof Uint8Array;
    const reply = await fetch(`${url}/api/v1${path}`, {
      method,
      body: raw ? body : JSON.stringify(body),
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
    const text = await reply.text();
    const isJson = reply.headers.get("content-type")?.includes("json");
    return { status: reply.status, headers: reply.headers, text, body: isJson ? JSON.parse(text) : undefined };
  };
}

export async function newClient(url) {
  const { token } = (await client(url)("POST", "/players")).body;
  return Object.assign(client(url, token), { token });
}

/** The path at which a chosen word is played. */
export async function challengeFor(call, game, word, more = {}) {
  return `/c/${(await call("POST", "/challenges", { game, word, ...more })).body.id}`;
}

export async function newServer(settings = {}, serviceSettings = {}) {
  const parts = await newService(serviceSettings);
  const logs = [];
  const server = await startServer(parts.service, {
    host: "127.0.0.1",
    port: 0,
    rateLimit: "off",
    log: (...entry) => logs.push(entry),
    ...settings,
  });
  onTestFinished(() => server.close());
  return { ...parts, logs, url: server.url, call: client(server.url, parts.player.token) };
}

/** Follows a room's events, and keeps the board that they add up to. */
export async function watchRoom(url, token, code) {
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const reply = await fetch(`${url}/api/v1/rooms/${code}/events`, {
    headers: { authorization: `Bearer ${token}` },
    signal: leaving.signal,
  });
  const watcher = { status: reply.status, text: "", players: {}, state: undefined, ended: false };
  async function follow() {
    for await (const chunk of reply.body.pipeThrough(new TextDecoderStream())) {
      watcher.text += chunk;
      for (const [, name, json] of watcher.text.matchAll(/event: (\w+)\ndata: (.*)\n\n/g)) {
        const { players, state } = JSON.parse(json);
        if (name === "board") Object.assign(watcher, { players: {}, state });
        for (const player of players) watcher.players[player.name] = player;
      }
    }
    watcher.ended = true;
  }
  follow().catch(() => {});
  return watcher;
}

export async function newPupil(url, code, name) {
  const pupil = await newClient(url);
  return Object.assign(pupil, { joined: await pupil("POST", `/rooms/${code}/players`, { name }) });
}
