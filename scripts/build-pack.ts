// Writes one language's pack, in the form that `Pack` reads: tsx scripts/build-pack.ts TAG FOLDER
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { fold } from "../src/engine/alphabet.ts";
import { alphabetFor } from "../src/engine/alphabets.ts";
import { keyboardRows } from "../src/engine/keyboards.ts";
import { entriesIn, INDEX_FILE, LONGEST_DICTIONARY_WORD, linesIn } from "../src/engine/pack.ts";
import type { Recipe } from "../src/languages/recipe.ts";
import { emojiFile } from "./build-emoji.ts";

const [language = "", target = ""] = process.argv.slice(2);
const { recipe }: { recipe: Recipe } = await import(`../src/languages/${language}/dictionary.ts`);
const alphabet = alphabetFor({ language });

// It gets its name last, so that a build which is stopped leaves no half of a pack.
const folder = `${target}.${process.pid}`;
cpSync(`src/languages/${language}/words`, folder, { recursive: true });
const read = (file: string): string =>
  existsSync(`${folder}/${file}`) ? readFileSync(`${folder}/${file}`, "utf8") : "";
const wordsIn = (file: string): string[] => linesIn(read(file)).flatMap((line) => line.trim().split(" "));
const filesIn = (part: string): string[] => readdirSync(`${folder}/${part}`).map((name) => `${part}/${name}`);

const canBeTyped = new RegExp(`^[${keyboardRows(alphabet).flat().join("")}]+$`);
const foldedWords = (words: string[]): string[] =>
  words
    .filter((word) => /^\p{L}+$/u.test(word))
    .map((word) => fold(word, alphabet))
    .filter((word) => canBeTyped.test(word));

const answers = foldedWords(
  ["answers", "topics"].flatMap(filesIn).flatMap((file) => entriesIn(read(file)).map(({ word }) => word)),
);
const accepted = [...(await recipe.accepted()), ...wordsIn("extra.txt"), ...answers];
const dictionary = new Set(foldedWords([...new Set(accepted.filter(({ length }) => length <= recipe.longest))]));

const own = foldedWords(wordsIn("blocked.txt"));
const innocent = new Set(answers);
const offensive = foldedWords(recipe.offensive({ own, answers, dictionary })).filter((word) => !innocent.has(word));
writeFileSync(`${folder}/blocked.txt`, [...new Set([...own, ...offensive])].sort().join("\n"));
rmSync(`${folder}/extra.txt`, { force: true });

writeFileSync(`${folder}/emoji.txt`, emojiFile(language));

mkdirSync(`${folder}/dictionary`);
const sorted = [...dictionary].sort();
for (let length = 1; length <= LONGEST_DICTIONARY_WORD; length++) {
  const words = length > recipe.longest ? [] : sorted.filter((word) => word.length === length);
  writeFileSync(`${folder}/dictionary/${length}.txt`, words.join(""));
}

const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".txt"));
writeFileSync(`${folder}/${INDEX_FILE}`, files.sort().join("\n").replaceAll("\\", "/"));
renameSync(folder, target);
