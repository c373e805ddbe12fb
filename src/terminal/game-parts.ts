import { type Command, InvalidArgumentError, type Option } from "commander";
import { capitals, characters } from "../engine/alphabet.ts";
import type { Mark } from "../engine/marks.ts";
import type { GameName, Settings, View, ViewOf } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import type { Narrator } from "../ui/board.ts";
import { type Paint, wrap } from "./style.ts";

/** What a real terminal adds to a board. */
export interface Live {
  /** The letters of the guess that is being typed, from the word's first on. */
  draft: readonly string[];
  /** How often the player has asked for another order of the letters. */
  shuffles: number;
  /** To put before the next place to be typed in. It takes no room. */
  caret: string;
  /** A line is being typed below the board. */
  typing?: boolean;
}

/** A game as the command line has it. */
export interface TerminalParts<Name extends GameName = GameName> extends Narrator<Name> {
  /** Without `live` they go to a pipe, and a released game's must stay as they are. */
  lines(view: ViewOf<Name>, say: Catalogue, paint: Paint, live?: Live): string[];
  /** How many letters a whole guess has, unless it is free text. */
  wordLength?(view: ViewOf<Name>): number;
  /** Each key press is a guess, and a whole word goes behind the Solve key. Otherwise a guess is typed into the board. */
  letterByLetter?: true;
  /** A guess is a line of any text, typed below the board. */
  freeText?: true;
  /** Where typed letters go, if hints have filled some places. */
  place?(view: ViewOf<Name>, typed: readonly string[]): string[];
  canShuffle?(view: ViewOf<Name>): boolean;
  /** What to say before the first move, if not what a page says. */
  opening?(say: Catalogue): string;
  /** A flag of `wordnook play` for each of its options. */
  flags?(): Option[];
  /** Its settings in a few words, for the line above the board. */
  about?(settings: Settings, say: Catalogue): string | undefined;
  /** What to tell a player whose game was begun earlier, with other settings than they have now asked for. */
  keeps?(asked: Settings, settings: Settings, say: Catalogue): string | undefined;
  /** Adds its part of `wordnook solve`, through `solver`. */
  addSolver?(solver: (description: string) => Command): void;
}

export const GAP = "     ";
export const MARKS: readonly Mark[] = ["c", "m", "w"];
const BRACKETS: Record<Mark, string> = { c: "[]", m: "()", w: "  " };

/** What laying out a board's letters needs of its view. */
export type Lettered = Pick<View, "language" | "alphabet" | "direction">;

/** A row's cells from left to right. The mark after each keeps a terminal that reorders text from turning them back. */
export function inDirection(cells: string[], { direction }: Lettered): string[] {
  return direction ? cells.toReversed().map((cell) => `${cell}\u200e`) : cells;
}

export function spaced(places: readonly (string | null)[], view: Lettered): string {
  return inDirection(
    places.map((place) => capitals(place ?? "_", view.language)),
    view,
  ).join(" ");
}

/** Like `spaced`, but a phrase is broken between its words to fit beside `margin` other columns. */
export function spacedLines(places: readonly (string | null)[], view: Lettered, margin = 0): string[] {
  const inOrder = spaced(places, { ...view, direction: undefined });
  const unbroken = inOrder.replaceAll("   ", "\t").replaceAll(" ", "\0").replaceAll("\t", "   ");
  return wrap(unbroken, margin).map((line) => inDirection(line.trimEnd().split(/[\0 ]/), view).join(" "));
}

export function markedLetter(letter: string, mark: Mark, language: string, paint: Paint): string {
  return paint(mark, BRACKETS[mark][0] + capitals(letter, language) + BRACKETS[mark][1]);
}

export function markedCells({ word, marks }: { word: string; marks: string }, view: Lettered, paint: Paint): string[] {
  const letters = characters(word, view.alphabet);
  return inDirection(
    letters.map((letter, place) => markedLetter(letter, marks[place] as Mark, view.language, paint)),
    view,
  );
}

/** The row of a grid that is being typed into. `side` stands where a marked letter has its brackets. */
export function draftCells(length: number, view: Lettered, paint: Paint, live?: Live, side = " "): string[] {
  const { draft = [], caret = "" } = live ?? {};
  const cells = Array.from({ length }, (_, place) => {
    const letter = paint("bold", capitals(draft[place] ?? "_", view.language));
    return side + (place === draft.length ? caret : "") + letter + side;
  });
  return inDirection(cells, view);
}

/** A letter that is known not to be in the word leaves the keyboard. */
export function keyboardLines(
  { keys, language, direction }: View,
  marks: Record<string, Mark>,
  paint: Paint,
): string[] {
  const key = (letter: string): string => {
    const mark = marks[letter];
    return mark ? markedLetter(mark === "w" ? "." : letter, mark, language, paint) : ` ${capitals(letter, language)} `;
  };
  return keys.map((row, index) => " ".repeat(index) + row.map(key).join(direction ? "\u200e" : ""));
}

export function beside(left: string[], width: number, right: string[]): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    `${left[row] ?? " ".repeat(width)}${GAP}${right[row] ?? ""}`.trimEnd(),
  );
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}
