export const EDIT_MARKS = ["right", "wrong", "extra", "missing"] as const;

/** A place in an attempt. One that is missing has no letter. */
export interface Marked {
  mark: (typeof EDIT_MARKS)[number];
  letter?: string;
}

/** Marks what was typed by its shortest edit to the word. Of edits that are as short, it takes the one that goes wrong last. */
export function markEdits(
  typed: readonly string[],
  word: readonly string[],
  same: (a: string, b: string) => boolean,
): Marked[] {
  const width = word.length + 1;
  // How many edits turn the rest of the attempt into the rest of the word, from each pair of places.
  const costs = new Uint32Array((typed.length + 1) * width);
  const cost = (t: number, w: number): number =>
    t > typed.length || w > word.length ? Number.POSITIVE_INFINITY : (costs[t * width + w] as number);
  const differs = (t: number, w: number): number => Number(!same(typed[t] ?? "", word[w] ?? ""));
  for (let t = typed.length; t >= 0; t--) {
    for (let w = word.length - Number(t === typed.length); w >= 0; w--)
      costs[t * width + w] = Math.min(cost(t + 1, w + 1) + differs(t, w), cost(t + 1, w) + 1, cost(t, w + 1) + 1);
  }

  const marks: Marked[] = [];
  for (let t = 0, w = 0; t < typed.length || w < word.length; ) {
    const pairs = cost(t, w) === cost(t + 1, w + 1) + differs(t, w);
    const mark = pairs ? (differs(t, w) ? "wrong" : "right") : cost(t, w) === cost(t + 1, w) + 1 ? "extra" : "missing";
    marks.push(mark === "missing" ? { mark } : { mark, letter: typed[t++] });
    if (mark !== "extra") w++;
  }
  return marks;
}
