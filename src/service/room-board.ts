import type { GameName } from "../engine/games.ts";
import { problem } from "../messages/problem.ts";
import { findMembers, findSeat, type MemberRow, type RoomRow } from "../store/rooms.ts";
import { requireRoom } from "./rooms.ts";
import type { Service } from "./service.ts";

const MAX_WATCHERS = 10;

export interface BoardPlayer {
  id: string;
  name: string;
  moves: number;
  solved: number;
  failed: number;
  score: number;
  removed?: true;
}

/** Safe to project: it is made from counts, and no game is read for it. */
export interface Board {
  code: string;
  game: GameName;
  title: string;
  rounds: number;
  state: RoomRow["state"];
  players: BoardPlayer[];
}

export type BoardEvent = { name: "board"; data: Board } | { name: "players"; data: Pick<Board, "players"> };

function boardPlayer({ seat, name, moves, solved, failed, score, removed }: MemberRow): BoardPlayer {
  return { id: seat, name, moves, solved, failed, score, ...(removed === 1 && { removed: true }) };
}

export async function boardOf(service: Service, { code, game, title, rounds, state }: RoomRow): Promise<Board> {
  const members = await findMembers(service.store.db, { room: code });
  return { code, game, title, rounds, state, players: members.filter(({ removed }) => !removed).map(boardPlayer) };
}

export function checkRoomForWatcher({ store }: Service, code: string): void {
  if (store.news.count(code) >= MAX_WATCHERS) throw problem("too-many-streams");
}

/** The whole board, and then whatever changes. Changes pile up as one for a slow reader, and are read when it is ready. */
export async function* watchBoard(service: Service, code: string, signal: AbortSignal): AsyncGenerator<BoardEvent> {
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
      if (taken === "everything")
        yield { name: "board", data: await boardOf(service, await requireRoom(service, code)) };
      else if (taken.size > 0) {
        const members = (await Promise.all([...taken].map((seat) => findSeat(service.store.db, code, seat)))).flatMap(
          (member) => member ?? [],
        );
        if (members.length > 0) yield { name: "players", data: { players: members.map(boardPlayer) } };
      } else
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
    }
  } finally {
    stop();
  }
}
