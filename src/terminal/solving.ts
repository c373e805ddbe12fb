import { Vocabulary } from "../coach/vocabulary.ts";
import { alphabetFor } from "../engine/alphabets.ts";
import { readListFile } from "../import/file.ts";
import { plural } from "../languages/en/grammar.ts";
import { builtInPack } from "./built-in.ts";
import { wrap } from "./style.ts";

// What the games' parts of `wordnook solve` share. Like `--help`, that command is in English.

const WORDS_SHOWN = 60;

export interface SolveFlags {
  language?: string;
  json?: boolean;
  dictionary?: boolean;
}

export interface SolverWords {
  words: string[];
  language: string;
  vocabulary: Vocabulary;
}

/** A file's words or, without one, the built-in answers. A result is about the list as given, so rude words stay in. */
export async function loadWords(path: string | undefined, options: SolveFlags): Promise<SolverWords> {
  const reading =
    path === undefined ? undefined : await readListFile(path, { language: options.language, keepOffensive: true });
  if (reading?.skipped.length)
    console.error(`Skipped ${plural(reading.skipped.length, "line")} of ${path}. “wordnook words” shows why.`);
  const language = reading?.language ?? builtInPack(options.language).language;
  return {
    words: reading?.entries.map(({ word }) => word) ?? builtInPack(language).answers(),
    language,
    vocabulary: new Vocabulary(alphabetFor({ language })),
  };
}

export function wordsText(words: readonly string[]): string {
  const more = words.length > WORDS_SHOWN ? ` and ${words.length - WORDS_SHOWN} more` : "";
  return wrap(words.slice(0, WORDS_SHOWN).join(", ") + more).join("\n");
}

export function fitText(words: readonly string[]): string {
  return words.length > 0
    ? `${plural(words.length, "word fits", "words fit")}:\n${wordsText(words)}`
    : "No word that Wordnook can show fits.";
}

/** No filter catches every rude word in a dictionary, so its words are only counted until they are asked for. */
export function withheldText(count: number): string {
  return count > 0 ? `\n\nThe dictionary has ${count} more, which nobody has checked. --dictionary shows them.` : "";
}

export function answer({ json }: SolveFlags, result: object, text: () => string): void {
  process.stdout.write(`${json ? JSON.stringify(result) : text()}\n`);
}

/** How long a solver may think before it gives its best so far. */
export const BUDGET_MS = 5000;
