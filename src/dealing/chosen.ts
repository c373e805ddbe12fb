import { Problem } from "../codes.ts";
import { alphabetFor } from "../engine/alphabets.ts";
import { type Entry, type State, writtenFor } from "../engine/game.ts";
import { extraKeysFor } from "../engine/keyboards.ts";
import { faultIn, tidy } from "../engine/lists.ts";
import type { AnyGame, GameOptions } from "../games/rules.ts";
import { type Dealer, dealEntries } from "./stock.ts";

// A word that one person types for others to play.

export function chosenWord(typed: string): string {
  const word = tidy(typed);
  const fault = faultIn(word);
  if (fault?.code === "too-long") throw new Problem({ code: "no-playable-word/too-long", most: fault.most });
  if (fault) throw new Problem({ code: "no-playable-word/no-letters" });
  return word;
}

export function dealChosen(
  dealer: Dealer,
  game: AnyGame,
  entry: Entry,
  setup: GameOptions & { language: string },
): State {
  if (game.needsClue?.(setup) && !entry.clue) throw new Problem({ code: "no-playable-word/no-clues" });
  const extraKeys = extraKeysFor([entry.word], alphabetFor(writtenFor(game, setup)));
  return dealEntries(dealer, game, { ...setup, entries: [entry], extraKeys });
}
