import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Problem } from "../codes.ts";
import { cannotWrite, causeOf, wrongCall } from "../command-error.ts";
import type { WordList } from "../engine/lists.ts";
import { NEW_LIST_PICTURE } from "../games/rules.ts";
import { type ReadOptions, tooLarge, UPLOAD_LIMITS } from "../import/reading.ts";
import { allCatalogues, type Catalogue } from "../languages/catalogue.ts";
import { staticSite } from "../publish/static-site.ts";
import { localCatalogue } from "../terminal/sitting.ts";
import { readWords } from "../terminal/word-file.ts";

interface SiteFlags extends ReadOptions {
  output: string;
  words?: string[];
}

async function listIn(say: Catalogue, path: string, options: ReadOptions): Promise<WordList> {
  try {
    const { list, notes } = await readWords(say, path, options);
    // A browser studies a list each time that it is opened.
    if (list.entries.length > UPLOAD_LIMITS.entries) throw tooLarge("entries", UPLOAD_LIMITS);
    for (const note of notes) console.error(`${list.title}: ${note}`);
    return { ...list, picture: NEW_LIST_PICTURE };
  } catch (error) {
    throw error instanceof Problem && error.fault.code !== "unreadable-list/path"
      ? new Problem(error.fault, path)
      : error;
  }
}

function write(folder: string, files: Iterable<[path: string, content: string | Buffer]>): void {
  const written = new Set<string>();
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
    written.add(path);
  }
  // An earlier version's other files stay for the pages that are still open, but a list that was taken out must go.
  const lists = join(folder, "lists");
  for (const name of existsSync(lists) ? readdirSync(lists) : [])
    if (/^[\da-f]{10}\.json$/.test(name) && !written.has(`lists/${name}`)) rmSync(join(lists, name));
}

function holdsAnotherSite(folder: string): boolean {
  const page = join(folder, "index.html");
  return existsSync(page) && !readFileSync(page, "utf8").includes('<script type="application/json" id="release">');
}

export async function site({ output, words = [], ...options }: SiteFlags): Promise<void> {
  const say = await localCatalogue();
  if (!output) throw wrongCall("Name the folder to write.");
  const lists: WordList[] = [];
  for (const path of words) lists.push(await listIn(say, path, options));
  const files = staticSite(await allCatalogues(), lists);
  try {
    if (holdsAnotherSite(output)) throw new Error("it has an index.html that is not Wordnook's");
    write(output, files);
  } catch (error) {
    throw cannotWrite(output, causeOf(error));
  }
  console.log([say.files.wrote(output), ...(lists.length > 0 ? [say.standalonePages.listsPublic] : [])].join(" "));
}
