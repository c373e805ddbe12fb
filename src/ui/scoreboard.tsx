import type { JSX } from "preact";
import { plural } from "../messages/play.ts";
import type { Scoreboard, Seat } from "../service/room-scores.ts";
import { roomPath } from "./links.ts";

const STATES = { open: "Open to join", locked: "Locked", ended: "Ended" };

function SeatCard({
  player: { name, solved, failed, score, moves },
  rounds,
}: {
  player: Seat;
  rounds: number;
}): JSX.Element {
  const done = solved + failed;
  return (
    <li class={done === rounds ? "card done" : "card"}>
      <b>
        <bdi>{name}</bdi>
      </b>
      <span class="score">
        {score}
        <span class="unseen"> points</span>
      </span>
      <progress value={done} max={rounds} aria-label={`Words finished by ${name}`} />
      <small>{done === rounds ? "Finished" : moves === 0 ? "Ready" : `${done} of ${rounds}`}</small>
      {/* A new element at each move, which starts its animation again. */}
      {moves > 0 && <i key={moves} />}
    </li>
  );
}

function HostControls({ scoreboard: { code, state, players } }: { scoreboard: Scoreboard }): JSX.Element {
  const action = roomPath(code);
  return (
    <>
      <form class="buttons" method="post" action={action}>
        <button type="submit" class="button small" name="state" value={state === "locked" ? "open" : "locked"}>
          {state === "locked" ? "Unlock" : "Lock"}
        </button>
        <details>
          <summary class="button small">End</summary>
          <button type="submit" class="button small primary" name="state" value="ended">
            End the room for everyone
          </button>
        </details>
      </form>
      <details>
        <summary class="button small">Remove a player</summary>
        <form class="buttons" method="post" action={action}>
          {players.map(({ id, name }) => (
            <button key={id} type="submit" class="button small" name="remove" value={id}>
              Remove {name}
            </button>
          ))}
        </form>
      </details>
    </>
  );
}

/** Players stay in the order that they joined: no child is shown to the class as last. */
export function RoomScores({
  scoreboard,
  connection,
}: {
  scoreboard: Scoreboard;
  connection?: "live" | "lost";
}): JSX.Element {
  const { code, state, players, rounds } = scoreboard;
  const finished = players.filter(({ solved, failed }) => solved + failed === rounds).length;
  return (
    <div class="stack">
      <p role="status">
        <b>{STATES[state]}.</b> {plural(players.length, "player")}, {finished} finished.
        {connection === "lost" && <span class="notice"> Reconnecting…</span>}
      </p>
      <ul class="seats">
        {players.map((player) => (
          <SeatCard key={player.id} player={player} rounds={rounds} />
        ))}
      </ul>
      <div class="buttons host">
        {state !== "ended" && <HostControls scoreboard={scoreboard} />}
        {!connection && (
          <a class="button small" href={roomPath(code)}>
            Refresh
          </a>
        )}
        <a class={state === "ended" ? "button primary" : "button small"} href={`${roomPath(code)}/results`}>
          {state === "ended" ? "See the results" : "Results (shows the words)"}
        </a>
      </div>
    </div>
  );
}
