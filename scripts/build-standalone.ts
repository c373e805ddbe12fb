import assert from "node:assert";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import { DAILY_GAMES, GAME_NAMES } from "../src/games/rules.ts";
import { catalogueFor, LANGUAGES, USUAL_CATALOGUE } from "../src/languages/catalogue.ts";
import type { Built } from "../src/publish/site.tsx";
import {
  bundleScript,
  bundleStyles,
  embedded,
  type Files,
  gameSentences,
  gameStyles,
  hashedName,
  pictureStyles,
  SCRIPT_OPTIONS,
  whiteboardStyles,
  withAddresses,
} from "./build-tools.ts";

const FOLDER = "dist/standalone";

/** The list reader asks the packs that a browser fetches, in place of those on a disk. */
const FETCHED_PACKS: Plugin = {
  name: "packs",
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/installed\.ts$/ }, () => ({ path: resolve("src/standalone/words.ts") })),
};

/** esbuild makes a chunk for each set of scripts that share code. If each imports it all, that is one, and compresses best. */
const ONE_SHARED_CHUNK: Plugin = {
  name: "shared",
  setup: ({ onLoad }) =>
    onLoad({ filter: /games.\w+.board\.tsx$|standalone.(pages|ending)\.tsx$/ }, ({ path }) => ({
      contents: `import ${JSON.stringify(resolve("src/standalone/main.tsx"))};${readFileSync(path, "utf8")}`,
      loader: "tsx",
    })),
};

/** `FirstText`, in `src/standalone/visit.ts`. */
async function firstSentences(tag: string): Promise<string> {
  const { editor, whiteboardSetup } = await catalogueFor(tag);
  const titles = { ownWords: editor.title, lists: editor.saved, whiteboard: whiteboardSetup.title };
  const from = (file: string): string => `from "./languages/${tag}/${file}.ts";`;
  return `${await gameSentences(tag, true)}
    import { format } ${from("grammar")}
    import { listTitles } ${from("names")}
    import { around, cards, home, languages, site } ${from("pages")}
    import { play, refusals } ${from("play")}
    import { keeping, standalone } ${from("standalone")}
    export const say = {
      tag: "${tag}", titles: ${JSON.stringify(titles)},
      format, listTitles, around, cards, home, languages, site, play, refusals, keeping, standalone, games,
    };`;
}

/** The daily puzzles' cards are inside the first, where they compress to half of what they would one by one. */
function styles(media: Files): Record<string, string> {
  const cards = DAILY_GAMES.map((game) => `${game}.svg`);
  const others = [...GAME_NAMES, ...Object.keys(USUAL_CATALOGUE.listTitles), "own-words", "classroom", "ponder"];
  const sheets = {
    ...gameStyles(),
    "style.css": bundleStyles("src/ui/styles/standalone.css") + pictureStyles(others.map((name) => `${name}.svg`)),
    "pages.css": bundleStyles("src/ui/styles/standalone-pages.css"),
    "whiteboard.css": whiteboardStyles(),
  };
  function addressOf(name: string): string {
    const content = media[name] ?? assert.fail(`There is no asset ${name}`);
    return cards.includes(name) ? embedded(name, content) : hashedName(name, content);
  }
  return Object.fromEntries(Object.entries(sheets).map(([name, text]) => [name, withAddresses(text, addressOf)]));
}

function versionOfWords(): string {
  const hash = createHash("sha256");
  const files = readdirSync("dist/languages", { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".txt"),
  );
  for (const name of files.sort()) hash.update(readFileSync(`dist/languages/${name}`));
  // Excerpts lie among the words, and are made by these.
  for (const name of ["publish/excerpts.ts", "standalone/release.ts"]) hash.update(readFileSync(`src/${name}`));
  return hash.digest("hex").slice(0, 10);
}

/** Writes the site that needs no server, but for its pages. The packs must have been built. */
export async function buildStandalone(media: Files): Promise<void> {
  const { outputFiles, metafile } = await build({
    ...SCRIPT_OPTIONS,
    entryPoints: ["src/standalone/main.tsx"],
    outdir: FOLDER,
    entryNames: "[name]-[hash]",
    format: "esm",
    splitting: true,
    metafile: true,
    plugins: [ONE_SHARED_CHUNK],
  });
  const files: Files = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
  const [main = "", { imports = [] } = {}] =
    Object.entries(metafile.outputs).find(([path]) => path.includes("/main-")) ?? [];
  const first = imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => basename(path));

  const sheets = styles(media);
  const style = Object.values(sheets).join();
  const named: Files = {
    ...Object.fromEntries(
      Object.entries(media).filter(
        ([name, content]) => name.startsWith("icon") || style.includes(hashedName(name, content)),
      ),
    ),
    "icon-512.png": readFileSync("src/ui/icon-512.png"),
    ...sheets,
    "reader.js": await bundleScript('export * from "./standalone/read-pasted.ts";', {
      format: "esm",
      alias: { "csv-parse/sync": "csv-parse/browser/esm/sync" },
      plugins: [FETCHED_PACKS],
    }),
  };
  for (const tag of LANGUAGES) {
    named[`first.${tag}.js`] = await bundleScript(await firstSentences(tag), { format: "esm" });
    named[`catalogue.${tag}.js`] = await bundleScript(`export * from "./languages/${tag}/catalogue.ts";`, {
      format: "esm",
    });
  }
  const assets: Built["assets"] = { "main.js": basename(main) };
  for (const [name, content] of Object.entries(named)) {
    assets[name] = hashedName(name, content);
    files[hashedName(name, content)] = content;
  }

  const built: Built = { words: versionOfWords(), assets, first, all: Object.keys(files) };
  files["built.json"] = JSON.stringify(built);
  files["service-worker.js"] = await bundleScript('import "./standalone/service-worker.ts";');
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(`${FOLDER}/${name}`, content);
}
