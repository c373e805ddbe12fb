const PATIENCE_MS = 500;

/** For something that a page is better with, but must neither wait long for nor fail without. */
export function asCourtesy<T>(work: Promise<T>, patienceMs = PATIENCE_MS): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, patienceMs, undefined);
    work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}
