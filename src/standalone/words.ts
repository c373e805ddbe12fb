import type { Loader } from "../engine/pack.ts";
import { Packs } from "../engine/packs.ts";
import { isKeptHere } from "./keeping.tsx";
import { excerptFile } from "./release.ts";
import { fetchText, RELEASE, SCOPE } from "./site.ts";

// The built-in words, fetched a file at a time as the rules ask for them.

const LANGUAGES = RELEASE.languages.map(([tag]) => `${tag}`) as [string, ...string[]];

const texts = new Map<string, string>();
const underWay = new Map<string, Promise<unknown>>();

/** Thrown through the rules, which cannot wait. */
class NotYetHere {
  constructor(readonly file: string) {}
}

function textOf(file: string): string {
  const text = texts.get(file);
  if (text === undefined) throw new NotYetHere(file);
  return text;
}

const load: Loader = (language, file) => textOf(`${RELEASE.words}${language}/${file}`);

/** Use it only inside `withWords`. */
export const PACKS = new Packs(LANGUAGES, load);

/** Does some work again and again, until every file that it reads has come. It must change nothing before it ends. */
export async function withWords<T>(work: () => T | Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof NotYetHere)) throw error;
      const { file } = error;
      const arrival = underWay.get(file) ?? fetchText(file).then((text) => texts.set(file, text));
      underWay.set(file, arrival);
      await arrival.finally(() => underWay.delete(file));
    }
  }
}

export function fetchJson<T>(file: string): Promise<T> {
  return withWords(() => JSON.parse(textOf(file)));
}

/** Packs with only what it takes to deal a few days or a topic. The whole ones, where those are at hand. */
export async function excerpt(language: string, name: string | number): Promise<Packs> {
  if (!RELEASE.excerpts || (await isKeptHere(SCOPE, language))) return PACKS;
  const files = await fetchJson<Record<string, string>>(`${RELEASE.words}${language}/${excerptFile(name)}`);
  return new Packs(LANGUAGES, (_, file) => files[file] ?? "");
}
