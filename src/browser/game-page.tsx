import { hydrate } from "preact";
import type { GameView } from "../dealing/records.ts";
import type { BoardParts, BoardText } from "../ui/board.ts";
import type { ScreenData, ScreenEnding, ScreenProps } from "../ui/screen.tsx";
import { InputQueue, type Judge, type QueueState } from "./input-queue.ts";
import { LiveScreen } from "./live-screen.tsx";
import { callCourier, smallIslands, startIslands, startPage } from "./page.tsx";
import { request } from "./request.ts";
import { keepWaiting, waitingIn } from "./waiting.ts";

const LONGEST_PAUSE_MS = 4000;

async function call(
  path: string,
  body?: object,
): Promise<{ status: number; json: GameView & { code?: string; detail?: string } } | undefined> {
  const reply = await request(`/api/v1/games/${path}`, body);
  try {
    return reply && { status: reply.status, json: JSON.parse(reply.text) };
  } catch {
    // A network's sign-in page has answered instead.
    return undefined;
  }
}

async function untilAnswered<T>(attempt: () => Promise<T | undefined>, onDelay: () => void): Promise<T> {
  for (let pause = 250; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const reply = await attempt();
    if (reply) return reply;
    onDelay();
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

async function fetchView(id: string): Promise<GameView | undefined> {
  const reply = await call(id);
  return reply?.status === 200 ? reply.json : undefined;
}

/** A move names its turn, so sending it again after a lost reply cannot play it twice. */
export const serverJudge =
  (say: BoardText): Judge =>
  async ({ id, turn }, action, tell) => {
    const { status, json } = await untilAnswered(
      () => call(`${id}/moves`, { turn, ...action }),
      () => tell(say.connectionLost),
    );
    if (status === 200) return { view: json };
    if (json.code === "stale-turn") return { view: await fetchView(id), notice: say.movedElsewhere };
    // Shut out of a room, or a pupil who has been signed out: the server has a page for that.
    if ([403, 409, ...(document.querySelector(".pupil-bar") ? [401, 404] : [])].includes(status)) location.reload();
    return { notice: status === 401 ? say.cookiesNeeded : json.detail };
  };

/** The ending is taken from the finished game's own page, so that it is the same with a script and without. */
async function fetchEnding(say: BoardText, path: string, onDelay: () => void): Promise<ScreenEnding> {
  const { text } = await untilAnswered(() => request(path), onDelay);
  const page = new DOMParser().parseFromString(text, "text/html");
  const __html = page.querySelector(".result")?.innerHTML ?? "";
  // Whatever came instead says why.
  if (!__html) location.assign(path);
  const start = (result: HTMLElement | null): void => void (result && startIslands(smallIslands(say), result));
  return {
    content: <section class="result" ref={start} dangerouslySetInnerHTML={{ __html }} />,
    leads: !!page.querySelector(".leads"),
  };
}

/** Brings a server-rendered game to life, and keeps it in step with the same game elsewhere. */
function startGame(props: ScreenProps, root: HTMLElement): void {
  const { view, say, parts, path, notice, order = 0 } = props;
  const queue = new InputQueue(view, serverJudge(say), parts, { notice, order });
  // Safari before 15.4 has no channel, and there a tab catches up when it is shown.
  const otherTabs = window.BroadcastChannel ? new BroadcastChannel(view.id) : undefined;
  if (otherTabs) otherTabs.onmessage = ({ data }) => queue.learn(data);

  // Another device may have moved while this page was out of sight.
  async function catchUp(): Promise<void> {
    const latest = !document.hidden && (await fetchView(view.id));
    if (latest) queue.learn(latest);
  }
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("focus", catchUp);

  // The draft rides in the history entry, so a reload keeps it.
  const kept = history.state;
  const field = root.querySelector<HTMLInputElement>(".catcher");
  if (field && kept?.id === view.id && kept.turn === view.turn && !waitingIn(view.id)) field.value = kept.draft;
  let saving: number | undefined;

  let turn = view.turn;
  function onChange({ view: now, draft, notice }: QueueState): void {
    if (now.turn > turn) {
      otherTabs?.postMessage(now);
      if (now.settings.daily) callCourier();
    }
    turn = now.turn;
    // Reloading the address of a run would deal the next word, and lose sight of this one's result or waiting move.
    const address = (now.turn > 0 && now.tally) || notice === say.connectionLost ? path : undefined;
    clearTimeout(saving);
    // Not at every key, as browsers limit how often history may be written.
    saving = window.setTimeout(
      () => history.replaceState({ id: now.id, turn, draft: draft.join("") }, "", address),
      100,
    );
  }
  hydrate(
    <LiveScreen
      {...props}
      root={root}
      queue={queue}
      onChange={onChange}
      endingOf={(_, onDelay) => fetchEnding(say, path, onDelay)}
    />,
    root,
  );
  keepWaiting(queue);
}

/** The build calls this with one game's board and one language's sentences. */
export function startGamePage(parts: BoardParts, say: BoardText): void {
  startPage({ game: (data: ScreenData, root) => startGame({ ...data, parts, say }, root) });
}
