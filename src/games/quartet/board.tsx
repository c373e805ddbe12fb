import type { JSX } from "preact";
import { lettersOf } from "../../engine/alphabet.ts";
import type { Mark } from "../../engine/marks.ts";
import { type BoardParts, type BoardProps, draftText } from "../../ui/board.ts";
import { Clue, GuessForm, Keyboard, type KeyLook } from "../../ui/controls.tsx";
import { Speaker } from "../../ui/speech.tsx";
import { fillPattern } from "../../ui/tiles.tsx";
import { rowText } from "../wordguess/narrator.ts";
import { narrator } from "./narrator.ts";
import { MAX_GUESSES, WORD_LENGTH } from "./rules.ts";

function Board(props: BoardProps<"quartet">): JSX.Element {
  const { view, say, draft, live, cluesIn } = props;
  const { language, alphabet, boards, status, last, guessesLeft } = view;
  const typed = lettersOf(live ? draft : "", alphabet);
  const latest = last?.type === "guess" ? MAX_GUESSES - guessesLeft - 1 : -1;
  return (
    <div class="boards">
      {boards.map(({ rows, solved, pattern, clue }, index) => (
        <section class={solved ? "solved" : undefined} aria-label={(solved ? say.solvedBoard : say.board)(index + 1)}>
          {rows.map((row, turn) => (
            <div class={turn === latest ? "row latest" : "row"} role="img" aria-label={rowText(say, row, view)}>
              {fillPattern(pattern, lettersOf(row.word, alphabet), view, false, row.marks)}
            </div>
          ))}
          {!solved && status === "playing" && (
            <div class="row current" role="img" aria-label={draftText(say, pattern, typed, language)}>
              {fillPattern(pattern, typed, view, true)}
            </div>
          )}
          {clue && (
            <p class="clue">
              <Clue cluesIn={cluesIn}>{clue}</Clue>
              <Speaker {...props} clue={clue} />
            </p>
          )}
        </section>
      ))}
    </div>
  );
}

/** A key has a mark for each board that is open, and is ruled out once all of them have ruled it out. */
function keyLook({ view, say }: BoardProps<"quartet">, letter: string): KeyLook {
  const marks = view.boards.map(({ solved, keyboard }): Mark | undefined => (solved ? undefined : keyboard[letter]));
  if (!marks.some(Boolean)) return {};
  if (marks.every((mark) => !mark || mark === "w")) return { mark: "w", name: say.marks.w };
  return {
    name: marks.flatMap((mark, index) => (mark ? say.markOn(say.marks[mark], index + 1) : [])).join(", "),
    detail: (
      <span class="pips">
        {marks.map((mark) => (
          <i class={mark} />
        ))}
      </span>
    ),
  };
}

function Controls(props: BoardProps<"quartet">): JSX.Element {
  return (
    <>
      <GuessForm {...props} label={props.say.guessField} ontoBoard />
      <Keyboard {...props} look={(letter) => keyLook(props, letter)} />
    </>
  );
}

export const board: BoardParts<"quartet"> = {
  ...narrator,
  Board,
  Controls,
  draftLength: () => WORD_LENGTH,
};
