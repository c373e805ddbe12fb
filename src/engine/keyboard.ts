import { lettersFrom } from "./keys.ts";
import { layoutOf } from "./layouts.ts";
import { keyOf, keysOf } from "./letters.ts";

const ROW_LENGTH = 10;
const MAX_EXTRA_KEYS = 90;
/** A list this short would give its words away through its keys. */
const FEW_WORDS = 3;

/** The keys that `words` need beyond their language's layout. */
export function extraKeysFor(words: readonly string[], language: string): string[] {
  const needed = new Set<string>();
  for (const word of words) for (const key of keysOf(word, language)) needed.add(key);
  const layout = layoutOf(language)?.join("") ?? "";
  const offLayout = (key: string): boolean => !layout.includes(key);
  let extra = [...needed].filter(offLayout);
  if (words.length <= FEW_WORDS) {
    // Nothing can stand beside a syllable to hide it.
    if (extra.some((key) => [...key].length > 1)) return [];
    const padded = extra.flatMap((key) => [key, ...neighbours(key, language)]);
    extra = [...new Set(padded)].filter(offLayout);
  }
  // Beyond this the script is not an alphabet, and players type with their own keyboard.
  return extra.length > MAX_EXTRA_KEYS ? [] : extra.sort();
}

/** Letters that stand near `key` in Unicode, and so belong to the same alphabet. */
function neighbours(key: string, language: string): string[] {
  return lettersFrom((key.codePointAt(0) ?? 0) & ~31, 32).map((letter) => keyOf(letter, language));
}

export function keyboardRows(language: string, extraKeys: readonly string[] = []): string[][] {
  const rows = (layoutOf(language) ?? []).map((row) => row.split(""));
  const last = rows.at(-1);
  if (last && last.length + extraKeys.length <= ROW_LENGTH) {
    last.push(...extraKeys);
    return rows;
  }
  const perRow = Math.ceil(extraKeys.length / Math.ceil(extraKeys.length / ROW_LENGTH));
  for (let at = 0; at < extraKeys.length; at += perRow) rows.push(extraKeys.slice(at, at + perRow));
  return rows;
}
