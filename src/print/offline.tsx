import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { render } from "preact-render-to-string";
import { type OfflineList, packList } from "../browser/offline-list.ts";
import { Problem } from "../codes.ts";
import { fold } from "../engine/alphabet.ts";
import { alphabetFor } from "../engine/alphabets.ts";
import { deckFor, type WordList } from "../engine/lists.ts";
import type { Random } from "../engine/random.ts";
import { dealLap } from "../engine/run.ts";
import { GAME_NAMES, gameNamed } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { PACKS } from "../languages/installed.ts";
import { listTitle } from "../languages/wording.ts";
import { packageFile } from "../paths.ts";

const MAX_ENTRIES = 100_000;

const sha256 = (text: string): string => createHash("sha256").update(text).digest("base64");

function dealAll(list: WordList, random: Random): OfflineList["puzzles"] {
  const puzzles: OfflineList["puzzles"] = {};
  // A built-in list is played whole too.
  const whole: WordList = { ...list, kind: "own" };
  for (const game of GAME_NAMES) {
    const deck = deckFor(PACKS, gameNamed(game), whole, { withoutDictionary: true }, random);
    puzzles[game] = Array.from(dealLap(deck, [], random), ({ puzzle }) => puzzle);
  }
  return puzzles;
}

/** One HTML file with every game on a list. Its own policy forbids it any request. */
export function offlineFile(say: Catalogue, list: WordList, random: Random): string {
  const { entries, language, picture, cluesIn, lowerCase, alphabetical } = list;
  const title = listTitle(say, list);
  if (entries.length > MAX_ENTRIES)
    throw new Problem({ code: "list-too-large", measure: "offline", most: MAX_ENTRIES });
  const alphabet = alphabetFor(list);
  const folded = entries.map(({ word }) => fold(word, alphabet));
  const data: OfflineList = {
    id: sha256(JSON.stringify([language, list.showClues, entries])).slice(0, 16),
    title,
    picture,
    cluesIn,
    lowerCase,
    alphabetical,
    puzzles: dealAll(list, random),
    words: [...new Set([...folded, ...(PACKS.of(language)?.withSameLetters(folded) ?? [])])],
  };
  const [script = "", style = ""] = [`${say.tag}.js`, "style.css"].map((name) =>
    readFileSync(packageFile(`dist/offline/${name}`), "utf8"),
  );
  const policy = `default-src 'none'; script-src 'sha256-${sha256(script)}'; style-src 'sha256-${sha256(style)}'; img-src data:; font-src data:`;
  const raw = (__html: string) => ({ dangerouslySetInnerHTML: { __html } });

  const page = (
    <html lang={say.tag}>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="content-security-policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Wordnook`}</title>
        <link rel="icon" href="data:," />
        <style {...raw(style)} />
      </head>
      <body>
        <header class="top">
          <a class="brand" href="#games">
            Wordnook
          </a>
          <a href="#games">{say.offline.allGames}</a>
        </header>
        <main class="play">{say.offline.needsScript}</main>
        <script type="application/json" id="list" {...raw(packList(data))} />
        <script type="module" {...raw(script)} />
      </body>
    </html>
  );
  return `<!doctype html>${render(page)}`;
}
