import { isControlled } from "./keeping.tsx";
import type { Release } from "./release.ts";

// Where this page is.

export const RELEASE: Release = JSON.parse(document.getElementById("release")?.textContent ?? "");

/** In a frame, the one game that it plays. */
export const EMBEDDED = document.body.dataset.embeds;

/** This script lies one folder below it. */
const ROOT = new URL("..", import.meta.url);

/** The path of the site's pages. */
export const SCOPE = RELEASE.standsIn ? "/" : ROOT.pathname;

export function addressOf(file: string): string {
  return new URL(file, ROOT).href;
}

export function assetAddress(name: string): string {
  return addressOf(`assets/${RELEASE.assets[name]}`);
}

/** A file did not come. */
export class Unreachable extends Error {}

/** Whether a reload would bring other words, so that the site may no longer have these. */
export async function isOutdated(): Promise<boolean> {
  if (RELEASE.standsIn || isControlled()) return false;
  const page = await fetch(location.href, { cache: "reload" })
    .then((reply) => reply.text())
    .catch(() => "");
  return page.includes('id="release"') && !page.includes(RELEASE.words);
}

export async function fetchText(file: string): Promise<string> {
  const reply = await fetch(addressOf(file)).catch(() => undefined);
  // A network's sign-in page may have answered instead.
  const isPage = reply?.headers.get("content-type")?.includes("html");
  const text = reply?.ok && !isPage ? await reply.text().catch(() => undefined) : undefined;
  if (text === undefined) throw new Unreachable();
  return text;
}

export function loaded<T>(module: Promise<T>): Promise<T> {
  return module.catch(() => Promise.reject(new Unreachable()));
}

const sheets = new Map<string, Promise<unknown>>();

export function loadStyles(name: string): Promise<unknown> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: assetAddress(name) });
  const arrival =
    sheets.get(name) ??
    new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
  sheets.set(name, arrival);
  return loaded(arrival);
}
