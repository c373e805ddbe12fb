import type { JSX } from "preact";
import type { GameView } from "../service/games.ts";
import type { BoardParts, BoardProps, BoardText } from "./board.ts";
import { MoveForm } from "./controls.tsx";
import { Countdown, Share } from "./ending.tsx";
import { shareText } from "./result.ts";

/** Past this many places, tiles are made small enough for words to share a line. */
const LONG_PHRASE = 11;

export interface Link {
  label: string;
  href: string;
}

/** What a game's page is made from. It is plain data, which the server sends to the page's script. */
export interface ScreenData extends Omit<BoardProps, "say"> {
  view: GameView;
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

export interface ScreenProps extends ScreenData {
  say: BoardText;
  parts: BoardParts;
}

function Tools(props: BoardProps): JSX.Element {
  const { say } = props;
  return (
    <MoveForm {...props} name="tools">
      <button type="submit" class="button small" name="type" value="hint">
        {say.hint}
      </button>
      <details>
        <summary class="button small">{say.giveUp}</summary>
        <button type="submit" class="button small primary" name="type" value="give-up">
          {say.showWord}
        </button>
      </details>
    </MoveForm>
  );
}

function Result({ view, say, parts, onward, shareUrl, msLeft }: ScreenProps): JSX.Element {
  const [first, ...others] = onward;
  return (
    <div class="result">
      <div class="buttons">
        <a class="button primary" href={first?.href}>
          {first?.label}
        </a>
        <Share say={say} text={shareText(parts, view, say, view.settings.daily, shareUrl)} />
      </div>
      <p class="links">
        {others.map(({ label, href }) => (
          <a href={href}>{label}</a>
        ))}
      </p>
      {msLeft !== undefined && (
        <p class="soft">
          <Countdown say={say} msLeft={msLeft} />
        </p>
      )}
    </div>
  );
}

export function Screen(props: ScreenProps): JSX.Element {
  const { view, say, parts, source, notice, refusals = 0 } = props;
  const { Board, Controls, Legend } = parts;
  const long = (parts.places?.(view) ?? 0) > LONG_PHRASE;
  const playing = view.status === "playing";
  return (
    <div
      class={`screen ${view.game} ${view.status}${long ? " long" : ""}${notice && refusals ? ` shake${refusals % 2}` : ""}`}
    >
      <div class="about">
        <hgroup>
          <h1>{view.settings.daily ? say.dailyTitle : say.title}</h1>
          <p>{source}</p>
        </hgroup>
        {playing && <Tools {...props} />}
      </div>
      <div class="stage">
        <Board {...props} />
      </div>
      <div class="says">
        <div role="status">
          <p class={notice ? "notice" : "outcome"} key={`${view.turn} ${refusals}`}>
            {notice || parts.status(view, say)}
          </p>
          {!notice && <p class="unseen">{playing && view.last && parts.spoken?.(view, say)}</p>}
          {view.clue && <p class="clue">{playing ? say.clue(view.clue) : view.clue}</p>}
        </div>
        {playing && !view.clue && Legend && <Legend say={say} />}
      </div>
      <div class="controls">{playing ? <Controls {...props} /> : <Result {...props} />}</div>
    </div>
  );
}
