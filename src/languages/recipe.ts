// What a language's `dictionary.ts` is made with. Only the build runs this.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { HunspellReader } from "hunspell-reader";

const require = createRequire(import.meta.url);

/** What each language's `dictionary.ts` exports. */
export interface Recipe {
  /** The packages whose words end up in the pack, and whose licences go with it. */
  sources: string[];
  /** The most letters that its dictionary is whole for. */
  longest: number;
  /** Guesses besides the answers and `extra.txt`, in any spelling. */
  accepted(): string[] | Promise<string[]>;
  /** What to block besides `own`, which is `blocked.txt`. An answer among them is taken to be innocent. What it is given is folded. */
  offensive(given: { own: string[]; answers: string[]; dictionary: ReadonlySet<string> }): string[];
}

/** A word in lower case that can have a form of nine letters. Only an infinitive, which loses its ending, may be longer. */
const SHORT_STEM = /^(\p{Ll}{1,9}|\p{Ll}{8,10}re?)([/\s]|$)/u;
/** A rule that adds a hyphen, an apostrophe or too many letters to leave room for a stem. Expanding them all would take minutes. */
const USELESS_RULE = /^[PS]FX\s+\S+\s+\S+\s+([^\s/]*['’-]|[^\s/]{9}).*\n/gm;

/** Such as a prefix and an ending. */
const MOST_AFFIXES = 2;

/** The forms of a Hunspell dictionary's short words, without its names. */
export async function hunspellForms(name: string): Promise<string[]> {
  const source = dirname(require.resolve(name));
  const folder = mkdtempSync(join(tmpdir(), "wordnook-"));
  const rules = join(folder, "index.aff");
  writeFileSync(rules, readFileSync(join(source, "index.aff"), "utf8").replace(USELESS_RULE, ""));
  const { aff, dic } = await HunspellReader.createFromFiles(rules, join(source, "index.dic"));
  rmSync(folder, { recursive: true });

  const reader = new HunspellReader({ aff, dic: dic.filter((line) => SHORT_STEM.test(line)) });
  reader.maxDepth = MOST_AFFIXES;
  return [...reader];
}

/** The headwords of a JSON table of inflections, and every form below them. Tags, such as a gender, are in capitals. */
export function tableForms(file: string): string[] {
  const table: Record<string, unknown> = JSON.parse(readFileSync(require.resolve(file), "utf8"));
  const forms = new Set(Object.keys(table));
  const collect = (part: unknown): void => {
    if (typeof part === "string") forms.add(part);
    else if (part && typeof part === "object") Object.values(part).forEach(collect);
  };
  collect(table);
  return [...forms].filter((form) => form !== form.toUpperCase());
}

/** The single words of a public list of obscenities. */
export function naughtyWords(language: string): string[] {
  return (require(`naughty-words/${language}.json`) as string[]).filter((entry) => !entry.includes(" "));
}
