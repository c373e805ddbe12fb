import { cachesOf, isKept, type WorkerRelease, wordCachesOf } from "./release.ts";

// Keeps one version of the site whole. A new one is fetched beside it, and takes over only when no game is open.

/** The site puts it before this script. */
declare const RELEASE: WorkerRelease;

/** TypeScript's types for a worker cannot be loaded beside those for a page. */
interface Events {
  install: object;
  activate: object;
  message: { data: { keep?: string }; ports: MessagePort[]; source?: { id: string } };
  fetch: { request: Request; respondWith(reply: Promise<Response>): void };
}
declare const self: {
  location: Location;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ id: string; url: string }[]> };
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

/** For a server that neither answers nor refuses, as with one bar of signal. */
const PATIENCE_MS = { first: 6000, again: 700 };
/** What a proxy says when the server behind it has stopped. */
const GATEWAY_FAULTS = [502, 504];

const { version, root, shell, files, packs, words, standsIn, playable } = RELEASE;
const scope = new URL(".", self.location.href);
const addressOf = (file: string): string => new URL(root + file, scope).href;

const ownCache = `${cachesOf(scope.pathname)}site ${version}`;
const wordCache = (language: string): string => wordCachesOf(scope.pathname, language) + words;
const currentCaches = [ownCache, ...Object.keys(packs).map(wordCache)];

/** All of the files, or none. */
async function fill(name: string, wanted: string[]): Promise<void> {
  const cache = await caches.open(name);
  if ((await cache.keys()).length === 0) await cache.addAll(wanted.map(addressOf));
}

async function keepWords(language: string): Promise<void> {
  await fill(ownCache, files);
  await fill(wordCache(language), packs[language]?.map((file) => `${words}${language}/${file}`) ?? []);
}

async function install(): Promise<void> {
  await fill(ownCache, files);
  for (const language of Object.keys(packs)) if (await isKept(scope.pathname, language)) await keepWords(language);
}

async function activate(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(cachesOf(scope.pathname)) && !currentCaches.includes(name)) await caches.delete(name);
  await self.clients.claim();
}

/** The page that asks has no game open, but another might. By now it may itself have been closed. */
async function takeOver(asker?: string): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.every(({ id, url }) => id === asker || !url.startsWith(scope.href))) await self.skipWaiting();
}

function ownPage(): Response {
  const framing = standsIn && { "content-security-policy": "frame-ancestors 'none'" };
  return new Response(shell, { headers: { "content-type": "text/html; charset=utf-8", ...framing } });
}

/** It was last waited for in vain. */
let isSilent = false;

/** The server's own pages are never kept, as they may hold a list, a room or a class. */
function serversPage(request: Request, section: string): Promise<Response> {
  return new Promise((resolve) => {
    function giveUp(): void {
      isSilent = true;
      resolve(ownPage());
    }
    const patience = playable.includes(section)
      ? setTimeout(giveUp, isSilent ? PATIENCE_MS.again : PATIENCE_MS.first)
      : undefined;
    fetch(request)
      .then(
        (reply) => {
          isSilent = false;
          resolve(GATEWAY_FAULTS.includes(reply.status) ? ownPage() : reply);
        },
        () => resolve(ownPage()),
      )
      .finally(() => clearTimeout(patience));
  });
}

async function ownFile(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("message", (event) => {
  const [{ keep }, [reply]] = [event.data, event.ports];
  const answer = (kept: boolean) => () => reply?.postMessage(kept);
  event.waitUntil(keep ? keepWords(keep).then(answer(true), answer(false)) : takeOver(event.source?.id));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { method, mode, destination, url } = request;
  const { origin, pathname } = new URL(url);
  if (method !== "GET" || origin !== scope.origin) return;
  const [section = ""] = pathname.slice(scope.pathname.length).split("/");
  if (mode !== "navigate") {
    if (url.startsWith(addressOf(words)) || files.some((file) => addressOf(file) === url))
      event.respondWith(ownFile(request));
  } else if (standsIn) {
    if (destination === "document") event.respondWith(serversPage(request, section));
  } else if (section === "" || section === "index.html") event.respondWith(Promise.resolve(ownPage()));
});
