import { build } from "esbuild";
import { dependencies } from "../package.json";

/** Every terminal game needs these, and loading their hundreds of files one by one would double its start. */
export const BUNDLED = ["commander", "env-paths", "kysely"];

/** Node 22 and later can keep compiled code between runs, and see for themselves when it is stale or damaged. */
const PREAMBLE = '#!/usr/bin/env node\n"use strict";\nrequire("node:module").enableCompileCache?.();';

export async function buildCli(): Promise<void> {
  await build({
    entryPoints: { wordnook: "src/cli/main.ts", coach: "src/coach/worker.ts" },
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
    lineLimit: 200,
    banner: { js: PREAMBLE },
  });
}
