import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { dependencies } from "../package.json";

/** Every terminal game needs them, and loading their many files is slow. */
export const BUNDLED = ["better-sqlite3", "commander", "env-paths", "kysely"];

const FOR_NODE: BuildOptions = {
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  platform: "node",
  target: "node20.19",
  // Node starts CommonJS faster than a module. What is imported lazily is still run lazily.
  format: "cjs",
  supported: { "dynamic-import": false },
  define: { "import.meta.dirname": "__dirname" },
  external: Object.keys(dependencies),
};

/** Leaves out the other commands, PostgreSQL, and the module with which Commander could start programs. */
const onlyPlay: Plugin = {
  name: "only-play",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/|^node:child_process$/ }, ({ path, importer, kind }) => {
      const unneeded = /(program|open)\.ts$/.test(importer) && kind === "dynamic-import";
      return unneeded || path === "node:child_process" ? { path, namespace: "left-out" } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: "left-out" }, () => ({ contents: "module.exports = {}" }));
  },
};

const withDriver: Plugin = {
  name: "with-driver",
  setup(bundler) {
    const standIn = resolve("scripts/bundled-driver.ts");
    bundler.onResolve({ filter: /^(better-sqlite3|bindings)$/ }, ({ path, importer }) =>
      path === "bindings" || importer === standIn ? { external: true } : { path: standIn },
    );
  },
};

/** Plays a move, which makes the launcher save the bytecode that a game needs. */
function saveBytecode(): void {
  const home = mkdtempSync(join(tmpdir(), "wordnook-build-"));
  const env = { ...process.env, WORDNOOK_HOME: home };
  const wordnook = (...args: string[]) =>
    execFileSync(process.execPath, ["dist/wordnook.cjs", ...args], { input: ":hint\n", env });
  // The database is made first, to keep the migrations out of what is saved.
  wordnook("stats");
  wordnook("play", "anagram");
  rmSync(home, { recursive: true });
}

export async function buildCli(): Promise<void> {
  await build({
    ...FOR_NODE,
    entryPoints: { wordnook: "src/cli/launch.ts", main: "src/cli/main.ts", coach: "src/coach/worker.ts" },
  });
  await build({ ...FOR_NODE, entryPoints: { play: "src/cli/main.ts" }, minify: true, plugins: [onlyPlay, withDriver] });
  // A build for packing may have no compiled database driver. The first game then saves the bytecode.
  if (existsSync("node_modules/better-sqlite3/build")) saveBytecode();
}
