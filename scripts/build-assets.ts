import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { bundle } from "lightningcss";

/** Lightning CSS rewrites `light-dark()` for the older tablets that schools keep. */
function bundleStyles(filename: string): string {
  const targets = { chrome: 108 << 16, firefox: 115 << 16, safari: 16 << 16 };
  return bundle({ filename, minify: true, targets }).code.toString();
}

async function bundleScript(entry: string): Promise<string> {
  const target = ["chrome108", "firefox115", "safari16"];
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** Writes what browsers load, named by its content and compressed ahead of time. */
export async function buildAssets(): Promise<void> {
  const assets = {
    "style.css": bundleStyles("src/ui/styles/index.css"),
    "app.js": await bundleScript("src/browser/main.tsx"),
    "scoreboard.js": await bundleScript("src/browser/scoreboard.tsx"),
    "icon.svg": readFileSync("src/ui/icon.svg", "utf8"),
  };
  writeFileSync("dist/offline.js", await bundleScript("src/browser/offline.tsx"));
  writeFileSync("dist/offline.css", assets["style.css"]);
  mkdirSync("dist/assets", { recursive: true });
  const manifest: Record<string, string> = {};
  for (const [name, text] of Object.entries(assets)) {
    const hashed = name.replace(".", `-${createHash("sha256").update(text).digest("hex").slice(0, 10)}.`);
    writeFileSync(`dist/assets/${hashed}`, text);
    writeFileSync(`dist/assets/${hashed}.gz`, gzipSync(text, { level: 9 }));
    writeFileSync(`dist/assets/${hashed}.br`, brotliCompressSync(text));
    manifest[name] = hashed;
  }
  writeFileSync("dist/assets/manifest.json", JSON.stringify(manifest));
}
