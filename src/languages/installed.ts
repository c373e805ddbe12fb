import { readdirSync, readFileSync } from "node:fs";
import { DEFAULT_LANGUAGE } from "../engine/alphabet.ts";
import { Packs } from "../engine/packs.ts";
import { packageFile } from "../paths.ts";

const FOLDER = packageFile("dist/languages");
const others = readdirSync(FOLDER).filter((language) => language !== DEFAULT_LANGUAGE);

/** The packs that the build made, read from the disk as they are needed. */
export const PACKS = new Packs([DEFAULT_LANGUAGE, ...others], (language, file) =>
  readFileSync(`${FOLDER}/${language}/${file}`, "utf8"),
);
