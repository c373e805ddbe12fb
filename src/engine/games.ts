import { anagram } from "./anagram.ts";
import type { Game } from "./game.ts";
import { hangman } from "./hangman.ts";
import type { State } from "./types.ts";
import { wordguess } from "./wordguess.ts";

/** The registry. Each front has a table keyed by these names, which the compiler keeps complete. */
const GAMES = { wordguess, hangman, anagram };

export type GameName = keyof typeof GAMES;
export type ViewOf<Name extends GameName> = ReturnType<(typeof GAMES)[Name]["view"]>;
export type View = ViewOf<GameName>;

export const GAME_NAMES = Object.keys(GAMES) as [GameName, ...GameName[]];

export function isGameName(name: string): name is GameName {
  return Object.hasOwn(GAMES, name);
}

export function gameNamed(name: GameName): Game<GameName> {
  return GAMES[name];
}

export function viewOf(name: GameName, state: State): View {
  return gameNamed(name).view(state) as View;
}
