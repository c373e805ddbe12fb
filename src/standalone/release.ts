import type { Choice } from "../ui/choices.ts";

/** What a page that needs no server is told of its site. Its addresses start at the site's folder. */
export interface Release {
  /** It stands in for a server that is out of reach. Otherwise it is a static site, or a game in a frame. */
  standsIn: boolean;
  /** A privately keyed calendar stays on its server. */
  dailies: boolean;
  /** Has a folder for each language's pack. */
  words: string;
  /** Whether the packs have excerpts, from which a first game is dealt without waiting for the rest. */
  excerpts: boolean;
  languages: Choice[];
  topics: string[];
  lists: { id: string; title: string; file: string }[];
  /** By their plain names. */
  assets: Record<string, string>;
}

/** What a service worker is told. */
export interface WorkerRelease extends Pick<Release, "standsIn" | "words"> {
  version: string;
  /** From the worker's own folder to the site's. */
  root: string;
  /** The page itself, which so can never be of another version than its files. */
  shell: string;
  /** All but the words. */
  files: string[];
  /** Those of a pack, by language. */
  packs: Record<string, string[]>;
  /** The first part of each path that can be played with no server. */
  playable: string[];
}

/** Where a server has the files that need no server. */
export const OFFLINE_PATH = "/offline";

export const WORKER_FILE = "service-worker.js";

export const MANIFEST_FILE = "manifest.webmanifest";

export const EXCERPT_DAYS = 5;

/** A topic's name, or which run of `EXCERPT_DAYS` days of the calendars it holds. */
export function excerptFile(name: string | number): string {
  return `excerpts/${name}.json`;
}

/** Several sites may share a host, and so its caches. `scope` is the path of one. */
export const cachesOf = (scope: string): string => `wordnook ${scope} `;

export const wordCachesOf = (scope: string, language: string): string => `${cachesOf(scope)}words ${language} `;

/** A download that was cut short leaves its cache empty. */
export async function isKept(scope: string, language: string): Promise<boolean> {
  for (const name of await caches.keys())
    if (name.startsWith(wordCachesOf(scope, language)) && (await (await caches.open(name)).keys()).length) return true;
  return false;
}
