class OutOfTime extends Error {}

/** What `work` returns, or nothing if it is still calling `check` after `ms`. */
export function withinBudget<T>(ms: number, work: (check: () => void) => T): T | undefined {
  const deadline = performance.now() + ms;
  try {
    return work(() => {
      if (performance.now() > deadline) throw new OutOfTime();
    });
  } catch (error) {
    if (error instanceof OutOfTime) return undefined;
    throw error;
  }
}

/** Deals out a budget turn by turn. Each gets half of what is left, as early turns are the hard ones. */
export function halves(ms: number): () => number {
  const deadline = performance.now() + ms;
  return () => (deadline - performance.now()) / 2;
}
