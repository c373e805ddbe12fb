import { Vocabulary } from "../coach/vocabulary.ts";
import { readListFile } from "../import/read.ts";
import { plural } from "../languages/en/grammar.ts";
import { PACKS } from "../languages/installed.ts";
import { wrap } from "./style.ts";

// What the games' parts of `wordnook solve` share. Like `--help`, that command is in English.

const WORDS_SHOWN = 60;

export interface SolveFlags {
  language?: string;
  json?: boolean;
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
  const language = reading?.language ?? PACKS.usual.language;
  return {
    words: reading?.entries.map(({ word }) => word) ?? PACKS.usual.answers(),
    language,
    vocabulary: new Vocabulary(language),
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

export function answer({ json }: SolveFlags, result: object, text: () => string): void {
  process.stdout.write(`${json ? JSON.stringify(result) : text()}\n`);
}
