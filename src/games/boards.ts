import type { BoardParts } from "../ui/board.ts";
import { board as anagram } from "./anagram/board.tsx";
import { board as hangman } from "./hangman/board.tsx";
import { board as ladder } from "./ladder/board.tsx";
import { board as quartet } from "./quartet/board.tsx";
import type { GameName } from "./rules.ts";
import { board as spell } from "./spell/board.tsx";
import { board as wordguess } from "./wordguess/board.tsx";

/** For the server and the offline file. A game's own page is built with its board alone. */
const BOARDS: { [Name in GameName]: BoardParts<Name> } = { wordguess, hangman, anagram, quartet, ladder, spell };

export function boardOf(game: GameName): BoardParts {
  return BOARDS[game];
}
