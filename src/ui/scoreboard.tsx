import type { JSX } from "preact";
import type { Catalogue } from "../languages/catalogue.ts";
import type { Scoreboard, Seat } from "../service/room-scores.ts";
import { roomPath } from "./links.ts";
import { ClassTotal, Podium } from "./room-ending.tsx";

/** How often a live scoreboard hears from the server, when nothing changes. */
export const HEARTBEAT_MS = 10_000;

type ScoreboardText = Catalogue["scoreboard"];

function SeatCard({
  say,
  player: { name: given, solved, failed, score, moves },
  rounds,
  hidesScores,
}: {
  say: ScoreboardText;
  player: Seat;
  rounds: number;
  hidesScores?: boolean;
}): JSX.Element {
  const done = solved + failed;
  const name = given || say.nameless;
  return (
    <li class={done === rounds ? "card done" : "card"}>
      <b>
        <bdi>{name}</bdi>
      </b>
      <span class="score">
        {!hidesScores && score}
        {!hidesScores && <span class="unseen"> {say.points(score)}</span>}
      </span>
      <progress value={done} max={rounds} aria-label={say.progressOf(name)} />
      <small>{done === rounds ? say.finished : moves === 0 ? say.ready : say.progress(done, rounds)}</small>
      {/* A new element at each move, which starts its animation again. */}
      {moves > 0 && <i key={moves} />}
    </li>
  );
}

function HostControls({
  say,
  scoreboard: { code, state, players },
}: {
  say: ScoreboardText;
  scoreboard: Scoreboard;
}): JSX.Element {
  const action = roomPath(code);
  return (
    <>
      <form class="buttons" method="post" action={action}>
        <button type="submit" class="button small" name="state" value={state === "locked" ? "open" : "locked"}>
          {state === "locked" ? say.unlock : say.lock}
        </button>
        <details>
          <summary class="button small">{say.end}</summary>
          <button type="submit" class="button small primary" name="state" value="ended">
            {say.endForAll}
          </button>
        </details>
      </form>
      <details>
        <summary class="button small">{say.removePlayer}</summary>
        <form class="buttons" method="post" action={action}>
          {players.map(({ id, name }) => (
            <details key={id}>
              <summary class="button small">{say.remove(name || say.nameless)}</summary>
              <button type="submit" class="button small primary" name="remove" value={id}>
                {say.removeForSure(name || say.nameless)}
              </button>
            </details>
          ))}
        </form>
      </details>
    </>
  );
}

/** Players stay in the order that they joined: no child is shown to the class as last. */
export function RoomScores({
  say,
  scoreboard,
  connection,
  hidesScores,
}: {
  say: ScoreboardText;
  scoreboard: Scoreboard;
  connection?: "live" | "lost";
  hidesScores?: boolean;
}): JSX.Element {
  const { code, state, players, rounds } = scoreboard;
  const finished = players.filter(({ solved, failed }) => solved + failed === rounds).length;
  return (
    <div class="stack">
      {state === "ended" && (
        <section class="card finale">
          <span class="picture picture-cheer" />
          <ClassTotal say={say} scoreboard={scoreboard} />
          <Podium say={say} scoreboard={scoreboard} />
        </section>
      )}
      <p role="status">
        <b>{say.states[state]}</b> {say.present(players.length, finished)}
        {connection === "lost" && <span class="notice"> {say.reconnecting}</span>}
      </p>
      <ul class="seats">
        {players.map((player) => (
          <SeatCard say={say} key={player.id} player={player} rounds={rounds} hidesScores={hidesScores} />
        ))}
      </ul>
      <div class="buttons host">
        {state !== "ended" && <HostControls say={say} scoreboard={scoreboard} />}
        <form method="post" action={roomPath(code)}>
          <button type="submit" class="button small" name="scores" value={hidesScores ? "shown" : "hidden"}>
            {hidesScores ? say.showScores : say.hideScores}
          </button>
        </form>
        {!connection && (
          <a class="button small" href={roomPath(code)}>
            {say.refresh}
          </a>
        )}
        <a class={state === "ended" ? "button primary" : "button small"} href={`${roomPath(code)}/results`}>
          {state === "ended" ? say.results : say.resultsSoFar}
        </a>
      </div>
    </div>
  );
}
