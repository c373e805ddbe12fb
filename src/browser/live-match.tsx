import { Component, type JSX } from "preact";
import { passed, scored } from "../engine/match.ts";
import { lettersFound, whiteboardOf } from "../games/whiteboard.ts";
import type { BoardText } from "../ui/board.ts";
import { matchPath, type WhiteboardMatch } from "../ui/match-path.ts";
import { MatchBar, type WhiteboardData, type WhiteboardText, wordEnding } from "../ui/whiteboard.tsx";
import { InputQueue, type Judge, type QueueState } from "./input-queue.ts";
import { LiveScreen } from "./live-screen.tsx";
import { keepWaiting } from "./waiting.ts";

const HURRY_SECONDS = 5;

interface LiveMatchProps extends WhiteboardData {
  say: WhiteboardText;
  boardSay: BoardText;
  root: HTMLElement;
  judge: Judge;
  /** Takes the address that now holds the match. */
  onPath(path: string): void;
}

interface LiveMatchState {
  match: WhiteboardMatch;
  /** Of this turn, once the clock runs. */
  secondsLeft?: number;
  paused?: boolean;
}

/** One word of a match. */
export class LiveMatch extends Component<LiveMatchProps, LiveMatchState> {
  override state: LiveMatchState = { match: this.props.match };
  private readonly parts = whiteboardOf(this.props.match.game);
  private readonly queue = new InputQueue(this.props.screen.view, this.props.judge, this.parts);
  private match = this.props.match;
  private clock?: number;

  override componentDidMount(): void {
    this.keep(this.match);
    keepWaiting(this.queue);
    if (this.match.seconds > 0) this.clock = window.setInterval(() => this.tick(), 1000);
  }

  override componentWillUnmount(): void {
    clearInterval(this.clock);
  }

  /** A new turn has all its time. */
  private keep(match: WhiteboardMatch): void {
    this.match = match;
    this.props.onPath(matchPath(match, this.props.screen.view.id));
    this.setState({ match, secondsLeft: match.seconds });
  }

  private readonly onChange = ({ view }: QueueState): void => {
    const match = scored(this.match, view, lettersFound(view));
    if (match !== this.match) this.keep(match);
  };

  private pass(): void {
    // A guess that is on its way belongs to the team that made it.
    if (!this.queue.idle) return;
    for (const _ of this.queue.state.draft) this.queue.add({ type: "delete" });
    this.keep(passed(this.match));
  }

  private tick(): void {
    const { secondsLeft = 0, paused } = this.state;
    if (paused || document.hidden || this.queue.state.view.status !== "playing") return;
    if (secondsLeft > 0) this.setState({ secondsLeft: secondsLeft - 1 });
    else if (this.match.scores.length > 1) this.pass();
  }

  private turnButtons(): JSX.Element {
    const { say } = this.props;
    const { match, secondsLeft = match.seconds, paused } = this.state;
    return (
      <>
        {match.seconds > 0 && (
          <button
            type="button"
            class={secondsLeft <= HURRY_SECONDS ? "button clock hurry" : "button clock"}
            aria-pressed={paused === true}
            title={say.pause}
            onClick={() => this.setState({ paused: !paused })}
          >
            <span class="unseen">{say.pause}</span> <span role="timer">{secondsLeft}</span>
          </button>
        )}
        {match.scores.length > 1 && (
          <button type="button" class="button" onClick={() => this.pass()}>
            {say.pass}
          </button>
        )}
      </>
    );
  }

  render({ say, boardSay, screen, root }: LiveMatchProps, { match, secondsLeft }: LiveMatchState): JSX.Element {
    const isRunning = secondsLeft !== undefined && this.queue.state.view.status === "playing";
    return (
      <>
        <MatchBar say={say} match={match}>
          {isRunning && this.turnButtons()}
        </MatchBar>
        <LiveScreen
          {...screen}
          say={boardSay}
          parts={this.parts}
          root={root}
          queue={this.queue}
          onChange={this.onChange}
          endingOf={async ({ view }) => wordEnding({ say, match: this.match }, view, screen.cluesIn)}
        />
      </>
    );
  }
}

/** Shows a match's button for full screen, where the browser has that, and makes it work. */
export function offerFullScreen(): void {
  document.body.classList.toggle("can-fill", document.fullscreenEnabled === true);
  document.addEventListener("click", ({ target }) => {
    if ((target as Element).closest(".full-screen"))
      void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  });
}
