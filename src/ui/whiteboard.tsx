import type { ComponentChildren, JSX } from "preact";
import { nextRound } from "../engine/match.ts";
import type { View } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { Icon } from "./controls.tsx";
import { Meanings } from "./ending.tsx";
import { matchPath, type WhiteboardMatch } from "./match-path.ts";
import type { ScreenData, ScreenEnding } from "./screen.tsx";

const FULL_SCREEN_ICON = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5";

export type WhiteboardText = Catalogue["whiteboard"];

/** What the server sends to a whiteboard's script. */
export interface WhiteboardData {
  match: WhiteboardMatch;
  screen: ScreenData;
}

interface MatchProps {
  say: WhiteboardText;
  match: WhiteboardMatch;
}

/** `marked` are the teams to single out: the one to play, or the winners. */
export function Teams({ say, match, marked }: MatchProps & { marked: number[] }): JSX.Element {
  return (
    <ol class="teams">
      {match.scores.map((score, team) => (
        <li aria-current={marked.includes(team) || undefined}>
          <span>{match.scores.length > 1 ? say.team(team + 1) : say.score}</span> <b>{score}</b>
        </li>
      ))}
    </ol>
  );
}

/** The scores, and beside them the teacher's buttons, which are out of a child's reach. */
export function MatchBar({ say, match, children }: MatchProps & { children?: ComponentChildren }): JSX.Element {
  const { round, rounds, team, scores } = match;
  return (
    <header class="match-bar">
      <Teams say={say} match={match} marked={[team]} />
      {scores.length > 1 && (
        <p class="unseen" aria-live="polite">
          {say.turnOf(team + 1)}
        </p>
      )}
      {children}
      <b class="round">{say.round(round + 1, rounds)}</b>
      <details class="finish">
        <summary class="button">{say.finish}</summary>
        <a class="button primary" href={matchPath({ ...match, round: rounds })}>
          {say.result}
        </a>
      </details>
      <button type="button" class="button full-screen" aria-label={say.fullScreen} title={say.fullScreen}>
        <Icon path={FULL_SCREEN_ICON} />
      </button>
    </header>
  );
}

export function wordEnding({ say, match }: MatchProps, view: View, cluesIn?: string): ScreenEnding {
  const next = nextRound(match);
  const content = (
    <section class="result">
      <Meanings view={view} cluesIn={cluesIn} />
      <a class="button primary" href={matchPath(next)}>
        {next.round < next.rounds ? say.next : say.result}
      </a>
    </section>
  );
  return { content, leads: false };
}
