import { hydrate, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Catalogue } from "../languages/catalogue.ts";
import type { Scoreboard, Seat } from "../service/room-scores.ts";
import { roomPath } from "../ui/links.ts";
import { RoomScores } from "../ui/scoreboard.tsx";
import { startIslands } from "./page.tsx";

const RETRY_MS = 1000;

function withChanges(scoreboard: Scoreboard, changed: Seat[]): Scoreboard {
  const players = new Map([...scoreboard.players, ...changed].map((player) => [player.id, player]));
  return { ...scoreboard, players: [...players.values()].filter(({ removed }) => !removed) };
}

function LiveScores({ say, ...first }: { say: Catalogue["scoreboard"]; scoreboard: Scoreboard }): JSX.Element {
  const [scoreboard, setScoreboard] = useState(first.scoreboard);
  const [connection, setConnection] = useState<"live" | "lost">();
  useEffect(function connect(): void {
    const events = new EventSource(`/api/v1${roomPath(scoreboard.code)}/events`);
    events.addEventListener("board", ({ data }) => {
      setScoreboard(JSON.parse(data));
      setConnection("live");
    });
    events.addEventListener("players", ({ data }) =>
      setScoreboard((before) => withChanges(before, JSON.parse(data).players)),
    );
    // Left to itself, a browser gives up at the first 503.
    events.onerror = () => {
      events.close();
      setConnection("lost");
      setTimeout(connect, RETRY_MS);
    };
  }, []);
  return <RoomScores say={say} scoreboard={scoreboard} connection={connection} />;
}

export function startScoreboard(say: Catalogue["scoreboard"]): void {
  startIslands({
    scoreboard: (props: { scoreboard: Scoreboard }, root) => hydrate(<LiveScores say={say} {...props} />, root),
  });
}
