import { type Random, randomBelow } from "./random.ts";
import { isRefusal, type Refusal, type State, type Status } from "./types.ts";

export interface Tally {
  solved: number;
  failed: number;
  /** How many words the run has. */
  total: number;
}

export function tallyAfter(before: Tally, status: Status): Tally {
  return {
    solved: before.solved + Number(status === "won"),
    failed: before.failed + Number(status === "lost"),
    total: before.total,
  };
}

export interface Deck<Card> {
  cards: readonly Card[];
  /** The card's word, as its puzzle would hold it. */
  wordOf(card: Card): string;
  deal(card: Card): State | Refusal;
}

/**
 * Deals a word that is not among `played`, the run's words so far with the newest last.
 * When they are used up a new lap begins, and not with the word that ended the last.
 */
export function dealNext<Card>(
  deck: Deck<Card>,
  played: readonly string[],
  random: Random,
): { state: State; newLap: boolean } | Refusal {
  function dealExcept(words: readonly string[]): State | undefined {
    const used = new Set(words);
    // A shuffle that stops at the first good card, and notes its swaps instead of copying the deck.
    const swapped = new Map<number, number>();
    for (let left = deck.cards.length; left > 0; left--) {
      const pick = randomBelow(left, random);
      const card = deck.cards[swapped.get(pick) ?? pick] as Card;
      swapped.set(pick, swapped.get(left - 1) ?? left - 1);
      const state = used.has(deck.wordOf(card)) ? undefined : deck.deal(card);
      if (state && !isRefusal(state)) return state;
    }
    return undefined;
  }

  const unplayed = dealExcept(played);
  if (unplayed) return { state: unplayed, newLap: false };
  const again = dealExcept(played.slice(-1)) ?? dealExcept([]);
  return again ? { state: again, newLap: true } : { refused: "no-playable-word" };
}
