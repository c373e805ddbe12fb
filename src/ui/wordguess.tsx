import type { JSX } from "preact";
import { lettersOf } from "../engine/alphabet.ts";
import { MAX_GUESSES, type WordGuessView } from "../games/wordguess/rules.ts";
import { draftText, MARK_NAMES, rowText } from "../messages/play.ts";
import type { BoardProps } from "./board.ts";
import { GuessForm, Keyboard } from "./controls.tsx";
import { fillPattern, Legend } from "./tiles.tsx";

export function WordGuessBoard({ view, draft, live }: BoardProps<WordGuessView>): JSX.Element {
  const { language, rows, pattern, status } = view;
  const current = status === "playing" ? rows.length : -1;
  return (
    <ol class="grid" aria-label="Guesses">
      {Array.from({ length: MAX_GUESSES }, (_, index) => {
        const row = rows[index];
        const active = index === current;
        const letters = lettersOf(row?.word ?? (active && live ? draft : ""), language);
        const tiles = fillPattern(pattern, letters, language, current >= 0 && !row, row?.marks);
        const label = row ? rowText(row, language) : active ? draftText(pattern, letters, language) : "Empty";
        const latest = row && index === rows.length - 1 && view.last?.type === "guess";
        return (
          <li>
            <div class={`row${active ? " current" : ""}${latest ? " latest" : ""}`} role="img" aria-label={label}>
              {tiles}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

export function WordGuessControls(props: BoardProps<WordGuessView>): JSX.Element {
  const { view } = props;
  return (
    <>
      <GuessForm {...props} label={`Your ${view.length}-letter guess`} ontoBoard />
      <Keyboard {...props} marks={view.keyboard} markNames={MARK_NAMES} />
    </>
  );
}

export function WordGuessLegend(): JSX.Element {
  return <Legend letter="a" names={Object.entries(MARK_NAMES)} />;
}
