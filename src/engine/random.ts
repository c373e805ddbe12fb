/** A source of numbers in [0, 1), like `Math.random`. */
export type Random = () => number;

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
