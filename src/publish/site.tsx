import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { render } from "preact-render-to-string";
import { INDEX_FILE, linesIn } from "../engine/pack.ts";
import { GAME_NAMES, type GameName } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { PACKS } from "../languages/installed.ts";
import { ownName } from "../languages/wording.ts";
import { packageFile } from "../paths.ts";
import { MANIFEST_FILE, type Release, type WorkerRelease } from "../standalone/release.ts";

// The files of the site that needs no server, as a static host and Wordnook's own server both hand them out.

/** What the build made of it. */
export interface Built {
  /** Changes with any pack. */
  words: string;
  /** Those that are asked for by a plain name. */
  assets: Record<string, string>;
  /** The scripts that the first one imports. */
  first: string[];
  all: string[];
}

export const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'none'; base-uri 'none'";

const PAPER = "#fff6e8";

const read = (path: string): string => readFileSync(packageFile(`dist/${path}`), "utf8");

export const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 10);

/** As JSON that can stand in a script element. */
const inScript = (value: object): string => JSON.stringify(value).replaceAll("<", "\\u003c");

export class Standalone {
  private readonly built: Built = JSON.parse(read("standalone/built.json"));
  readonly release: Release;

  constructor(
    private readonly catalogues: readonly Catalogue[],
    chosen: Pick<Release, "standsIn" | "dailies" | "excerpts" | "lists">,
  ) {
    const { words, assets } = this.built;
    this.release = {
      ...chosen,
      // A device keeps words by their folder, so one with calendars has another name than one without.
      words: `words/${chosen.dailies ? words : digest(words)}/`,
      languages: catalogues.map((each) => [each.tag, ownName(each)]),
      topics: PACKS.usual.topicIds(),
      assets: Object.fromEntries(Object.entries(assets).filter(([name]) => /\.(js|css)$/.test(name))),
    };
  }

  /** What play needs of a pack. */
  private packFiles(language: string): string[] {
    const isNeeded = (file: string): boolean =>
      /^(answers|topics|dictionary|blocked|pictures)\b/.test(file) ||
      (this.release.dailies && file.startsWith("daily/"));
    return [INDEX_FILE, ...linesIn(read(`languages/${language}/${INDEX_FILE}`)).filter(isNeeded)];
  }

  /** Each file that never changes under its name, and where in this package it lies. Licences go with what they cover. */
  lastingFiles(): Map<string, string> {
    const assets = this.built.all.map((name) => [`assets/${name}`, `standalone/${name}`]);
    const words = PACKS.languages.flatMap((language) =>
      [...this.packFiles(language), "NOTICES.txt"].map((file) => [
        `${this.release.words}${language}/${file}`,
        `languages/${language}/${file}`,
      ]),
    );
    return new Map([...assets, ...words].map(([path = "", source]) => [path, packageFile(`dist/${source}`)]));
  }

  /** `root` leads from the page to the site's files. A page that `embeds` a game is for a frame. */
  page(root: string, embeds?: GameName): string {
    const { assets, first } = this.built;
    const asset = (name: string): string => `${root}assets/${assets[name]}`;
    const release = embeds ? { ...this.release, standsIn: false } : this.release;
    // The page shows it too, and a browser would fetch it again at every change of address.
    const icon = read(`standalone/${assets["icon.svg"]}`);
    const [usual] = this.catalogues;
    const html = (
      <html lang={usual?.tag}>
        <head>
          <meta charset="utf-8" />
          <meta http-equiv="content-security-policy" content={POLICY} />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <meta name="description" content={usual?.home.pitch} />
          <title>Wordnook</title>
          <link rel="icon" href={`data:image/svg+xml,${encodeURIComponent(icon.replace(/\n/g, ""))}`} />
          {!embeds && <link rel="apple-touch-icon" href={asset("icon-192.png")} />}
          {!embeds && <link rel="manifest" href={(release.standsIn ? "/" : root) + MANIFEST_FILE} />}
          <link rel="stylesheet" href={asset("style.css")} />
          {first.map((name) => (
            <link rel="modulepreload" href={`${root}assets/${name}`} />
          ))}
          <script type="application/json" id="release" dangerouslySetInnerHTML={{ __html: inScript(release) }} />
          <script type="module" src={asset("main.js")} />
        </head>
        <body data-embeds={embeds}>
          <noscript>
            {this.catalogues.map(({ tag, standalonePages }) => (
              <p lang={tag}>{standalonePages.needsScript}</p>
            ))}
          </noscript>
        </body>
      </html>
    );
    return `<!doctype html>${render(html)}`;
  }

  /** It lies beside the site's first page, as does the worker, and `root` leads from there to the site's files. */
  manifest(root: string): string {
    const icons = [192, 512].flatMap((size) =>
      ["any", "maskable"].map((purpose) => ({
        src: `${root}assets/${this.built.assets[`icon-${size}.png`]}`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    );
    const looks = { display: "standalone", background_color: PAPER, theme_color: PAPER, icons };
    return JSON.stringify({ name: "Wordnook", short_name: "Wordnook", start_url: "./", scope: "./", ...looks });
  }

  /** It changes with any file of the site, which is how a browser learns of a new version. */
  serviceWorker(root: string): string {
    const { standsIn, words, lists } = this.release;
    const [shell, script] = [this.page(root), read("standalone/service-worker.js")];
    const files = [...this.built.all.map((name) => `assets/${name}`), ...lists.map(({ file }) => file)];
    const release: WorkerRelease = {
      version: digest([shell, script, ...files].join()),
      packs: Object.fromEntries(PACKS.languages.map((language) => [language, this.packFiles(language)])),
      playable: ["", "daily", "games", "l", ...GAME_NAMES],
      ...{ root, shell, files, standsIn, words },
    };
    return `const RELEASE=${JSON.stringify(release)};${script}`;
  }
}
