import { readFileSync } from "node:fs";
import type { WordList } from "../engine/lists.ts";
import { GAME_NAMES } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { PACKS } from "../languages/installed.ts";
import { packageFile } from "../paths.ts";
import { excerptFile, MANIFEST_FILE, WORKER_FILE } from "../standalone/release.ts";
import { excerpts } from "./excerpts.ts";
import { digest, Standalone } from "./site.tsx";

/** A list's id comes from its title, so a run on it carries on when its words are edited. */
function published(lists: readonly WordList[]): { list: WordList; file: string; json: string }[] {
  return lists.map((given, at) => {
    const namesakes = lists.slice(0, at).filter(({ title }) => title === given.title).length;
    const list = { ...given, id: `2${digest(`${given.title} ${namesakes}`)}x` };
    const json = JSON.stringify(list);
    return { list, json, file: `lists/${digest(json)}.json` };
  });
}

/** Every file of the site, with its path. Those that name the others come last, so a site being written over stays whole. */
export function* staticSite(
  catalogues: readonly Catalogue[],
  lists: readonly WordList[],
): Generator<[path: string, content: string | Buffer]> {
  const own = published(lists);
  const heads = own.map(({ list: { id, title }, file }) => ({ id, title, file }));
  const site = new Standalone(catalogues, { standsIn: false, dailies: true, excerpts: true, lists: heads });

  for (const [path, source] of site.lastingFiles()) yield [path, readFileSync(source)];
  for (const language of PACKS.languages) {
    for (const [name, files] of excerpts(PACKS, PACKS.orUsual(language)))
      yield [`${site.release.words}${language}/${excerptFile(name)}`, JSON.stringify(files)];
  }
  for (const { file, json } of own) yield [file, json];
  yield ["assets/NOTICES.txt", readFileSync(packageFile("dist/NOTICES.txt"))];
  yield [MANIFEST_FILE, site.manifest("")];
  for (const game of GAME_NAMES) yield [`embed/${game}/index.html`, site.page("../../", game)];
  yield ["index.html", site.page("")];
  yield [WORKER_FILE, site.serviceWorker("")];
}
