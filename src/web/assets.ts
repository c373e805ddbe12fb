import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { Hono } from "hono";
import { accepts } from "hono/accepts";
import { packageFile } from "../paths.ts";
import type { Env } from "./request.ts";

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".woff2": "font/woff2",
  ".svg": "image/svg+xml",
};
const SUFFIXES: Record<string, string> = { br: ".br", gzip: ".gz", identity: "" };

const read = (name: string): Buffer<ArrayBuffer> => readFileSync(packageFile(`dist/assets/${name}`));

/** Each asset's plain name, and the name with its content's hash that the build gave it. */
const HASHED: Record<string, string> = JSON.parse(read("manifest.json").toString());

const FILES = new Map(
  Object.values(HASHED).flatMap((name) =>
    Object.values(SUFFIXES).map((suffix) => [name + suffix, read(name + suffix)] as const),
  ),
);

export function assetPath(name: string): string {
  return `/assets/${HASHED[name]}`;
}

export const assets = new Hono<Env>().get("/assets/:name", (c) => {
  const name = c.req.param("name");
  const offered = c.req.header("accept-encoding") ?? "";
  // Browsers list gzip first but do better with Brotli.
  const encoding = /\bbr\b(?!;)/.test(offered)
    ? "br"
    : accepts(c, { header: "Accept-Encoding", supports: ["gzip"], default: "identity" });
  const type = TYPES[extname(name)];
  const body = FILES.get(name + SUFFIXES[encoding]);
  if (!type || !body) return c.notFound();
  if (encoding !== "identity") c.header("content-encoding", encoding);
  return c.body(body, 200, {
    "content-type": type,
    "cache-control": "public, max-age=31536000, immutable",
    vary: "Accept-Encoding",
  });
});
