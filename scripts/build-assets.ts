import assert from "node:assert";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { brotliCompress, gzipSync } from "node:zlib";
import { GAME_NAMES } from "../src/games/rules.ts";
import { WHITEBOARD_GAMES } from "../src/games/whiteboard.ts";
import { LANGUAGES } from "../src/languages/catalogue.ts";
import {
  bundleScript,
  bundleStyles,
  type Files,
  gameSentences,
  gameStyles,
  hashedName,
  pictureStyles,
  readPictures,
  whiteboardStyles,
  withAddresses,
  withEmbedded,
} from "./build-tools.ts";

/** Each page's script holds one language and, for a game, only that game's board. */
function scriptsIn(tag: string): [name: string, source: string][] {
  const play = `import { play } from "./languages/${tag}/play.ts";`;
  return [
    [
      `app.${tag}.js`,
      `${play} import { printIsland, smallIslands, startPage } from "./browser/page.tsx";
       import { keepIsland } from "./standalone/keeping.tsx";
       startPage({ ...smallIslands(play), print: printIsland, keep: keepIsland });`,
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

async function offlineScript(tag: string): Promise<string> {
  return `${await gameSentences(tag)}
    import { around, cards } from "./languages/${tag}/pages.ts";
    import { ending, play, refusals } from "./languages/${tag}/play.ts";
    import { offline } from "./languages/${tag}/teaching.ts";
    import { startOfflineFile } from "./browser/offline.tsx";
    startOfflineFile({ tag: "${tag}", play, ending, refusals, games, cards, around, offline });`;
}

/** Brotli is the slowest part of the build, so runs on Node's other threads. */
async function writeAsset(name: string, content: string | Buffer): Promise<[name: string, hashed: string]> {
  const hashed = hashedName(name, content);
  writeFileSync(`dist/assets/${hashed}`, content);
  writeFileSync(`dist/assets/${hashed}.gz`, gzipSync(content, { level: 9 }));
  writeFileSync(`dist/assets/${hashed}.br`, await promisify(brotliCompress)(content));
  return [name, hashed];
}

/** Writes what browsers load, named by its content and compressed ahead of time. */
export async function buildAssets(media: Files): Promise<void> {
  const pictures = readPictures();
  const assets: Files = { ...media, "preview.png": readFileSync("src/ui/preview.png") };
  const contentOf = (name: string): string | Buffer => assets[name] ?? assert.fail(`There is no asset ${name}`);
  const games = gameStyles();
  const shared = bundleStyles("src/ui/styles/index.css");
  const pages = bundleStyles("src/ui/styles/pages/index.css") + pictureStyles(Object.keys(pictures));
  for (const [name, text] of Object.entries({
    ...games,
    "style.css": shared,
    "pages.css": pages,
    "whiteboard.css": whiteboardStyles(),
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

  assets["courier.js"] = await bundleScript('export { visit } from "./standalone/courier.ts";', { format: "esm" });

  mkdirSync("dist/assets", { recursive: true });
  const manifest = await Promise.all(Object.entries(assets).map((asset) => writeAsset(...asset)));
  writeFileSync("dist/assets/manifest.json", JSON.stringify(Object.fromEntries(manifest)));
}
