import type { JSX } from "preact";
import { characters, isLetter } from "../../engine/alphabet.ts";
import { type BoardParts, type BoardProps, patternText } from "../../ui/board.ts";
import { GuessForm, Keyboard, looksOf, MoveForm, RAW_TEXT, withPart } from "../../ui/controls.tsx";
import { cased } from "../../ui/lettering.ts";
import { Lives, Tile, TileRows } from "../../ui/tiles.tsx";
import { Drawing } from "./drawing.tsx";
import { narrator } from "./narrator.ts";
import { keyMarks } from "./rules.ts";

function Board(props: BoardProps<"hangman">): JSX.Element {
  const { view, say } = props;
  const { language, alphabet, pattern, misses, wrongWords, lives, livesLeft } = view;
  const answer = characters(view.answer ?? "", alphabet);
  const missed = cased([...misses, ...wrongWords].join(" "), view);
  function tile(place: number): JSX.Element {
    const known = pattern[place];
    const kind = known ? (isLetter(known) ? "c" : "fixed") : view.answer ? "missed" : "empty";
    const letter = known ?? answer[place];
    return <Tile letter={letter} lettering={view.capitals?.includes(place) ? { language } : view} kind={kind} />;
  }
  return (
    <>
      <Drawing {...props} />
      <div class="words" role="img" aria-label={say.word(patternText(say, pattern, language))}>
        <TileRows places={pattern} tile={tile} />
      </div>
      <p class="facts">
        <Lives left={livesLeft} lives={lives} label={say.livesLeft(livesLeft)} />
        {missed && <span>{withPart(say.misses, <span class="misses">{missed}</span>)}</span>}
        {/* Each letter is a guess, so the only draft is what is still being composed. */}
        {props.live && props.draft && <b class="composing">{props.draft}</b>}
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
      {view.keys.length > 0 ? (
        <details class="solve" open={!props.live && props.draft ? true : undefined}>
          <summary class="button">
            <span>{say.solve}</span>
            <span>{say.backToLetters}</span>
          </summary>
          <GuessForm {...props} label={say.wordField} />
        </details>
      ) : (
        <GuessForm {...props} label={say.guessField} />
      )}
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
  places: ({ pattern }) => pattern.length,
};
