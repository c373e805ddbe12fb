/** A source of numbers in [0, 1), like `Math.random`. */
export type Random = () => number;

/** Repeatable numbers (mulberry32), the same on every machine. */
export function seededRandom(seed: number | string): Random {
  let state =
    typeof seed === "number"
      ? seed
      : [...seed].reduce((sum, sign) => Math.imul(sum ^ sign.charCodeAt(0), 0x1000193), 1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function randomBelow(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const pick = randomBelow(last + 1, random);
    [order[last], order[pick]] = [order[pick] as T, order[last] as T];
  }
  return order;
}

/** A shuffle that goes only as far as it is asked to, and notes its swaps instead of copying the items. */
export function* inRandomOrder<T>(items: readonly T[], random: Random): Generator<T> {
  const swapped = new Map<number, number>();
  for (let left = items.length; left > 0; left--) {
    const pick = randomBelow(left, random);
    yield items[swapped.get(pick) ?? pick] as T;
    swapped.set(pick, swapped.get(left - 1) ?? left - 1);
  }
}
