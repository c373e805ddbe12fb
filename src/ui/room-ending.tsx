import type { JSX } from "preact";
import type { Catalogue } from "../languages/catalogue.ts";
import type { Scoreboard, Seat } from "../service/room-scores.ts";

const PODIUM_STEPS = 3;

interface RoomEndingProps {
  say: Catalogue["scoreboard"];
  scoreboard: Scoreboard;
}

/** What the whole class did together. */
export function ClassTotal({ say, scoreboard: { players } }: RoomEndingProps): JSX.Element {
  const total = (of: (seat: Seat) => number): number => players.reduce((sum, seat) => sum + of(seat), 0);
  return (
    <p class="total">
      {say.together(
        total(({ solved }) => solved),
        total(({ score }) => score),
      )}
    </p>
  );
}

/** Shut until the host opens it. Pupils with the same score share a step, and nobody stands on it with none. */
export function Podium({ say, scoreboard: { players } }: RoomEndingProps): JSX.Element | null {
  const scores = [...new Set(players.map(({ score }) => score))].filter(Boolean).sort((a, b) => b - a);
  if (scores.length === 0) return null;
  return (
    <details class="stack podium">
      <summary class="button">{say.podium}</summary>
      <ol>
        {scores.slice(0, PODIUM_STEPS).map((best, step) => (
          <li>
            <p>
              {players
                .filter(({ score }) => score === best)
                .map(({ name }) => (
                  <bdi>{name || say.nameless}</bdi>
                ))}
            </p>
            <div>
              <b>{step + 1}</b> {best} {say.points(best)}
            </div>
          </li>
        ))}
      </ol>
    </details>
  );
}
