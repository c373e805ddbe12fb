import type { JSX } from "preact";
import { lettersOf } from "../../engine/alphabet.ts";
import { type BoardParts, type BoardProps, draftText } from "../../ui/board.ts";
import { GuessForm, Keyboard, looksOf } from "../../ui/controls.tsx";
import { fillPattern, Legend } from "../../ui/tiles.tsx";
import { narrator, rowText } from "./narrator.ts";
import { MAX_GUESSES } from "./rules.ts";

function Board({ view, say, draft, live }: BoardProps<"wordguess">): JSX.Element {
  const { language, alphabet, rows, pattern, status } = view;
  const current = status === "playing" ? rows.length : -1;
  return (
    <ol class="grid" data-places={pattern.length} aria-label={say.grid}>
      {Array.from({ length: MAX_GUESSES }, (_, index) => {
        const row = rows[index];
        const active = index === current;
        const letters = lettersOf(row?.word ?? (active && live ? draft : ""), alphabet);
        const tiles = fillPattern(pattern, letters, view, current >= 0 && !row, row?.marks);
        const label = row
          ? rowText(say, row, view)
          : active
            ? draftText(say, pattern, letters, language)
            : say.emptyRow;
        const latest = row && index === rows.length - 1 && view.last?.type === "guess";
        return (
          <li class={row ? undefined : "unused"}>
            <div class={`row${active ? " current" : ""}${latest ? " latest" : ""}`} role="img" aria-label={label}>
              {tiles}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function Controls(props: BoardProps<"wordguess">): JSX.Element {
  const { view, say } = props;
  return (
    <>
      <GuessForm {...props} label={say.guessField(view.length)} ontoBoard />
      <Keyboard {...props} look={looksOf(view.keyboard, say.marks)} />
    </>
  );
}

export const board: BoardParts<"wordguess"> = {
  ...narrator,
  Board,
  Controls,
  Legend: ({ say, lowerCase }) => <Legend letter="a" lowerCase={lowerCase} names={Object.entries(say.marks)} />,
  draftLength: ({ length }) => length,
  places: ({ pattern }) => pattern.length,
};
