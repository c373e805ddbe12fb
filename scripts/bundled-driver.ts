// Stands for better-sqlite3 in the game's bundle, as loading the driver's many files is a tenth of a start.
import { readFileSync } from "node:fs";
import { version } from "../node_modules/better-sqlite3/package.json";
import { compiledAddon, DRIVER_FOLDER } from "../src/store/addon.ts";

const installedVersion = (): string => JSON.parse(readFileSync(`${DRIVER_FOLDER}/package.json`, "utf8")).version;

// The bundled copy serves only beside the addon of its own version.
export default compiledAddon() && installedVersion() === version
  ? require("../node_modules/better-sqlite3/lib/index.js")
  : require("better-sqlite3");
