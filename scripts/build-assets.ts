import assert from "node:assert";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { getMimeType } from "hono/utils/mime";
import { bundle } from "lightningcss";
import { GAME_NAMES } from "../src/games/rules.ts";
import { WHITEBOARD_GAMES } from "../src/games/whiteboard.ts";
import { catalogueFor, LANGUAGES } from "../src/languages/catalogue.ts";
import { OLDEST_BROWSERS } from "./browsers.ts";
import { latinFont } from "./build-font.ts";

const BROWSERS = Object.entries(OLDEST_BROWSERS);

type Files = Record<string, string | Buffer>;

/** Lightning CSS rewrites `light-dark()` for the older tablets that schools keep. */
function bundleStyles(filename: string): string {
  const targets = Object.fromEntries(BROWSERS.map(([name, version]) => [name, version << 16]));
  return bundle({ filename, minify: true, targets: { ...targets, ios_saf: targets.safari } }).code.toString();
}

/** In a stylesheet, `url(NAME)` names another asset. */
const ADDRESS = /url\("?([\w.-]+)"?\)/g;

function withAddresses(styles: string, addressOf: (name: string) => string): string {
  return styles.replace(ADDRESS, (_, name) => `url(${addressOf(name)})`);
}

function readPictures(): Files {
  const shared = readdirSync("src/ui/pictures").map((name) => [name, readFileSync(`src/ui/pictures/${name}`)]);
  const cards = GAME_NAMES.map((game) => [`${game}.svg`, readFileSync(`src/games/${game}/card.svg`)]);
  return Object.fromEntries([...shared, ...cards]);
}

/** Pictures are backgrounds, so that a page and the offline file can name them alike, and no script holds one. */
function pictureStyles(names: readonly string[]): string {
  return names.map((name) => `.picture-${basename(name, ".svg")}{background-image:url(${name})}`).join("");
}

/** A picture stays text, as base64 is a third longer. */
function embedded(name: string, content: string | Buffer): string {
  const type = getMimeType(name)?.split(";")[0];
  if (!name.endsWith(".svg")) return `data:${type};base64,${content.toString("base64")}`;
  return `'data:${type},${String(content)
    .replace(/<title>.*<\/title>|(?<=>)\s+/g, "")
    .replace(/\s+/g, " ")
    .replace(/[%#'\\]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}'`;
}

/** A picture that is used twice goes into a variable, so as to be there once. */
function withEmbedded(styles: string, contentOf: (name: string) => string | Buffer): string {
  const names = Array.from(styles.matchAll(ADDRESS), ([, name = ""]) => name);
  const repeated = [...new Set(names.filter((name, at) => names.indexOf(name) < at))];
  const variable = (name: string): string => `--picture-${repeated.indexOf(name)}`;
  const once = styles.replace(ADDRESS, (address, name) =>
    repeated.includes(name) ? `var(${variable(name)})` : address,
  );
  const variables = `:root{${repeated.map((name) => `${variable(name)}:url(${name})`).join(";")}}`;
  return withAddresses(once + variables, (name) => embedded(name, contentOf(name)));
}

function hashedName(name: string, content: string | Buffer): string {
  return name.replace(".", `-${createHash("sha256").update(content).digest("hex").slice(0, 10)}.`);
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
    [
      `app.${tag}.js`,
      `${play} import { printIsland, smallIslands, startPage } from "./browser/page.tsx";
       startPage({ ...smallIslands(play), print: printIsland });`,
    ],
    [
      `scoreboard.${tag}.js`,
      `import { scoreboard } from "./languages/${tag}/teaching.ts";
       import { startScoreboard } from "./browser/scoreboard.tsx";
       startScoreboard(scoreboard);`,
    ],
    [
      `whiteboard.${tag}.js`,
      `${play} import { whiteboard } from "./languages/${tag}/teaching.ts";
       ${WHITEBOARD_GAMES.map((game) => `import { board as ${game} } from "./languages/${tag}/games/${game}.ts";`).join("")}
       import { startWhiteboard } from "./browser/whiteboard.tsx";
       startWhiteboard(whiteboard, { ${WHITEBOARD_GAMES.map((game) => `${game}: { ...play, ...${game} }`)} });`,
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

/** Of what is said about each game, its menu needs only the summary. */
async function offlineScript(tag: string): Promise<string> {
  const say = await catalogueFor(tag);
  const imports = GAME_NAMES.map((game) => `import { board as ${game} } from "./languages/${tag}/games/${game}.ts";`);
  const games = GAME_NAMES.map(
    (game) => `${game}: { board: ${game}, about: { summary: ${JSON.stringify(say.games[game].about.summary)} } }`,
  );
  return `${imports.join("")}
    import { around, cards } from "./languages/${tag}/pages.ts";
    import { ending, play, refusals } from "./languages/${tag}/play.ts";
    import { offline } from "./languages/${tag}/teaching.ts";
    import { startOfflineFile } from "./browser/offline.tsx";
    startOfflineFile({ tag: "${tag}", play, ending, refusals, games: { ${games} }, cards, around, offline });`;
}

/** Writes what browsers load, named by its content and compressed ahead of time. */
export async function buildAssets(): Promise<void> {
  const pictures = readPictures();
  const assets: Files = {
    ...pictures,
    "regular.woff2": await latinFont("regular"),
    "bold.woff2": await latinFont("bold"),
    "icon.svg": readFileSync("src/ui/icon.svg"),
    "preview.png": readFileSync("src/ui/preview.png"),
  };
  const contentOf = (name: string): string | Buffer => assets[name] ?? assert.fail(`There is no asset ${name}`);
  const games: Record<string, string> = Object.fromEntries(
    GAME_NAMES.map((game) => [`${game}.css`, bundleStyles(`src/games/${game}/style.css`)]),
  );
  const shared = bundleStyles("src/ui/styles/index.css");
  const whiteboard = ["src/ui/styles", ...WHITEBOARD_GAMES.map((game) => `src/games/${game}`)]
    .map((folder) => bundleStyles(`${folder}/whiteboard.css`))
    .join("");
  const pages = bundleStyles("src/ui/styles/pages/index.css") + pictureStyles(Object.keys(pictures));
  for (const [name, text] of Object.entries({
    ...games,
    "style.css": shared,
    "pages.css": pages,
    "whiteboard.css": whiteboard,
  }))
    assets[name] = withAddresses(text, (asset) => hashedName(asset, contentOf(asset)));

  // The offline file has its pictures inside it, so takes only what its menu of games needs of the other pages' styles.
  const menu = ["layout", "cards"].map((name) => bundleStyles(`src/ui/styles/pages/${name}.css`));
  const offline = [
    bundleStyles("src/ui/styles/screens.css"),
    ...Object.values(games),
    ...menu,
    pictureStyles(GAME_NAMES.map((game) => `${game}.svg`)),
  ];
  mkdirSync("dist/offline", { recursive: true });
  writeFileSync("dist/offline/style.css", withEmbedded(offline.join(""), contentOf));
  for (const tag of LANGUAGES) {
    for (const [name, source] of scriptsIn(tag)) assets[name] = await bundleScript(source);
    writeFileSync(`dist/offline/${tag}.js`, await bundleScript(await offlineScript(tag)));
  }

  mkdirSync("dist/assets", { recursive: true });
  const manifest: Record<string, string> = {};
  for (const [name, content] of Object.entries(assets)) {
    const hashed = hashedName(name, content);
    writeFileSync(`dist/assets/${hashed}`, content);
    writeFileSync(`dist/assets/${hashed}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(`dist/assets/${hashed}.br`, brotliCompressSync(content));
    manifest[name] = hashed;
  }
  writeFileSync("dist/assets/manifest.json", JSON.stringify(manifest));
}
