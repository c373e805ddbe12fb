import type { JSX } from "preact";
import { capitals, characters, isLetter } from "../engine/alphabet.ts";
import { type HangmanView, keyMarks } from "../games/hangman/rules.ts";
import { patternText, plural } from "../messages/play.ts";
import type { BoardProps } from "./board.ts";
import { GuessForm, Keyboard, MoveForm, RAW_TEXT } from "./controls.tsx";
import { Drawing } from "./drawings.tsx";
import { Tile, Words } from "./tiles.tsx";

export function HangmanBoard({ view, picture }: BoardProps<HangmanView>): JSX.Element {
  const { language, pattern, misses, wrongWords, livesLeft } = view;
  const answer = characters(view.answer ?? "", language);
  function tile(place: number): JSX.Element {
    const known = pattern[place];
    const kind = known ? (isLetter(known) ? "c" : "fixed") : view.answer ? "missed" : "blank";
    return <Tile letter={known ?? answer[place]} language={language} kind={kind} />;
  }
  return (
    <>
      <Drawing view={view} picture={picture} />
      <div class="words" role="img" aria-label={`The word: ${patternText(pattern, language)}`}>
        <Words places={pattern} tile={tile} />
      </div>
      <p class="facts">
        <b>{plural(livesLeft, "life", "lives")} left</b>
        <span>
          Misses: <span class="misses">{capitals([...misses, ...wrongWords].join(" "), language) || "none"}</span>
        </span>
      </p>
    </>
  );
}

export function HangmanControls(props: BoardProps<HangmanView>): JSX.Element {
  const { view } = props;
  return (
    <>
      {props.live && (
        <input {...RAW_TEXT} class="catcher unseen" inputmode="none" aria-label="Type a letter to guess it" />
      )}
      <GuessForm {...props} label="A letter or the whole word" />
      <MoveForm {...props} name="keys">
        <Keyboard {...props} marks={keyMarks(view)} markNames={{ c: "in the word", w: "not in the word" }} posts />
      </MoveForm>
    </>
  );
}
