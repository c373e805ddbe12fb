import type { TerminalParts } from "../terminal/game-parts.ts";
import { terminal as anagram } from "./anagram/terminal.ts";
import { terminal as hangman } from "./hangman/terminal.ts";
import type { GameName } from "./rules.ts";
import { terminal as wordguess } from "./wordguess/terminal.ts";

const TERMINALS: { [Name in GameName]: TerminalParts<Name> } = { wordguess, hangman, anagram };

export function terminalOf(game: GameName): TerminalParts {
  return TERMINALS[game];
}
