import type { JSX } from "preact";
import { gameTitle, shortTally, spokenBoard, statusText } from "../messages/play.ts";
import { shareText } from "../messages/share.ts";
import type { GameView } from "../service/games.ts";
import type { BoardProps } from "./board.ts";
import { partsOf } from "./boards.ts";
import { MoveForm } from "./controls.tsx";
import { Countdown, Share } from "./ending.tsx";

/** Past this many places, tiles are made small enough for words to share a line. */
const LONG_PHRASE = 11;

export interface Link {
  label: string;
  href: string;
}

export interface ScreenProps extends BoardProps<GameView> {
  /** Says where the word is from: a date, a topic, a friend. */
  source: string;
  /** Where to go once the game is over, the likeliest first. */
  onward: Link[];
  /** The address at which someone else can play. */
  shareUrl?: string;
  /** Until the next daily puzzles. */
  msLeft?: number;
  notice?: string;
  /** Counts refusals, so that the same one twice is announced, and shaken, twice. */
  refusals?: number;
}

function Tools(props: BoardProps): JSX.Element {
  return (
    <MoveForm {...props} name="tools">
      <button type="submit" class="button small" name="type" value="hint">
        Hint
      </button>
      <details>
        <summary class="button small">Give up</summary>
        <button type="submit" class="button small primary" name="type" value="give-up">
          Show the word
        </button>
      </details>
    </MoveForm>
  );
}

function Result({ view, onward, shareUrl, msLeft }: ScreenProps): JSX.Element {
  const [first, ...others] = onward;
  return (
    <div class="result">
      <div class="buttons">
        <a class="button primary" href={first?.href}>
          {first?.label}
        </a>
        <Share text={shareText(view, view.settings.daily, shareUrl)} />
      </div>
      <p class="links">
        {others.map(({ label, href }) => (
          <a href={href}>{label}</a>
        ))}
      </p>
      {msLeft !== undefined && (
        <p class="soft">
          <Countdown msLeft={msLeft} />
        </p>
      )}
    </div>
  );
}

export function Screen(props: ScreenProps): JSX.Element {
  const { view, source, notice, refusals = 0 } = props;
  const { Board, Controls, Legend } = partsOf(view.game);
  const long = "pattern" in view && view.pattern.length > LONG_PHRASE;
  const playing = view.status === "playing";
  return (
    <div
      class={`screen ${view.game} ${view.status}${long ? " long" : ""}${notice && refusals ? ` shake${refusals % 2}` : ""}`}
    >
      <div class="about">
        <hgroup>
          <h1>{gameTitle(view.game, view.settings.daily)}</h1>
          <p>{source}</p>
          {view.tally && <p>{shortTally(view.tally)}</p>}
        </hgroup>
        {playing && <Tools {...props} />}
      </div>
      <div class="stage">
        <Board {...props} />
      </div>
      <div class="says">
        <div role="status">
          <p class={notice ? "notice" : "outcome"} key={`${view.turn} ${refusals}`}>
            {notice || statusText(view)}
          </p>
          {!notice && <p class="unseen">{spokenBoard(view)}</p>}
          {view.clue && <p class="clue">{playing ? `Clue: ${view.clue}` : view.clue}</p>}
        </div>
        {playing && !view.clue && Legend && <Legend />}
      </div>
      <div class="controls">{playing ? <Controls {...props} /> : <Result {...props} />}</div>
    </div>
  );
}
