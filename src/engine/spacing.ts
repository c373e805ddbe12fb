import { addDays } from "./daily.ts";

// When a word that was not known comes back: less often each time that it is known.

/** In weeks: after the miss, and after each time that it is known. Then it is let go. */
const GAPS = [1, 2, 4, 8];

interface Verdict {
  word: string;
  known: boolean;
  /** Its Monday. */
  week: string;
}

/** The latest miss of each word that is due in a week, the longest overdue first. `history` is in the order played. */
export function missesDue<V extends Verdict>(history: readonly V[], week: string): V[] {
  const waiting = new Map<string, { miss: V; times: number; since: string }>();
  for (const asked of history) {
    const before = waiting.get(asked.word);
    if (!asked.known) waiting.set(asked.word, { miss: asked, times: 0, since: asked.week });
    // To know it again in the same week shows little.
    else if (before && asked.week > before.since)
      waiting.set(asked.word, { miss: before.miss, times: before.times + 1, since: asked.week });
  }
  return [...waiting.values()]
    .flatMap(({ miss, times, since }) => {
      const gap = GAPS[times];
      return gap ? { miss, due: addDays(since, 7 * gap) } : [];
    })
    .filter(({ due }) => due <= week)
    .sort((a, b) => a.due.localeCompare(b.due))
    .map(({ miss }) => miss);
}
