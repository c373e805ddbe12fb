import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { promisify } from "node:util";
import { LANGUAGES } from "../src/languages/catalogue.ts";
import type { Recipe } from "../src/languages/recipe.ts";
import { EMOJI_NAMES, TOPIC_PICTURES } from "./build-emoji.ts";

/** Installing packages empties it, so their words need no part in a pack's hash. */
const CACHE = "node_modules/.cache/wordnook";
const SHARED = [
  "scripts/build-pack.ts",
  "scripts/build-emoji.ts",
  TOPIC_PICTURES,
  "src/languages/recipe.ts",
  "src/engine/alphabet.ts",
  "src/engine/alphabets.ts",
  "src/engine/keyboards.ts",
  "src/engine/pack.ts",
];

interface BuiltPack {
  folder: string;
  /** The packages that its words came from. */
  sources: string[];
}

function hashOf(language: string): string {
  const folder = `src/languages/${language}`;
  const words = readdirSync(`${folder}/words`, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".txt"),
  );
  const hash = createHash("sha256");
  for (const file of [...SHARED, `${folder}/dictionary.ts`, ...words.sort().map((name) => `${folder}/words/${name}`)])
    hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** Expanding a dictionary takes seconds, so each has a process of its own, and is kept until its sources change. */
async function providePack(language: string): Promise<BuiltPack> {
  const kept = `${CACHE}/${language}/${hashOf(language)}`;
  if (!existsSync(kept)) {
    rmSync(`${CACHE}/${language}`, { recursive: true, force: true });
    await promisify(execFile)(process.execPath, ["--import", "tsx", "scripts/build-pack.ts", language, kept]);
  }
  const folder = `dist/languages/${language}`;
  cpSync(kept, folder, { recursive: true });
  const { recipe }: { recipe: Recipe } = await import(`../src/languages/${language}/dictionary.ts`);
  return { folder, sources: [...recipe.sources, EMOJI_NAMES] };
}

export function buildWords(): Promise<BuiltPack[]> {
  return Promise.all(LANGUAGES.map(providePack));
}
