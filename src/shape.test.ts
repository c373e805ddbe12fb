import { readdirSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { expect, test } from "vitest";
import { dependencies, devDependencies } from "../package.json";
import { say } from "../test/support/english.ts";
import { GAME_NAMES, gameNamed, OPTION_NAMES } from "./games/rules.ts";
import { gameTitle } from "./languages/wording.ts";

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /(?<!\.test)\.(tsx?|js|css)$/.test(path))
    .map((path) => ({ path: path.replaceAll("\\", "/"), text: readFileSync(`${folder}/${path}`, "utf8") }));

const sources = sourcesIn("src");
const isRecipe = ({ path }) => /^languages\/(.*\/dictionary|recipe)\.ts$/.test(path);

function packagesIn(files) {
  const names = files.flatMap(({ text }) =>
    [...text.matchAll(/(?:from |import\()"((?:@[\w-]+\/)?\w[\w-]*)[/"]/g)].map(([, name]) => name),
  );
  return [...new Set(names)].filter((name) => !builtinModules.includes(name));
}

test("no shared layer names a game, or one of its options or pictures", () => {
  const names = GAME_NAMES.flatMap((game) => [game, gameTitle(say, game), ...(gameNamed(game).pictures ?? [])]);
  // An option's name may be an everyday word, so counts only where it is quoted, a flag or a setting.
  const options = `("|--|(settings|options|request|flags|setup)\\.)(${OPTION_NAMES.join("|")})`;
  const named = new RegExp(`((?<![a-z])(${names.join("|")})|${options})(?![a-z])`, "i");
  // The library publishes each game by name.
  const shared = sources.filter(({ path }) => !/^(games\/|languages\/[a-z]+\/|index\.ts)/.test(path));
  expect(shared.length).toBeGreaterThan(50);
  expect(shared.flatMap(({ path, text }) => (named.test(text) ? `${path}: ${text.match(named)[0]}` : []))).toEqual([]);
});

test("no front reaches through the service to its store", () => {
  const fronts = sources.filter(({ path }) => /^(cli|web|terminal|print|browser|ui|games)\//.test(path));
  expect(fronts.filter(({ text }) => /\.store\b|[{,] store[, ]/.test(text)).map(({ path }) => path)).toEqual([]);
});

test("no sentence counts the games, and no code asks whether a language is English", () => {
  expect(sources.filter(({ text }) => /three games|[!=]== "en"/i.test(text)).map(({ path }) => path)).toEqual([]);
});

test("whatever the product imports is a dependency", () => {
  const imported = packagesIn(sources.filter((file) => !isRecipe(file)));
  expect(imported).toContain("kysely");
  expect(imported.filter((name) => !(name in dependencies))).toEqual([]);
});

test("what `npm start` installs besides, the build uses", () => {
  const build = [...sourcesIn("scripts").filter(({ path }) => path.startsWith("build")), ...sources.filter(isRecipe)];
  const commands = ["typescript"];
  const unused = Object.keys(devDependencies).filter((name) => !build.some(({ text }) => text.includes(`"${name}"`)));
  expect(unused).toEqual(commands);
});
