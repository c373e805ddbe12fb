import type { JSX } from "preact";
import { isLetter } from "../engine/alphabet.ts";
import type { GameName, View, ViewOf } from "../games/rules.ts";
import { AnagramBoard, AnagramControls } from "./anagram.tsx";
import type { BoardProps } from "./board.ts";
import { HangmanBoard, HangmanControls } from "./hangman.tsx";
import { WordGuessBoard, WordGuessControls, WordGuessLegend } from "./wordguess.tsx";

interface GameParts<V extends View> {
  Board(props: BoardProps<V>): JSX.Element;
  /** Shown while the game is under way. */
  Controls(props: BoardProps<V>): JSX.Element;
  Legend?(): JSX.Element;
  /** How many letters are typed before Enter. Without it, each letter is a guess. */
  draftLength?(view: V): number;
}

const PARTS: { [Name in GameName]: GameParts<ViewOf<Name>> } = {
  hangman: { Board: HangmanBoard, Controls: HangmanControls },
  wordguess: {
    Board: WordGuessBoard,
    Controls: WordGuessControls,
    Legend: WordGuessLegend,
    draftLength: ({ length }) => length,
  },
  anagram: {
    Board: AnagramBoard,
    Controls: AnagramControls,
    draftLength: ({ letters }) => letters.filter(isLetter).length,
  },
};

export function partsOf(game: GameName): GameParts<View> {
  return PARTS[game];
}
