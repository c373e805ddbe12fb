import type { JSX } from "preact";
import type { GameName, ViewOf } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import type { Narrator } from "./narration.ts";

/** The sentences that a game's page has: those of every game, and its own. */
export type BoardText<Name extends GameName = GameName> = Catalogue["play"] & Catalogue["games"][Name]["board"];

export function boardText<Name extends GameName>(say: Catalogue, game: Name): BoardText<Name> {
  return { ...say.play, ...say.games[game].board };
}

export interface BoardProps<Name extends GameName = GameName> {
  view: ViewOf<Name>;
  say: BoardText<Name>;
  /** The game's own page, below which its forms are posted. */
  path: string;
  /** What is typed but not yet accepted. */
  draft: string;
  /** For a board of loose tiles: how often they have been shuffled, and the tile that each letter of the draft was tapped on. */
  order?: number;
  taps?: readonly (number | undefined)[];
  picture?: string;
  /** A script is listening, so elements with `data-key` or `data-do` work. */
  live?: boolean;
}

/** A game as a page shows it. It goes to the browser, so uses none of the game's rules. */
export interface BoardParts<Name extends GameName = GameName> extends Narrator<Name> {
  Board(props: BoardProps<Name>): JSX.Element;
  /** Shown while the game is under way. */
  Controls(props: BoardProps<Name>): JSX.Element;
  Legend?(props: { say: BoardText<Name> }): JSX.Element;
  /** The kinds of the tiles on its card. */
  emblem: readonly string[];
  /** How many letters are typed before Enter. Without it, each letter is a guess. */
  draftLength?(view: ViewOf<Name>): number;
  /** How many places its longest line has, where that may be a whole phrase. */
  places?(view: ViewOf<Name>): number;
}
