import { isLetter } from "../engine/alphabet.ts";
import type { BoardParts } from "../ui/board.ts";
import { board as anagram } from "./anagram/board.tsx";
import { board as hangman } from "./hangman/board.tsx";
import type { View, ViewOf } from "./rules.ts";
import { board as wordguess } from "./wordguess/board.tsx";

/** The games that a class can play round one board. */
const BOARDS = { hangman, anagram, wordguess };

export type WhiteboardGame = keyof typeof BOARDS;

export const WHITEBOARD_GAMES = Object.keys(BOARDS) as [WhiteboardGame, ...WhiteboardGame[]];

export function whiteboardOf(game: WhiteboardGame): BoardParts {
  return BOARDS[game] as BoardParts;
}

/** How many of the word's letters are known to be in their places. */
export function lettersFound(view: View): number {
  const { pattern, status } = view as ViewOf<WhiteboardGame>;
  const wasMarked = (place: number): boolean => "rows" in view && view.rows.some(({ marks }) => marks[place] === "c");
  const letters = pattern.filter((known) => known === null || isLetter(known));
  return letters.filter((known, place) => known || status === "won" || wasMarked(place)).length;
}
