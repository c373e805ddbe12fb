import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { Hono } from "hono";
import { accepts } from "hono/accepts";
import { getMimeType } from "hono/utils/mime";
import { onceEach } from "../../engine/once-each.ts";
import { GAME_NAMES } from "../../games/rules.ts";
import { POLICY, Standalone } from "../../publish/site.tsx";
import { MANIFEST_FILE, OFFLINE_PATH, WORKER_FILE } from "../../standalone/release.ts";
import type { Ctx, Env } from "../request.ts";
import type { Site } from "../server.ts";

// What a browser needs to play with no server: for a device that is kept for offline play, and for a game in a frame.

const ROOT = `${OFFLINE_PATH}/`;

/** Made when it is first asked for, as many a server never is. Its files come to 5 MB, gzipped. */
const servedBy = onceEach((site: Site) => {
  const chosen = { standsIn: true, dailies: site.hasPublicCalendar, excerpts: false, lists: [] };
  const standalone = new Standalone(site.catalogues, chosen);
  return {
    standalone,
    worker: standalone.serviceWorker(ROOT),
    sources: standalone.lastingFiles(),
    gzipped: new Map<string, Promise<Buffer<ArrayBuffer>>>(),
  };
});

async function lastingFile(c: Ctx): Promise<Response> {
  const { sources, gzipped } = servedBy(c.env.site);
  const source = sources.get(c.req.path.slice(ROOT.length));
  if (!source) return c.notFound();
  c.header("content-type", getMimeType(source));
  c.header("cache-control", "public, max-age=31536000, immutable");
  c.header("vary", "Accept-Encoding");
  // A sandboxed frame has no origin of its own.
  c.header("access-control-allow-origin", "*");
  if (accepts(c, { header: "Accept-Encoding", supports: ["gzip"], default: "" }) !== "gzip")
    return c.body(await readFile(source));
  const body = gzipped.get(source) ?? readFile(source).then((bytes) => promisify(gzip)(bytes));
  gzipped.set(source, body);
  return c.body(await body, 200, { "content-encoding": "gzip" });
}

export const offlineFiles = new Hono<Env>()
  .get(`${ROOT}assets/:file`, lastingFile)
  .get(`${ROOT}words/*`, lastingFile)
  .get(`/${WORKER_FILE}`, (c) =>
    c.body(servedBy(c.env.site).worker, 200, { "content-type": "text/javascript; charset=utf-8" }),
  )
  .get(`/${MANIFEST_FILE}`, (c) =>
    c.body(servedBy(c.env.site).standalone.manifest(ROOT), 200, { "content-type": "application/manifest+json" }),
  );

for (const game of GAME_NAMES) {
  offlineFiles.get(`/embed/${game}`, (c) => {
    const parents = c.env.site.embedOrigins.join(" ") || "'none'";
    const headers = { "content-security-policy": `${POLICY}; frame-ancestors ${parents}` };
    return c.html(servedBy(c.env.site).standalone.page(ROOT, game), 200, headers);
  });
}
