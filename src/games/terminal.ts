import type { TerminalParts } from "../terminal/game-parts.ts";
import { terminal as anagram } from "./anagram/terminal.ts";
import { terminal as hangman } from "./hangman/terminal.ts";
import { terminal as ladder } from "./ladder/terminal.ts";
import { terminal as quartet } from "./quartet/terminal.ts";
import type { GameName } from "./rules.ts";
import { terminal as spell } from "./spell/terminal.ts";
import { terminal as wordguess } from "./wordguess/terminal.ts";

const TERMINALS: { [Name in GameName]: TerminalParts<Name> } = { wordguess, hangman, anagram, quartet, ladder, spell };

export function terminalOf(game: GameName): TerminalParts {
  return TERMINALS[game];
}
