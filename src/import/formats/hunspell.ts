import { sampleOf, share, type Table, textOf } from "../table.ts";
import { linesOf } from "./lines.ts";

/** A count comes first, and then words with flags such as `/MS`. */
export function isHunspell(start: string, filename = ""): boolean {
  const [count = "", ...words] = sampleOf(linesOf(start)).map(textOf);
  if (!/^\d+\s*(#.*)?$/.test(count)) return false;
  return /\.dic$/i.test(filename) || share(words, (word) => /^[^\s/]+\/\S+(\s|$)/.test(word)) > 0.1;
}

export const isAffixFile = (start: string): boolean => /^SET (UTF-8|ISO8859-\d+|KOI8-.|microsoft-\w+)\s*$/m.test(start);

/** A setting of an .aff file: `SET` is the dictionary's encoding, and `LANG` its language. */
export function settingIn(affix: string, name: "SET" | "LANG"): string | undefined {
  return new RegExp(`^${name}[ \\t]+(\\S{1,40})`, "m").exec(affix)?.[1];
}

export function hunspellTable(text: string, affix = ""): Table {
  return {
    *rows() {
      const lines = linesOf(text);
      lines.next();
      for (const row of lines) {
        const [entry = ""] = row.cells;
        const [stem = ""] = entry.split(/(?<!\\)\/|\t| [a-z]{2}:/, 1);
        const isComment = /^[\s#/]/.test(entry);
        yield isComment ? { ...row, kind: "comment" } : { ...row, cells: [stem.replaceAll("\\/", "/")] };
      }
    },
    languages: [settingIn(affix, "LANG")],
    verbatim: true,
  };
}
