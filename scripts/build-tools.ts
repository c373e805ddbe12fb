import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { getMimeType } from "hono/utils/mime";
import { bundle } from "lightningcss";
import { GAME_NAMES } from "../src/games/rules.ts";
import { WHITEBOARD_GAMES } from "../src/games/whiteboard.ts";
import { catalogueFor } from "../src/languages/catalogue.ts";
import type { GameText } from "../src/languages/wording.ts";
import { OLDEST_BROWSERS } from "./browsers.ts";
import { latinFont } from "./build-font.ts";

// What the server's assets, the offline file and the standalone site are all built with.

const BROWSERS = Object.entries(OLDEST_BROWSERS);

export type Files = Record<string, string | Buffer>;

/** Lightning CSS rewrites `light-dark()` for the older tablets that schools keep. */
export function bundleStyles(filename: string): string {
  const targets = Object.fromEntries(BROWSERS.map(([name, version]) => [name, version << 16]));
  const { code } = bundle({ filename, minify: true, targets: { ...targets, ios_saf: targets.safari } });
  // The names that it gives its two switches come to a kilobyte.
  return code.toString().replaceAll("--lightningcss-", "--");
}

/** In a stylesheet, `url(NAME)` names another asset. */
const ADDRESS = /url\("?([\w.-]+)"?\)/g;

export function withAddresses(styles: string, addressOf: (name: string) => string): string {
  return styles.replace(ADDRESS, (_, name) => `url(${addressOf(name)})`);
}

export function readPictures(): Files {
  const shared = readdirSync("src/ui/pictures").map((name) => [name, readFileSync(`src/ui/pictures/${name}`)]);
  const cards = GAME_NAMES.map((game) => [`${game}.svg`, readFileSync(`src/games/${game}/card.svg`)]);
  return Object.fromEntries([...shared, ...cards]);
}

/** Pictures are backgrounds, so that a page and the offline file can name them alike, and no script holds one. */
export function pictureStyles(names: readonly string[]): string {
  return names.map((name) => `.picture-${basename(name, ".svg")}{background-image:url(${name})}`).join("");
}

/** A picture stays text, as base64 is a third longer. */
export function embedded(name: string, content: string | Buffer): string {
  const type = getMimeType(name)?.split(";")[0];
  if (!name.endsWith(".svg")) return `data:${type};base64,${content.toString("base64")}`;
  return `'data:${type},${String(content)
    .replace(/<title>.*<\/title>|(?<=>)\s+/g, "")
    .replace(/\s+/g, " ")
    .replace(/[%#'\\]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}'`;
}

/** A picture that is used twice goes into a variable, so as to be there once. */
export function withEmbedded(styles: string, contentOf: (name: string) => string | Buffer): string {
  const names = Array.from(styles.matchAll(ADDRESS), ([, name = ""]) => name);
  const repeated = [...new Set(names.filter((name, at) => names.indexOf(name) < at))];
  const variable = (name: string): string => `--picture-${repeated.indexOf(name)}`;
  const once = styles.replace(ADDRESS, (address, name) =>
    repeated.includes(name) ? `var(${variable(name)})` : address,
  );
  const variables = `:root{${repeated.map((name) => `${variable(name)}:url(${name})`).join(";")}}`;
  return withAddresses(once + variables, (name) => embedded(name, contentOf(name)));
}

export function hashedName(name: string, content: string | Buffer): string {
  return name.replace(".", `-${createHash("sha256").update(content).digest("hex").slice(0, 10)}.`);
}

export const SCRIPT_OPTIONS = {
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  target: BROWSERS.map(([name, version]) => `${name}${version}`),
} as const;

export async function bundleScript(contents: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: `import "./browser/stand-ins.ts"; ${contents}`, resolveDir: "src" },
    ...options,
    ...SCRIPT_OPTIONS,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** What styles and pages name, by its plain name. */
export async function readMedia(): Promise<Files> {
  const fonts = { "regular.woff2": await latinFont("regular"), "bold.woff2": await latinFont("bold") };
  const icons = ["icon.svg", "icon-192.png"].map((name) => [name, readFileSync(`src/ui/${name}`)]);
  return { ...readPictures(), ...fonts, ...Object.fromEntries(icons) };
}

export function gameStyles(): Record<string, string> {
  return Object.fromEntries(GAME_NAMES.map((game) => [`${game}.css`, bundleStyles(`src/games/${game}/style.css`)]));
}

export function whiteboardStyles(): string {
  return ["src/ui/styles", ...WHITEBOARD_GAMES.map((game) => `src/games/${game}`)]
    .map((folder) => bundleStyles(`${folder}/whiteboard.css`))
    .join("");
}

/** Source that makes `games`, with only what a board, a menu and a choice of game say of each. */
export async function gameSentences(tag: string, withWays = false): Promise<string> {
  const say = await catalogueFor(tag);
  const imports = GAME_NAMES.map((game) => `import { board as ${game} } from "./languages/${tag}/games/${game}.ts";`);
  const games = GAME_NAMES.map((game) => {
    const { about, ways } = say.games[game] as GameText & { ways?: object };
    const rest = { about: { summary: about.summary }, ways: withWays ? ways : undefined };
    return `${game}: { board: ${game}, ${JSON.stringify(rest).slice(1)}`;
  });
  return `${imports.join("")} const games = { ${games} };`;
}
