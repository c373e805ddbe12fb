import { hydrate, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Board, BoardPlayer } from "../service/room-board.ts";
import { roomPath } from "../ui/links.ts";
import { RoomBoard } from "../ui/room-board.tsx";
import { startIslands } from "./islands.ts";

const RETRY_MS = 1000;

function withChanges(board: Board, changed: BoardPlayer[]): Board {
  const players = new Map([...board.players, ...changed].map((player) => [player.id, player]));
  return { ...board, players: [...players.values()].filter(({ removed }) => !removed) };
}

function LiveBoard(first: { board: Board }): JSX.Element {
  const [board, setBoard] = useState(first.board);
  const [connection, setConnection] = useState<"live" | "lost">();
  useEffect(function connect(): void {
    const events = new EventSource(`/api/v1${roomPath(board.code)}/events`);
    events.addEventListener("board", ({ data }) => {
      setBoard(JSON.parse(data));
      setConnection("live");
    });
    events.addEventListener("players", ({ data }) =>
      setBoard((before) => withChanges(before, JSON.parse(data).players)),
    );
    // Left to itself, a browser gives up at the first 503.
    events.onerror = () => {
      events.close();
      setConnection("lost");
      setTimeout(connect, RETRY_MS);
    };
  }, []);
  return <RoomBoard board={board} connection={connection} />;
}

startIslands({ board: (props: { board: Board }, root) => hydrate(<LiveBoard {...props} />, root) });
