import { CONNECTION_LOST, COOKIES_NEEDED, MOVED_ELSEWHERE } from "../messages/play.ts";
import type { GameView } from "../service/views.ts";
import type { Dealer } from "./table.ts";

const PATIENCE_MS = 8000;
const LONGEST_PAUSE_MS = 4000;

/** Nothing, where trying again may help. */
async function call(
  path: string,
  body?: object,
): Promise<{ status: number; json: GameView & { code?: string; detail?: string } } | undefined> {
  try {
    const reply = await fetch(`/api/v1/games/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return reply.status < 500 && reply.status !== 429 ? { status: reply.status, json: await reply.json() } : undefined;
  } catch {
    return undefined;
  }
}

export async function fetchView(id: string): Promise<GameView | undefined> {
  const reply = await call(id);
  return reply?.status === 200 ? reply.json : undefined;
}

/** A move names its turn, so sending it again after a lost reply cannot play it twice. */
export const serverDealer: Dealer = async ({ id, turn }, action, tell) => {
  for (let pause = 250; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const reply = await call(`${id}/moves`, { turn, ...action });
    if (reply?.status === 200) return { view: reply.json };
    if (reply?.json.code === "stale-turn") return { view: await fetchView(id), notice: MOVED_ELSEWHERE };
    // Shut out of a room: the server has a page for that.
    if (reply?.status === 403 || reply?.status === 409) location.reload();
    if (reply) return { notice: reply.status === 401 ? COOKIES_NEEDED : reply.json.detail };
    tell(CONNECTION_LOST);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
};
