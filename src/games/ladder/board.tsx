import type { JSX } from "preact";
import { lettersOf } from "../../engine/alphabet.ts";
import type { BoardParts, BoardProps } from "../../ui/board.ts";
import { withOwnCapitals } from "../../ui/lettering.ts";
import { Lives, Tile } from "../../ui/tiles.tsx";
import { lettersPlaced, Rack, RackControls } from "../anagram/rack.tsx";
import { draftLength, givenLetters, withSharpS } from "../anagram/rules.ts";
import { narrator } from "./narrator.ts";
import { LIVES, RUNGS } from "./rules.ts";

function Rungs(props: BoardProps<"ladder">): JSX.Element {
  const { view, say } = props;
  const { solved, answers, rung, alphabet, tries, last } = view;
  const justSolved = last?.type === "guess" && (solved.length > rung || tries.length === 0) ? solved.length - 1 : -1;
  return (
    <ol class="rungs" aria-label={say.rungs}>
      {RUNGS.map((length, index) => {
        const word = solved[index] ?? answers?.[index];
        const letters = word
          ? withOwnCapitals(lettersOf(word, alphabet), view)
          : index === rung
            ? lettersPlaced(props)
            : [];
        const kind = solved[index] ? "c" : word ? "missed" : "empty";
        return (
          <li aria-current={index === rung ? "step" : undefined}>
            <span
              class={index === justSolved ? "row latest" : "row"}
              role="img"
              aria-label={word ?? say.rungOf(index + 1, RUNGS.length)}
            >
              {Array.from({ length }, (_, place) => (
                <Tile letter={letters[place]} lettering={view} kind={kind} />
              ))}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

function Board(props: BoardProps<"ladder">): JSX.Element {
  const { livesLeft, status } = props.view;
  return (
    <>
      <Rungs {...props} />
      <Lives left={livesLeft} lives={LIVES} label={props.say.livesLeft(livesLeft)} />
      {status === "playing" && <Rack {...props} />}
    </>
  );
}

export const board: BoardParts<"ladder"> = {
  ...narrator,
  Board,
  Controls: RackControls,
  draftLength,
  givenLetters,
  respelt: withSharpS,
};
