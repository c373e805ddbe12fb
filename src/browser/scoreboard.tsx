import { hydrate, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Catalogue } from "../languages/catalogue.ts";
import type { Scoreboard, Seat } from "../service/room-scores.ts";
import { roomPath } from "../ui/links.ts";
import { HEARTBEAT_MS, RoomScores } from "../ui/scoreboard.tsx";
import { startPage } from "./page.tsx";

const RETRY_MS = 1000;
/** A connection can die without a word, so this long a silence counts as its end. */
const SILENCE_MS = 2.5 * HEARTBEAT_MS;

function withSeats(scoreboard: Scoreboard, changed: Seat[]): Scoreboard {
  const players = new Map([...scoreboard.players, ...changed].map((player) => [player.id, player]));
  return { ...scoreboard, players: [...players.values()].filter(({ removed }) => !removed) };
}

interface ScoresData {
  scoreboard: Scoreboard;
  hidesScores: boolean;
}

function LiveScores({ say, hidesScores, ...first }: ScoresData & { say: Catalogue["scoreboard"] }): JSX.Element {
  const [scoreboard, setScoreboard] = useState(first.scoreboard);
  const [connection, setConnection] = useState<"live" | "lost">();
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => document.addEventListener("visibilitychange", () => setHidden(document.hidden)), []);
  // A browser has six connections to a site, and each open stream takes one.
  const watching = !hidden && scoreboard.state !== "ended";
  useEffect(() => {
    if (!watching) return setConnection("live");
    let events: EventSource;
    let timer: number;
    function after(ms: number, then: () => void): void {
      clearTimeout(timer);
      timer = window.setTimeout(then, ms);
    }
    // Left to itself, a browser gives up at the first 503.
    function lose(): void {
      events.close();
      setConnection("lost");
      after(RETRY_MS, connect);
    }
    function connect(): void {
      events = new EventSource(`/api/v1${roomPath(scoreboard.code)}/events`);
      after(SILENCE_MS, lose);
      events.onerror = lose;
      events.addEventListener("board", ({ data }) => {
        after(SILENCE_MS, lose);
        setScoreboard(JSON.parse(data));
        setConnection("live");
      });
      events.addEventListener("players", ({ data }) => {
        after(SILENCE_MS, lose);
        setScoreboard((before) => withSeats(before, JSON.parse(data).players));
      });
    }
    connect();
    return () => {
      clearTimeout(timer);
      events.close();
    };
  }, [watching]);
  return <RoomScores say={say} scoreboard={scoreboard} connection={connection} hidesScores={hidesScores} />;
}

export function startScoreboard(say: Catalogue["scoreboard"]): void {
  startPage({
    scoreboard: (props: ScoresData, root) => hydrate(<LiveScores say={say} {...props} />, root),
  });
}
