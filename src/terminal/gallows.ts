import type { HangmanView } from "../games/hangman/rules.ts";
import { partsDrawn } from "../games/hangman/rules.ts";

const PICTURE = ["  +---+  ", "  |   |  ", "  |   O  ", "  |  /|\\ ", "  |  / \\ ", "=====    "];
/** Which of the ten parts each character above belongs to. The ground is always there. */
const PARTS = ["  11112  ", "  0   3  ", "  0   4  ", "  0  657 ", "  0  8 9 ", "         "];
const WIN = ["         ", " *  .  * ", "   \\O/   ", " .  |  . ", "   / \\   ", "========="];

export function gallows(view: HangmanView): string[] {
  if (view.status === "won") return WIN;
  const drawn = partsDrawn(view);
  return PICTURE.map((line, row) =>
    [...line]
      .map((character, column) => (Number(PARTS[row]?.[column]?.trim() || -1) < drawn ? character : " "))
      .join(""),
  );
}
