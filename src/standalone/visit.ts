import type { JSX } from "preact";
import type { GameName } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import type { BoardParts } from "../ui/board.ts";
import { withLanguage } from "../ui/links.ts";
import type { HomeText } from "../ui/pages/home.tsx";
import type { WordsShown } from "../ui/pages/languages.tsx";
import { Progress } from "./progress.ts";
import { assetAddress, loaded, loadStyles, RELEASE, SCOPE } from "./site.ts";
import { PACKS } from "./words.ts";

export const progress = new Progress(SCOPE);

/** What the home page and a game say. Of each game's own sentences it has only those that they use. */
export type FirstText = HomeText &
  Pick<Catalogue, "site" | "around" | "refusals" | "keeping" | "standalone"> & {
    titles: Record<"ownWords" | "lists" | "whiteboard", string>;
  };

/** One showing of a page. Its addresses are those of a server's pages. */
export interface Visit {
  say: FirstText;
  /** The path's parts. */
  parts: string[];
  query: Record<string, string>;
  form?: FormData;
  /** Changes the address, and shows nothing anew. */
  rename(address: string): void;
  /** Shows this page afresh. */
  again(): void;
}

export interface Page {
  title: string;
  main: JSX.Element;
  /** The one whose screen it is. */
  game?: GameName;
  /** It has the whole screen. */
  fills?: boolean;
  onShown?(): void;
  /** Takes in what has been played elsewhere, in another tab or on the server. */
  follow?(): void;
}

/** A page, or the address of the one to show instead. */
export type Answer = Page | string;

/** The chosen one, or else the browser's. */
function interfaceLanguage(): string {
  const wishes = [progress.preferences.interface ?? "", ...navigator.languages];
  return (wishes.map((tag) => PACKS.of(tag.toLowerCase())).find(Boolean) ?? PACKS.usual).language;
}

export async function firstText(): Promise<FirstText> {
  return (await loaded(import(assetAddress(`first.${interfaceLanguage()}.js`)))).say;
}

export async function wholeCatalogue(): Promise<Catalogue> {
  return (await loaded(import(assetAddress(`catalogue.${interfaceLanguage()}.js`)))).catalogue;
}

/** Each is fetched when it is first shown. */
export async function boardFor(game: GameName): Promise<BoardParts> {
  const [{ board }] = await Promise.all([loaded(import(`../games/${game}/board.tsx`)), loadStyles(`${game}.css`)]);
  return board;
}

/** The language of the words: the one that is asked for, or else the player's choice, or else the interface's. */
export function wordsShown({ say, query }: Visit, asked = query.language): WordsShown {
  const usual = PACKS.orUsual(progress.preferences.words ?? say.tag).language;
  const language = PACKS.of(asked ?? "")?.language ?? usual;
  const link = (path: string): string => (language === usual ? path : withLanguage(path, language));
  return { language, languages: RELEASE.languages, link };
}

export function today(): { date: string; msLeft: number } {
  const now = new Date();
  // Swedish writes a date as YYYY-MM-DD.
  const date = now.toLocaleDateString("sv", { timeZone: progress.preferences.timeZone });
  return { date, msLeft: new Date(now).setHours(24, 0, 0, 0) - now.getTime() };
}

/** Fields as a form or an address has them: empty ones count as absent, and numbers and flags are read as such. */
export function typedFields(fields: Iterable<[string, unknown]>): Record<string, never> {
  const read = (text: unknown): unknown => (text === "true" ? true : /^\d{1,3}$/.test(`${text}`) ? Number(text) : text);
  return Object.fromEntries(
    [...fields].filter(([, text]) => text !== "").map(([name, text]) => [name, read(text) as never]),
  );
}
