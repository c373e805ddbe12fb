import { type Game, isRefusal, type State } from "./game.ts";
import type { Random } from "./random.ts";
import { type Deck, dealLap } from "./run.ts";

// A lap in which a word comes back until it is known.

/** One deal of a word. A game that is under way, or was left, has no verdict. */
export interface Asked {
  word: string;
  known?: boolean;
}

export function isKnown(game: Game, state: State): boolean {
  return game.view(state).status === "won" && game.score(state) === game.bestScore;
}

/** The words that are still to be known, the longest waiting first, each with how many have been asked since. */
function wordsDue(history: readonly Asked[]): { word: string; since: number }[] {
  const known = new Set(history.filter((asked) => asked.known).map(({ word }) => word));
  const latest = new Map(history.map(({ word }, place) => [word, history.length - 1 - place]));
  return Array.from(latest, ([word, since]) => ({ word, since }))
    .filter(({ word }) => !known.has(word))
    .sort((a, b) => b.since - a.since);
}

/** The words that were known at once, and those that needed another go. */
export function firstVerdicts(history: readonly Asked[]): Record<"known" | "missed", string[]> {
  const missed = new Set(history.filter(({ known }) => known === false).map(({ word }) => word));
  const known = new Set(history.filter(({ word, known }) => known && !missed.has(word)).map(({ word }) => word));
  return { known: [...known], missed: [...missed] };
}

/** A word that is due comes after all the others, or after `patience` of them. Nothing, once every word is known. */
export function dealInDrill<Card>(
  deck: Deck<Card>,
  history: readonly Asked[],
  random: Random,
  patience = Number.POSITIVE_INFINITY,
): State | undefined {
  function again(waited: number): State | undefined {
    const due = wordsDue(history).filter(({ since }) => since >= waited);
    if (due.length === 0) return undefined;
    const byWord = new Map(deck.piles[0]?.cards.map((card) => [deck.wordOf(card), card]));
    // A word may have been taken out of its list since.
    const card = due.map(({ word }) => byWord.get(word)).find((each) => each !== undefined);
    const dealt = card && deck.deal([card]);
    return dealt && !isRefusal(dealt) ? dealt : undefined;
  }
  const asked = history.map(({ word }) => word);
  return again(patience) ?? dealLap(deck, asked, random).next().value ?? again(0);
}
