import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { bundle } from "lightningcss";
import { GAME_NAMES } from "../src/games/rules.ts";
import { CATALOGUES } from "../src/languages/catalogue.ts";
import { OLDEST_BROWSERS } from "./browsers.ts";

const BROWSERS = Object.entries(OLDEST_BROWSERS);

/** Lightning CSS rewrites `light-dark()` for the older tablets that schools keep. */
function bundleStyles(filename: string): string {
  const targets = Object.fromEntries(BROWSERS.map(([name, version]) => [name, version << 16]));
  return bundle({ filename, minify: true, targets: { ...targets, ios_saf: targets.safari } }).code.toString();
}

async function bundleScript(contents: string): Promise<string> {
  const target = BROWSERS.map(([name, version]) => `${name}${version}`);
  const { outputFiles } = await build({
    stdin: { contents: `import "./browser/stand-ins.ts"; ${contents}`, resolveDir: "src" },
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** Each page's script holds one language and, for a game, only that game's board. */
function scriptsIn(tag: string): [name: string, source: string][] {
  const play = `import { play } from "./languages/${tag}/play.ts";`;
  return [
    [`app.${tag}.js`, `${play} import { startPage } from "./browser/page.tsx"; startPage(play);`],
    [
      `scoreboard.${tag}.js`,
      `import { scoreboard } from "./languages/${tag}/teaching.ts";
       import { startScoreboard } from "./browser/scoreboard.tsx";
       startScoreboard(scoreboard);`,
    ],
    ...GAME_NAMES.map((game): [string, string] => [
      `${game}.${tag}.js`,
      `${play} import { board as own } from "./languages/${tag}/games/${game}.ts";
       import { board } from "./games/${game}/board.tsx";
       import { startGamePage } from "./browser/game-page.tsx";
       startGamePage(board, { ...play, ...own });`,
    ]),
  ];
}

function offlineScript(tag: string): string {
  return `import { games } from "./languages/${tag}/names.ts";
    import { around, cards } from "./languages/${tag}/pages.ts";
    import { play, refusals } from "./languages/${tag}/play.ts";
    import { offline } from "./languages/${tag}/teaching.ts";
    import { startOfflineFile } from "./browser/offline.tsx";
    startOfflineFile({ tag: "${tag}", play, refusals, games, cards, around, offline });`;
}

/** Writes what browsers load, named by its content and compressed ahead of time. */
export async function buildAssets(): Promise<void> {
  const styles = Object.fromEntries([
    ["style.css", bundleStyles("src/ui/styles/index.css")],
    ...GAME_NAMES.map((game) => [`${game}.css`, bundleStyles(`src/games/${game}/style.css`)]),
  ]);
  const assets: Record<string, string> = { ...styles, "icon.svg": readFileSync("src/ui/icon.svg", "utf8") };
  mkdirSync("dist/offline", { recursive: true });
  writeFileSync("dist/offline/style.css", Object.values(styles).join(""));
  for (const { tag } of CATALOGUES) {
    for (const [name, source] of scriptsIn(tag)) assets[name] = await bundleScript(source);
    writeFileSync(`dist/offline/${tag}.js`, await bundleScript(offlineScript(tag)));
  }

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
