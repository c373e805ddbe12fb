import { isRefusal, type State, type Status, type Unplayable } from "./game.ts";
import { inRandomOrder, type Random } from "./random.ts";

export interface Tally {
  solved: number;
  failed: number;
  /** How many puzzles a lap of the run has. */
  total: number;
}

export function tallyAfter(before: Tally, status: Status): Tally {
  return {
    solved: before.solved + Number(status === "won"),
    failed: before.failed + Number(status === "lost"),
    total: before.total,
  };
}

/** How a lap has gone. A puzzle is its words, and one that is under way is in neither list. */
export interface RunSummary {
  /** No puzzle is left to deal. */
  ended: boolean;
  solved: string[][];
  missed: string[][];
  /** The words that were found in missed puzzles. */
  found: string[];
}

/** With each word's own capitals, which `written` has by the spelling that puzzles hold. */
export function asWritten(
  { ended, solved, missed, found }: RunSummary,
  written: ReadonlyMap<string, string>,
): RunSummary {
  const each = (words: string[]): string[] => words.map((word) => written.get(word) ?? word);
  return { ended, solved: solved.map(each), missed: missed.map(each), found: each(found) };
}

export function summaryWords({ solved, missed, found }: RunSummary): Record<"solved" | "missed", string[]> {
  const known = new Set(found);
  const inMissed = missed.flat();
  return {
    solved: [...solved.flat(), ...inMissed.filter((word) => known.has(word))],
    missed: inMissed.filter((word) => !known.has(word)),
  };
}

/** Which of a lap's puzzles a game is, from 1. `tally` counts the game once it is over. */
export function placeInLap({ solved, failed, total }: Tally, status: Status): number {
  return Math.min(total, solved + failed + Number(status === "playing"));
}

/** Each puzzle takes `count` different cards from it. */
export interface Pile<Card> {
  cards: readonly Card[];
  count: number;
}

export interface Deck<Card> {
  piles: readonly Pile<Card>[];
  /** The card's word, as its puzzle would hold it. */
  wordOf(card: Card): string;
  deal(hand: Card[]): State | Unplayable;
}

export function deckOfOnly<Card>(deck: Deck<Card>, words: readonly string[]): Deck<Card> {
  const wanted = new Set(words);
  const isWanted = (card: Card): boolean => wanted.has(deck.wordOf(card));
  return { ...deck, piles: deck.piles.map(({ cards, count }) => ({ count, cards: cards.filter(isWanted) })) };
}

export function lapLength({ piles }: Deck<unknown>): number {
  return Math.min(...piles.map(({ cards, count }) => Math.floor(cards.length / count)));
}

/** So many refusals in a row end a lap. Otherwise a list of words that only seem to suit would be tried to its end. */
const MAX_REFUSALS = 12;

/** Deals puzzle after puzzle, with no word twice and none of `played`, until a pile runs out. */
export function* dealLap<Card>(
  deck: Deck<Card>,
  played: readonly string[],
  random: Random,
): Generator<State, undefined> {
  const used = new Set(played);
  function* unused(cards: readonly Card[]): Generator<Card, undefined> {
    for (const card of inRandomOrder(cards, random)) {
      const word = deck.wordOf(card);
      if (used.has(word)) continue;
      used.add(word);
      yield card;
    }
  }
  const sources = deck.piles.flatMap(({ cards, count }) => Array<Iterator<Card, undefined>>(count).fill(unused(cards)));
  const drawHand = (): (Card | undefined)[] => sources.map((source) => source.next().value);

  let hand = drawHand();
  let refusals = 0;
  while (!hand.includes(undefined) && refusals < MAX_REFUSALS) {
    const dealt = deck.deal(hand as Card[]);
    refusals = isRefusal(dealt) ? refusals + 1 : 0;
    if (isRefusal(dealt)) {
      const { entry = 0 } = dealt;
      hand[entry] = sources[entry]?.next().value;
    } else {
      yield dealt;
      hand = drawHand();
    }
  }
}

/** Begins a lap, and not with a word that ended the last, if that can be helped. */
export function dealAfresh<Card>(deck: Deck<Card>, last: readonly string[], random: Random): State | undefined {
  return dealLap(deck, last, random).next().value ?? dealLap(deck, [], random).next().value;
}
