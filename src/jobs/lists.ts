import { escapeText } from "entities/escape";
import { Problem } from "../codes.ts";
import { alphabetFor } from "../engine/alphabets.ts";
import type { Entry } from "../engine/game.ts";
import { factsOf, hasWordsFor, type WordList } from "../engine/lists.ts";
import { GAME_NAMES, type GameName, gameNamed, gamesFor, ONE_WORD_GAMES } from "../games/rules.ts";
import { readList } from "../import/read.ts";
import { type Reading, type ReadOptions, UPLOAD_LIMITS } from "../import/reading.ts";
import { PACKS } from "../languages/installed.ts";
import { type PackedList, packed } from "./packed-list.ts";

// Each export is a job.

const MAX_FIELDS = 50;
/** Longer than any field can be that is not the list. */
const MAX_FIELD_LENGTH = 1000;
/** Twice an upload, which can grow as it is read: a workbook may hold one long clue for every row. */
const MAX_LIST_BYTES = 2 * UPLOAD_LIMITS.bytes;
const ROWS_SHOWN = 200;
const EXAMPLES = 10;

/** Text that is ready to stand in a page. Escaping megabytes would keep the server. */
export type Escaped = { __html: string };

/** A form that carries a list, as `text` or as a file. */
export interface ListForm {
  fields: Record<string, string>;
  text: string;
  escapedText: Escaped;
  file?: { name: string; bytes: Uint8Array };
}

export async function readListForm(body: Uint8Array<ArrayBuffer>, type: string): Promise<ListForm> {
  const isForm = /^(multipart\/form-data|application\/x-www-form-urlencoded)/i.test(type);
  const form = !isForm
    ? new FormData()
    : await new Response(body, { headers: { "content-type": type } }).formData().catch(() => {
        throw new Problem({ code: "invalid-request/damaged-form" });
      });
  const { file, text: pasted, ...others } = Object.fromEntries([...form].slice(0, MAX_FIELDS));
  const text = typeof pasted === "string" ? pasted : "";
  const fields = Object.entries(others).map(([name, value]) => [name, String(value).slice(0, MAX_FIELD_LENGTH)]);
  return {
    fields: Object.fromEntries(fields),
    text,
    escapedText: { __html: escapeText(text) },
    ...(file instanceof File &&
      file.name && {
        file: { name: file.name.slice(-MAX_FIELD_LENGTH), bytes: new Uint8Array(await file.arrayBuffer()) },
      }),
  };
}

type Words = Pick<PackedList, "entries" | "language"> & { accents?: PackedList["accents"] | null };
type PackedReading = Omit<Reading, "entries"> & Pick<PackedList, "entries" | "size">;

function storable(reading: Reading): PackedReading {
  const list = packed(reading);
  if (Buffer.byteLength(list.entries) > MAX_LIST_BYTES)
    throw new Problem({ code: "list-too-large", measure: "stored", most: MAX_LIST_BYTES });
  return list;
}

export async function readUpload(content: Uint8Array | string, options: ReadOptions): Promise<PackedReading> {
  return storable(await readList(typeof content === "string" ? Buffer.from(content) : content, options, UPLOAD_LIMITS));
}

export function readEditedList(text: string): Promise<PackedReading> {
  return readUpload(text, { separator: "|" });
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

/** What the editor shows of a list. */
export interface ListPreview {
  suited: { game: GameName; words: number }[];
  /** The games of several words that it has too few words for. */
  unplayable: GameName[];
  rows: (Entry & { games: GameName[] })[];
  text: Escaped;
}

export function previewList(words: Words): ListPreview {
  const list = listOf(words);
  const [lexicon, alphabet] = [PACKS.lexicon(list.language), alphabetFor(list)];
  const rows = list.entries.map((entry) => ({
    ...entry,
    games: gamesFor(entry.word, alphabet, lexicon),
  }));
  return {
    suited: ONE_WORD_GAMES.map((game) => ({ game, words: rows.filter(({ games }) => games.includes(game)).length })),
    unplayable: GAME_NAMES.filter(
      (game) => !ONE_WORD_GAMES.includes(game) && !hasWordsFor(PACKS, gameNamed(game), list),
    ),
    rows: rows.slice(0, ROWS_SHOWN),
    text: { __html: escapeText(rows.map(({ word, clue }) => (clue ? `${word} | ${clue}` : word)).join("\n")) },
  };
}
