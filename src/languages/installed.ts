import { readFileSync } from "node:fs";
import { Packs } from "../engine/packs.ts";
import { packageFile } from "../paths.ts";
import { LANGUAGES } from "./catalogue.ts";

const FOLDER = packageFile("dist/languages");

/** The packs that the build made, read from the disk as they are needed. */
export const PACKS = new Packs(LANGUAGES, (language, file) => readFileSync(`${FOLDER}/${language}/${file}`, "utf8"));
