import type { View } from "../games/rules.ts";

export interface BoardProps<V extends View = View> {
  view: V;
  /** The game's own page, below which its forms are posted. */
  path: string;
  /** What is typed but not yet accepted. */
  draft: string;
  /** Anagram: which of the dealt orders is shown, and the tile that each letter of the draft was tapped on. */
  order?: number;
  taps?: readonly (number | undefined)[];
  picture?: string;
  /** A script is listening, so elements with `data-key` or `data-do` work. */
  live?: boolean;
}
