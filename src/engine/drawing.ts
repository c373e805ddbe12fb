import { type HangmanBoard, MAX_LIVES } from "./hangman.ts";

export const PICTURES = ["gallows", "snowman"] as const;
export type Picture = (typeof PICTURES)[number];

/** Of a drawing's ten parts, the first four are scenery and the rest are the figure. */
const SCENERY = 4;

/** How many parts to draw. Each lost life adds at least one, and the last completes the drawing. */
export function partsDrawn({ lives, livesLeft }: Pick<HangmanBoard, "lives" | "livesLeft">): number {
  const atStart = Math.min(SCENERY, MAX_LIVES - lives);
  return atStart + Math.floor(((MAX_LIVES - atStart) * (lives - livesLeft)) / lives);
}
