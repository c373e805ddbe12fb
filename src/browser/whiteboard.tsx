import { Component, hydrate, type JSX, render } from "preact";
import { passed, scored } from "../engine/match.ts";
import { lettersFound, type WhiteboardGame, whiteboardOf } from "../games/whiteboard.ts";
import type { BoardText } from "../ui/board.ts";
import { matchPath, WHITEBOARD_PATH, type WhiteboardMatch } from "../ui/match-path.ts";
import { MatchBar, type WhiteboardData, type WhiteboardText, wordEnding } from "../ui/whiteboard.tsx";
import { serverJudge } from "./game-page.tsx";
import { InputQueue, type QueueState } from "./input-queue.ts";
import { LiveScreen } from "./live-screen.tsx";
import { startIslands } from "./page.tsx";

const HURRY_SECONDS = 5;

interface LiveMatchProps extends WhiteboardData {
  say: WhiteboardText;
  boardSay: BoardText;
  root: HTMLElement;
}

interface LiveMatchState {
  match: WhiteboardMatch;
  /** Of this turn, once the clock runs. */
  secondsLeft?: number;
  paused?: boolean;
}

/** One word of a match. */
class LiveMatch extends Component<LiveMatchProps, LiveMatchState> {
  override state: LiveMatchState = { match: this.props.match };
  private readonly parts = whiteboardOf(this.props.match.game);
  private readonly queue = new InputQueue(this.props.screen.view, serverJudge(this.props.boardSay), this.parts);
  private match = this.props.match;
  private clock?: number;

  override componentDidMount(): void {
    this.keep(this.match);
    if (this.match.seconds > 0) this.clock = window.setInterval(() => this.tick(), 1000);
  }

  override componentWillUnmount(): void {
    clearInterval(this.clock);
  }

  /** A new turn has all its time. */
  private keep(match: WhiteboardMatch): void {
    this.match = match;
    history.replaceState(null, "", matchPath(match, this.props.screen.view.id));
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

/** The build calls this with one language's sentences. */
export function startWhiteboard(say: WhiteboardText, boards: Record<WhiteboardGame, BoardText>): void {
  let live: HTMLElement | undefined;
  function start(): void {
    const whiteboard = (data: WhiteboardData, root: HTMLElement): void => {
      live = root;
      hydrate(<LiveMatch {...data} say={say} boardSay={boards[data.match.game]} root={root} />, root);
    };
    startIslands({ whiteboard }, document);
    document.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  let leaving = false;
  /** Loading another page would end full screen, so its content is put into this one. */
  async function go(address: string, init: RequestInit, instead: () => void): Promise<void> {
    if (leaving) return;
    leaving = true;
    try {
      const reply = await fetch(address, init);
      const main = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main.whiteboard");
      if (!main) return instead();
      if (live) render(null, live);
      document.querySelector("main")?.replaceWith(main);
      history.replaceState(null, "", reply.url);
      start();
    } catch {
      // With no connection the page stays, and so do its scores.
    } finally {
      leaving = false;
    }
  }

  document.addEventListener("click", (event) => {
    const target = event.target as Element;
    if (target.closest(".full-screen"))
      void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    const link = target.closest<HTMLAnchorElement>(`a[href^="${WHITEBOARD_PATH}/"]`);
    if (!link) return;
    event.preventDefault();
    void go(link.href, {}, () => location.assign(link.href));
  });
  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (event.defaultPrevented) return;
    event.preventDefault();
    void go(form.action, { method: "POST", body: new FormData(form) }, () => form.submit());
  });
  document.body.classList.toggle("can-fill", document.fullscreenEnabled === true);
  start();
}
