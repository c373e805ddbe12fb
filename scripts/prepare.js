// npm runs this before packing, and when installing from git. A global install from git gets no build tools, so
// this fetches them. The tools need no install scripts, which would compile the database driver a second time.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

/** @param {string} command */
const npm = (command) => execSync(`npm ${command}`, { stdio: ["ignore", 2, 2] });

if (!existsSync("node_modules/tsx"))
  npm("ci --include=dev --workspaces=false --ignore-scripts --global=false --location=project --prefix .");
npm("run --silent --global=false --location=project --prefix . build");
