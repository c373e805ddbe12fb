import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fold } from "../src/engine/alphabet.ts";
import { entriesIn, INDEX_FILE, LONGEST_DICTIONARY_WORD, linesIn } from "../src/engine/pack.ts";
import { CATALOGUES } from "../src/languages/catalogue.ts";

/** What each language's `dictionary.ts` exports. */
interface Recipe {
  sources: string[];
  gather(answers: readonly string[], blocked: readonly string[]): { dictionary: string[]; blocked: string[] };
}

/** Writes a language's pack in the form that `Pack` reads, and returns the packages that its words came from. */
async function buildPack(language: string): Promise<string[]> {
  const { sources, gather }: Recipe = await import(`../src/languages/${language}/dictionary.ts`);
  const folder = `dist/languages/${language}`;
  cpSync(`src/languages/${language}/words`, folder, { recursive: true });
  const read = (file: string): string => readFileSync(`${folder}/${file}`, "utf8");
  const filesIn = (part: string): string[] =>
    readdirSync(`${folder}/${part}`)
      .sort()
      .map((name) => `${part}/${name}`);
  const foldedAndSorted = (words: string[]): string[] => [...new Set(words.map((word) => fold(word, language)))].sort();

  const answers = ["answers", "topics"]
    .flatMap(filesIn)
    .flatMap((file) => entriesIn(read(file)).map(({ word }) => word));
  const { dictionary, blocked } = gather(
    answers,
    linesIn(read("blocked.txt")).map((line) => line.trim()),
  );
  writeFileSync(`${folder}/blocked.txt`, foldedAndSorted(blocked).join("\n"));
  mkdirSync(`${folder}/dictionary`);
  const accepted = foldedAndSorted(dictionary);
  for (let length = 1; length <= LONGEST_DICTIONARY_WORD; length++) {
    writeFileSync(`${folder}/dictionary/${length}.txt`, accepted.filter((word) => word.length === length).join(""));
  }
  const files = ["blocked.txt", "names.txt", ...["answers", "topics", "daily", "dictionary"].flatMap(filesIn)];
  writeFileSync(`${folder}/${INDEX_FILE}`, files.join("\n"));
  return sources;
}

/** Builds every pack, and returns the packages that their words came from. */
export async function buildWords(): Promise<string[]> {
  return (await Promise.all(CATALOGUES.map(({ tag }) => buildPack(tag)))).flat();
}
