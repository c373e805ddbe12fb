import type { JSX } from "preact";
import { capitals, characters, isLetter } from "../../engine/alphabet.ts";
import { type BoardParts, type BoardProps, patternText } from "../../ui/board.ts";
import { GuessForm, Keyboard, looksOf, MoveForm, RAW_TEXT, withPart } from "../../ui/controls.tsx";
import { Tile, TileRows } from "../../ui/tiles.tsx";
import { Drawing } from "./drawing.tsx";
import { narrator } from "./narrator.ts";
import { keyMarks } from "./rules.ts";

function Board(props: BoardProps<"hangman">): JSX.Element {
  const { view, say } = props;
  const { language, pattern, misses, wrongWords, livesLeft } = view;
  const answer = characters(view.answer ?? "", language);
  function tile(place: number): JSX.Element {
    const known = pattern[place];
    const kind = known ? (isLetter(known) ? "c" : "fixed") : view.answer ? "missed" : "blank";
    return <Tile letter={known ?? answer[place]} language={language} kind={kind} />;
  }
  return (
    <>
      <Drawing {...props} />
      <div class="words" role="img" aria-label={say.word(patternText(say, pattern, language))}>
        <TileRows places={pattern} tile={tile} />
      </div>
      <p class="facts">
        <b>{say.livesLeft(livesLeft)}</b>
        <span>
          {withPart(
            say.misses,
            <span class="misses">{capitals([...misses, ...wrongWords].join(" "), language) || say.noMisses}</span>,
          )}
        </span>
      </p>
    </>
  );
}

function Controls(props: BoardProps<"hangman">): JSX.Element {
  const { view, say } = props;
  return (
    <>
      {props.live && (
        <form class="unseen">
          <input {...RAW_TEXT} class="catcher" inputmode="none" aria-label={say.letterField} />
        </form>
      )}
      <GuessForm {...props} label={say.guessField} />
      <MoveForm {...props} name="keys">
        <Keyboard {...props} look={looksOf(keyMarks(view), { c: say.inWord, w: say.marks.w })} posts />
      </MoveForm>
    </>
  );
}

export const board: BoardParts<"hangman"> = {
  ...narrator,
  Board,
  Controls,
  emblem: ["c", "c", "blank", "c", "blank"],
  places: ({ pattern }) => pattern.length,
};
