import { execSync } from "node:child_process";
import { build } from "esbuild";

export async function buildLibrary(): Promise<void> {
  await build({
    entryPoints: ["src/index.ts"],
    outfile: "dist/index.js",
    bundle: true,
    format: "esm",
    platform: "neutral",
    target: "es2022",
  });
  const output = "--declaration --emitDeclarationOnly --rootDir src --outDir dist/types";
  execSync(
    `tsc src/index.ts --ignoreConfig --strict --target es2023 --module preserve --allowImportingTsExtensions ${output}`,
    { stdio: "inherit" },
  );
}
