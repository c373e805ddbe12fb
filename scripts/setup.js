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

// Native packages are built for one version of Node.
const wanted = `${createHash("sha256").update(readFileSync("package-lock.json")).digest("hex")} ${process.versions.modules}`;
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== wanted) {
  console.error("Installing packages. The first time, this can take a few minutes.");
  npm("ci --include=dev");
  writeFileSync(STAMP, wanted);
}
npm("run --silent build");
if (process.argv.includes("--tests")) provideTestPrograms();
