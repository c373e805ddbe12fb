import type { JSX } from "preact";
import { fold, lettersOf } from "../../engine/alphabet.ts";
import type { BoardParts, BoardProps } from "../../ui/board.ts";
import { fillPattern, TileRows } from "../../ui/tiles.tsx";
import { narrator } from "./narrator.ts";
import { Rack, RackControls } from "./rack.tsx";
import { draftLength, givenLetters, withSharpS } from "./rules.ts";

function Solution({ view }: BoardProps<"anagram">): JSX.Element {
  const { alphabet, pattern, status, last, answer = "" } = view;
  const won = status === "won";
  const word =
    won && last?.type === "guess" && fold(last.text, alphabet) !== fold(answer, alphabet) ? last.text : answer;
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
