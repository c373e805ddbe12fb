import type { Line } from "./types.ts";

/** How many lines or rows are looked at to see a list's shape. */
const SAMPLE_SIZE = 200;

/** Makes every line end in LF or CR LF. Most text does already, and is spared a copy. */
export function withUsualEndings(text: string): string {
  if (!/\r(?!\n)|[\u0085\u2028\u2029]/.test(text)) return text;
  // Splitting a huge text at once would need many times its size.
  const parts: string[] = [];
  for (let at = 0, end = 0; at < text.length; at = end) {
    end = at + 65_536 + (text[at + 65_535] === "\r" && text[at + 65_536] === "\n" ? 1 : 0);
    parts.push(
      text
        .slice(at, end)
        .split(/\r\n?|[\u0085\u2028\u2029]/)
        .join("\n"),
    );
  }
  return parts.join("");
}

/** The lines that are not blank. */
export function* linesOf(text: string): Generator<Line> {
  for (let at = 0, line = 1; at < text.length; line++) {
    const found = text.indexOf("\n", at);
    const end = found < 0 ? text.length : found;
    const content = text.slice(at, text[end - 1] === "\r" ? end - 1 : end);
    if (content.trim()) yield { line, text: content };
    at = end + 1;
  }
}

export function sampleOf<T>(items: Iterable<T>, size = SAMPLE_SIZE): T[] {
  const sample: T[] = [];
  for (const item of items) if (sample.push(item) === size) break;
  return sample;
}

/** The part of `items`, from 0 to 1, that passes a test. */
export function share<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** Counts up to 20, which is enough to tell a word from a sentence. */
export const wordCount = (text: string): number => text.trim().split(/\s+/, 20).length;
export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
export const isCapitalised = (text: string): boolean => /^[¡¿]?\p{Lu}/u.test(text);
