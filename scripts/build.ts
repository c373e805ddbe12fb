import { rmSync } from "node:fs";
import { buildAssets } from "./build-assets.ts";
import { BUNDLED, buildCli } from "./build-cli.ts";
import { buildLibrary } from "./build-library.ts";
import { buildNotices } from "./build-notices.ts";
import { buildWasm } from "./build-wasm.ts";
import { buildWords } from "./build-words.ts";

rmSync("dist", { recursive: true, force: true });
const wordSources = await buildWords();
await buildAssets();
await buildWasm();
await buildCli();
await buildLibrary();
buildNotices([...wordSources, ...BUNDLED, "preact"]);
