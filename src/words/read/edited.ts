import type { Entry } from "../../engine/types.ts";
import type { Collector } from "./collector.ts";
import { linesOf } from "./lines.ts";

/** One `word` or `word | clue` a line. A bar inside a word is doubled. */
export function editableText(entries: readonly Entry[]): string {
  return entries.map(({ word, clue }) => word.replaceAll("|", "||") + (clue ? ` | ${clue}` : "")).join("\n");
}

export function readEditedLines(text: string, list: Collector): void {
  for (const { line, text: entry } of linesOf(text)) {
    let bar = entry.indexOf("|");
    while (bar >= 0 && entry[bar + 1] === "|") bar = entry.indexOf("|", bar + 2);
    const word = bar < 0 ? entry : entry.slice(0, bar);
    list.add(line, word.replaceAll("||", "|"), bar < 0 ? "" : entry.slice(bar + 1));
  }
}
