// Plain JavaScript, because it runs before anything is installed. With --tests it also provides what tests need.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { provideTestPrograms } from "./programs.js";

const STAMP = "node_modules/.wordnook-setup";

/** @param {string} command */
function npm(command) {
  // Standard output is kept for the server's address.
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const forTests = process.argv.includes("--tests");
// Native packages are built for one version of Node.
const lock = `${createHash("sha256").update(readFileSync("package-lock.json")).digest("hex")} ${process.versions.modules}`;
const installed = existsSync(STAMP) ? readFileSync(STAMP, "utf8") : "";

if (!installed.startsWith(lock)) {
  console.error("Installing packages. The first time, this can take a few minutes.");
  npm("ci --include=dev --workspaces=false");
  writeFileSync(STAMP, lock);
}
if (forTests && installed !== `${lock} tests`) {
  // Unlike `npm ci`, this keeps the database driver that has been compiled already.
  npm("install --include=dev --no-save");
  writeFileSync(STAMP, `${lock} tests`);
}
npm("run --silent build");
if (forTests) provideTestPrograms();
