import { Problem } from "../codes.ts";
import { type Entry, hasClue, isRefusal, type Setup, type State, takesOneWord } from "../engine/game.ts";
import { deckFor, spellingsIn, type WordList } from "../engine/lists.ts";
import type { Packs } from "../engine/packs.ts";
import type { Random } from "../engine/random.ts";
import { lapLength } from "../engine/run.ts";
import type { AnyGame, GameOptions, Settings } from "../games/rules.ts";
import type { Stock } from "./runs.ts";

/** What a puzzle is dealt with. */
export interface Dealer {
  packs: Packs;
  random: Random;
}

type Choices = Settings & Pick<Setup, "intendedOnly">;

/** Deals words that are already chosen. */
export function dealEntries({ packs, random }: Dealer, game: AnyGame, setup: Setup & GameOptions): State {
  const state = game.deal(setup, { ...packs.lexicon(setup.language), random });
  if (isRefusal(state)) throw new Problem({ code: "refused", refusal: state, language: setup.language });
  return state;
}

export function stockOf({ packs, random }: Dealer, game: AnyGame, list: WordList, settings: Choices): Stock<Entry> {
  return {
    deck: deckFor(packs, game, list, settings, random),
    language: list.language,
    kind: list.kind,
    spellings: () => spellingsIn(list),
  };
}

/** A stock that has the words for a puzzle. A choice that leaves too few is refused. */
export function requireStock(dealer: Dealer, game: AnyGame, list: WordList, settings: Choices): Stock<Entry> {
  const stock = stockOf(dealer, game, list, settings);
  if (lapLength(stock.deck) > 0) return stock;
  if (!takesOneWord(game)) throw new Problem({ code: "no-playable-word/unsuited", game: game.name });
  if (game.needsClue?.(settings) && !list.entries.some(hasClue))
    throw new Problem({ code: "no-playable-word/no-clues" });
  const choice = { game: game.name, level: settings.level, length: settings.length };
  throw new Problem(
    list.kind === "level"
      ? { code: "no-playable-word/in-levels", ...choice, lengths: game.builtInLengths }
      : { code: "no-playable-word/in-list", ...choice, list: { id: list.id, title: list.title } },
  );
}
