import { exec } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { type BuildOptions, build, type Plugin } from "esbuild";
import wabt from "wabt";
import { dependencies, engines } from "../package.json";
import { OTHER_LANGUAGES } from "../src/languages/catalogue.ts";
import { buildAssets } from "./build-assets.ts";
import { copyPrintFonts, FONT_PACKAGES } from "./build-font.ts";
import { buildStandalone } from "./build-standalone.ts";
import { readMedia } from "./build-tools.ts";
import { buildWords } from "./build-words.ts";

/**
 * Every terminal game needs the first four, and loading their hundreds of files one by one would double its start.
 * The last is a module with a default export, which a CommonJS bundle cannot import from outside.
 */
const BUNDLED = ["commander", "env-paths", "kysely", "lru-cache", "strip-ansi"];

/** Their code is in the scripts that browsers load. */
const IN_BROWSERS = ["preact", "fflate", "uqr", "csv-parse", "entities", "ansi-regex"];

/** npm only warns of a Node that `engines` rules out, on which the first package to load would crash. */
const CHECK_NODE = `if (!process.features.require_module) {
  console.error("wordnook: needs Node ${engines.node}, and this is " + process.version + ".");
  process.exit(1);
}`;

/** Node 22 and later can keep compiled code between runs, and see for themselves when it is stale or damaged. */
const PREAMBLE = `#!/usr/bin/env node\n"use strict";\n${CHECK_NODE}\nrequire("node:module").enableCompileCache?.();`;

/** Node reads all of a bundle at each start, so a catalogue that is loaded on demand stays in a file of its own. */
const CATALOGUES_APART: Plugin = {
  name: "catalogues",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\/\w+\/catalogue\.ts$/ }, ({ path, kind }) =>
      kind === "dynamic-import" ? { path: `./catalogues/${path.split("/")[1]}.cjs`, external: true } : undefined,
    ),
};

/** So does the server, which is a third of the program. */
const SERVER_APART: Plugin = {
  name: "server",
  setup: ({ onResolve }) => onResolve({ filter: /^\.\/serve\.ts$/ }, () => ({ path: "./serve.cjs", external: true })),
};

async function buildCli(): Promise<void> {
  const catalogues = OTHER_LANGUAGES.map((tag) => [`catalogues/${tag}`, `src/languages/${tag}/catalogue.ts`]);
  const options: BuildOptions = {
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    bundle: true,
    external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
    platform: "node",
    target: "node20.19",
    // Node starts CommonJS faster than a module. What is imported lazily is still run lazily.
    format: "cjs",
    supported: { "dynamic-import": false },
    define: { "import.meta.dirname": "__dirname" },
    // Half as much to read at each start. Names stay, for the stack traces in logs.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
  };
  await build({ ...options, entryPoints: Object.fromEntries(catalogues) });
  await build({
    ...options,
    entryPoints: { wordnook: "src/cli/main.ts", serve: "src/cli/serve.ts", worker: "src/jobs/worker.ts" },
    plugins: [CATALOGUES_APART, SERVER_APART],
    banner: { js: PREAMBLE },
  });
}

async function buildLibrary(): Promise<void> {
  await build({
    entryPoints: ["src/index.ts"],
    outfile: "dist/index.js",
    bundle: true,
    format: "esm",
    platform: "neutral",
    target: "es2022",
  });
  const output = "--declaration --emitDeclarationOnly --rootDir src --outDir dist/types";
  await promisify(exec)(
    `tsc src/index.ts --ignoreConfig --strict --target es2023 --module preserve --allowImportingTsExtensions ${output}`,
  );
}

async function buildWasm(): Promise<void> {
  const module = (await wabt()).parseWat("repeats.wat", readFileSync("src/games/wordguess/solver/repeats.wat", "utf8"));
  module.validate();
  writeFileSync("dist/repeats.wasm", module.toBinary({}).buffer);
}

/** Some packages keep their data's own licence beside it, in `dist/`. */
function noticeOf(name: string): string {
  const folders = [`node_modules/${name}`, `node_modules/${name}/dist`].filter(existsSync);
  const files = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((entry) => /^(licen[cs]e|copyright|cc-by|readme-morph)/i.test(entry))
      .map((entry) => `${folder}/${entry}`),
  );
  if (files.length === 0) throw new Error(`${name} has no licence file to pass on`);
  return [`======== ${name} ========`, ...files.map((file) => readFileSync(file, "utf8"))].join("\n\n");
}

/** Gathers the licences of the packages whose code or words end up in a folder. */
function buildNotices(folder: string, packages: readonly string[]): void {
  writeFileSync(`${folder}/NOTICES.txt`, packages.map(noticeOf).join("\n\n"));
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
copyPrintFonts();
const [words, media] = [buildWords(), readMedia()];
const standalone = words.then(() => media).then(buildStandalone);
const [packs] = await Promise.all([
  words,
  standalone,
  media.then(buildAssets),
  buildWasm(),
  buildCli(),
  buildLibrary(),
]);
buildNotices("dist", [...BUNDLED, ...IN_BROWSERS, ...FONT_PACKAGES]);
for (const { folder, sources } of packs) buildNotices(folder, sources);
