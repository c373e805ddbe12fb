import type { Collector } from "./collector.ts";
import { linesOf, sampleOf, share } from "./lines.ts";

/** A count comes first, and then words with flags such as `/MS`. */
export function isHunspell(text: string, filename = ""): boolean {
  const [count, ...words] = sampleOf(linesOf(text.slice(0, 50_000)));
  if (!count || !/^\d+\s*(#.*)?$/.test(count.text)) return false;
  return /\.dic$/i.test(filename) || share(words, (word) => /^[^\s/]+\/\S+(\s|$)/.test(word.text)) > 0.1;
}

export function readHunspell(text: string, list: Collector): void {
  const lines = linesOf(text);
  lines.next();
  for (const { line, text: entry } of lines) {
    if (/^[\s#/]/.test(entry)) list.skip(line, entry, "is a comment");
    else list.add(line, (entry.split(/(?<!\\)\/|\t| [a-z]{2}:/, 1)[0] ?? "").replaceAll("\\/", "/"));
  }
}
