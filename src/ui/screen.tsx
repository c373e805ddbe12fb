import type { JSX } from "preact";
import type { GameView } from "../dealing/records.ts";
import { placeInLap } from "../engine/run.ts";
import { titleIn } from "../languages/wording.ts";
import type { BoardParts, BoardProps, BoardText } from "./board.ts";
import { Clue, Icon, MoveForm, withPart } from "./controls.tsx";
import { Speaker } from "./speech.tsx";

/** Past this many places, and again past twice as many, tiles are made smaller so that their lines fit the screen. */
const LONG_PHRASE = 11;

const HINT_ICON = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4";
const GIVE_UP_ICON = "M6 21V4h13l-3 4 3 5H6";

/** What a game's page is made from. It is plain data, which the server sends to the page's script. */
export interface ScreenData extends Omit<BoardProps, "say"> {
  view: GameView;
  /** Says where the word is from: a date, a topic, a friend. */
  source: string;
  /** In a run that has an end, the sentence that says how far it has come. */
  counts?: "wordOf" | "puzzleOf";
  lowerCase?: boolean;
  notice?: string;
  /** Counts refusals, so that the same one twice is announced, and shaken, twice. */
  refusals?: number;
}

/** What takes the controls' place once the game is over. */
export interface ScreenEnding {
  content: JSX.Element;
  /** It has much to tell, so on a phone comes before the board. */
  leads: boolean;
}

export interface ScreenProps extends ScreenData {
  say: BoardText;
  parts: BoardParts;
  ending?: ScreenEnding;
  /** The ending could not be fetched at the first try. */
  late?: boolean;
}

function Tools(props: BoardProps): JSX.Element {
  const { say } = props;
  return (
    <MoveForm {...props} name="tools">
      <button type="submit" class="tool" name="type" value="hint">
        <Icon path={HINT_ICON} />
        {say.hint}
      </button>
      <details>
        <summary class="tool">
          <Icon path={GIVE_UP_ICON} />
          {say.giveUp}
        </summary>
        <button type="submit" class="button primary" name="type" value="give-up">
          {say.showWord}
        </button>
      </details>
    </MoveForm>
  );
}

export function Screen({ lowerCase, ...given }: ScreenProps): JSX.Element {
  const props = { ...given, view: { ...given.view, lowerCase } };
  const { view, say, parts, source, counts, notice, refusals = 0, ending, late } = props;
  const { Board, Controls, Legend } = parts;
  const { game, status, tally, clue, emoji } = view;
  const playing = status === "playing";
  const places = parts.places?.(view) ?? 0;
  const classes = [
    `screen ${game} ${status}`,
    places > LONG_PHRASE && "long",
    places > 2 * LONG_PHRASE && "longer",
    lowerCase && "lower-case",
    notice && refusals && `shake${refusals % 2}`,
    ending && "ended",
    ending?.leads && "leads",
  ];
  return (
    <div class={classes.filter(Boolean).join(" ")}>
      <div class="about">
        <hgroup>
          <h1>{titleIn(say, view.settings.daily)}</h1>
          <p>
            <bdi>{source}</bdi>
            {counts && tally && <b>{say[counts](placeInLap(tally, status), tally.total)}</b>}
          </p>
        </hgroup>
        {playing && <Tools {...props} />}
      </div>
      <div class="stage" dir={view.direction}>
        <Board {...props} />
      </div>
      <div class="panel">
        <div class="says">
          <div role="status">
            {ending && status === "won" && (
              <b class="cheer" aria-hidden="true">
                {say.wellDone}
              </b>
            )}
            <p class={notice ? "notice" : "outcome"} key={`${view.turn} ${refusals}`}>
              {notice || parts.status(view, say)}
            </p>
            {!notice && <p class="unseen">{playing && view.last && parts.spoken?.(view, say)}</p>}
            {late && !ending && <p class="notice">{say.waiting}</p>}
            {playing && (clue || emoji) && !parts.showsClue && (
              <p class="clue">
                {emoji && <span class="drawn">{emoji}</span>}
                {clue && [
                  <span>{withPart(say.clue, <Clue cluesIn={props.cluesIn}>{clue}</Clue>)}</span>,
                  <Speaker {...props} clue={clue} />,
                ]}
              </p>
            )}
          </div>
          {playing && !clue && Legend && <Legend say={say} lowerCase={lowerCase} />}
        </div>
        {ending?.content ?? (
          <div class="controls">
            <Controls {...props} />
          </div>
        )}
      </div>
    </div>
  );
}
