import { Problem } from "../codes.ts";
import type { GameName } from "../games/rules.ts";
import { findMembers, findSeat, type MemberRow } from "../store/rooms.ts";
import { type Room, requireRoom } from "./rooms.ts";
import type { Service } from "./service.ts";

const MAX_WATCHERS = 10;

export interface Seat {
  id: string;
  /** Empty for a pupil who has been removed, or has deleted their data. */
  name: string;
  moves: number;
  solved: number;
  failed: number;
  score: number;
  removed?: true;
}

/** Safe to project: it is made from counts, and no game is read for it. */
export interface Scoreboard {
  code: string;
  game: GameName;
  title: string;
  rounds: number;
  state: Room["state"];
  players: Seat[];
}

export type ScoreboardEvent =
  { name: "board"; data: Scoreboard } | { name: "players"; data: Pick<Scoreboard, "players"> };

function seatOf({ seat, name, moves, solved, failed, score, removed }: MemberRow): Seat {
  return { id: seat, name: removed ? "" : name, moves, solved, failed, score, ...(removed === 1 && { removed: true }) };
}

export async function scoreboardOf(
  service: Service,
  { code, game, list: { title }, rounds, state }: Room,
): Promise<Scoreboard> {
  const members = await findMembers(service.store.db, { room: code });
  return { code, game, title, rounds, state, players: members.filter(({ removed }) => !removed).map(seatOf) };
}

export const NO_CHANGE: ScoreboardEvent = { name: "players", data: { players: [] } };

export function checkRoomForWatcher({ store }: Service, code: string): void {
  if (store.news.count(code) >= MAX_WATCHERS) throw new Problem({ code: "too-many-streams" });
}

/** The whole scoreboard, and then whatever changes until the room ends. Changes pile up as one for a slow reader, and are read when it is ready. */
export async function* watchScoreboard(
  service: Service,
  code: string,
  signal: AbortSignal,
): AsyncGenerator<ScoreboardEvent> {
  let changed: Set<string> | "everything" = "everything";
  let wake = (): void => {};
  const stop = service.store.news.listen(code, (seat) => {
    if (!seat) changed = "everything";
    else if (changed !== "everything") changed.add(seat);
    wake();
  });
  signal.addEventListener("abort", () => wake());
  try {
    while (!signal.aborted) {
      const taken: Set<string> | "everything" = changed;
      changed = new Set();
      if (taken === "everything") {
        const data = await scoreboardOf(service, await requireRoom(service, code));
        yield { name: "board", data };
        if (data.state === "ended") return;
      } else if (taken.size > 0) {
        const members = (await Promise.all([...taken].map((seat) => findSeat(service.store.db, code, seat)))).flatMap(
          (member) => member ?? [],
        );
        if (members.length > 0) yield { name: "players", data: { players: members.map(seatOf) } };
      } else
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
    }
  } finally {
    stop();
  }
}
