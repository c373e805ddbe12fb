import { characters } from "../../engine/alphabet.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { type Live, spaced, type TerminalParts } from "../../terminal/game-parts.ts";
import { type Paint, padded } from "../../terminal/style.ts";
import { filledPlaces, looseLines, rackParts, triedLines } from "../anagram/terminal-rack.ts";
import { narrator } from "./narrator.ts";
import { type LadderView, LIVES, RUNGS } from "./rules.ts";

const RUNG_WIDTH = 2 * Math.max(...RUNGS) - 1;

function rungLine(view: LadderView, index: number, say: Catalogue, paint: Paint, live?: Live): string {
  const { alphabet, solved, answers, rung, pattern } = view;
  const rails = (places: string): string => `|  ${padded(places, RUNG_WIDTH)}  |`;
  const word = solved[index] ?? answers?.[index];
  if (word !== undefined) {
    const letters = spaced(characters(word, alphabet), view);
    return solved[index] ? `${rails(paint("good", letters))}  ${say.games.ladder.terminal.climbed}` : rails(letters);
  }
  if (index !== rung) return rails(paint("dim", spaced(Array(RUNGS[index]).fill("."), view)));
  const places = spaced(filledPlaces(pattern, live?.draft ?? [], live?.caret), view);
  return `${rails(paint("bold", places))}  ${say.games.ladder.board.rungOf(rung + 1, RUNGS.length)}`;
}

export const terminal: TerminalParts<"ladder"> = {
  ...narrator,
  ...rackParts,

  lines(view, say, paint, live) {
    // It is climbed, so the first rung is at the bottom.
    const rungs = RUNGS.map((_, index) => rungLine(view, index, say, paint, live)).reverse();
    if (view.status !== "playing") return rungs;
    return [
      ...rungs,
      "",
      ...looseLines(view, paint, live).map((line) => `   ${line}`),
      "",
      say.games.ladder.terminal.lives(view.livesLeft, LIVES),
      ...triedLines(view, say).slice(1),
    ];
  },
};
