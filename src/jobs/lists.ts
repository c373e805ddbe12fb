import type { Entry } from "../engine/game.ts";
import { factsOf, hasWordsFor, type WordList } from "../engine/lists.ts";
import { GAME_NAMES, type GameName, gameNamed } from "../games/rules.ts";
import { readList } from "../import/read.ts";
import { type Reading, type ReadOptions, UPLOAD_LIMITS } from "../import/reading.ts";
import { PACKS } from "../languages/installed.ts";
import { type PackedList, type PackedWords, packed, storable } from "./packed-list.ts";

// Each export is a job.

const EXAMPLES = 10;

type Words = Pick<PackedList, "entries" | "language"> & { accents?: PackedList["accents"] | null };

export async function readUpload(
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<Omit<Reading, "entries"> & PackedWords> {
  return storable(packed(await readList(bytes, options, UPLOAD_LIMITS)));
}

export function firstEntries(entries: string, count: number): Entry[] {
  return JSON.parse(entries).slice(0, count);
}

/** How a list suits each game. `examples` are the first of the words that do not. */
export type Suits = Record<GameName, { playable: boolean; unsuited: number; examples: string[] }>;

/** What is stored beside a list. `facts` are JSON. */
export interface Study {
  facts: string;
  suits: Suits;
}

function listOf({ entries, language, accents }: Words): WordList {
  return { id: "", title: "", kind: "own", language, accents: accents ?? undefined, entries: JSON.parse(entries) };
}

export function studyList(words: Words): Study {
  const list = listOf(words);
  const facts = factsOf(PACKS, GAME_NAMES.map(gameNamed), list);
  const suits = GAME_NAMES.map((game) => {
    const unsuited = list.entries.filter((_, index) => !facts.suits[game]?.[index]);
    const examples = unsuited.slice(0, EXAMPLES).map(({ word }) => word);
    const playable = hasWordsFor(PACKS, gameNamed(game), { ...list, facts });
    return [game, { playable, unsuited: unsuited.length, examples }];
  });
  return { facts: JSON.stringify(facts), suits: Object.fromEntries(suits) };
}

export function suitsOfList(words: Words): Suits {
  return studyList(words).suits;
}
