import type { JSX } from "preact";
import { lettersOf } from "../../engine/alphabet.ts";
import type { BoardParts, BoardProps } from "../../ui/board.ts";
import { fillPattern, TileRows } from "../../ui/tiles.tsx";
import { narrator } from "./narrator.ts";
import { Rack, RackControls } from "./rack.tsx";
import { draftLength, givenLetters, solutionOf, withSharpS } from "./rules.ts";

function Solution({ view }: BoardProps<"anagram">): JSX.Element {
  const { alphabet, pattern, status } = view;
  const won = status === "won";
  const word = solutionOf(view);
  const letters = lettersOf(word, alphabet);
  const slots = fillPattern(
    pattern,
    letters,
    view,
    true,
    letters.map(() => (won ? "c" : "missed")),
  );
  return (
    <div class="words latest" role="img" aria-label={word}>
      <TileRows places={pattern} tile={(place) => slots[place] as JSX.Element} />
    </div>
  );
}

function Board(props: BoardProps<"anagram">): JSX.Element {
  return props.view.answer ? <Solution {...props} /> : <Rack {...props} />;
}

export const board: BoardParts<"anagram"> = {
  ...narrator,
  Board,
  Controls: RackControls,
  draftLength,
  givenLetters,
  respelt: withSharpS,
  places: ({ pattern }) => pattern.length,
};
