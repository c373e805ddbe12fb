import iconv from "iconv-lite";
import type { Coded, Faults } from "../codes.ts";
import { MAX_TITLE_LENGTH } from "../engine/lists.ts";
import { excerpt, shorten } from "../import/cell.ts";
import { titleOf } from "../import/entries.ts";
import { isArchive } from "../import/formats/choose.ts";
import { type Note, titleFromFilename } from "../import/reading.ts";
import { sampleOf, textOf } from "../import/table.ts";
import { type Draft, entriesOf, type Line, type Sheet, suggestedEmoji } from "./draft.ts";
import { stowedDraft } from "./list-form.ts";
import { type PackedWords, packed } from "./packed-list.ts";

export const ROWS_ON_PAGE = 200;
const OTHER_COLUMNS = 6;
const GLIMPSE = 30;

export type PreviewRow = Pick<Line, "id" | "word" | "clue" | "spoken" | "emoji" | "kept" | "skip" | "doubtful"> & {
  /** Its place in the table, from 1. */
  number: number;
  /** Which of the lists it is in. */
  list: number;
  /** The word's cell as it was written, where something was taken from it. */
  written?: string;
  /** A picture that it could have. */
  suggested?: string;
  others: string[];
};

/** What the editor shows of a draft, and what saving it would store. */
export interface Preview {
  source: string;
  draft: string;
  title: string;
  language?: string;
  notes: Note[];
  whole: PackedWords;
  /** None, unless headings divide it. */
  lists: (PackedWords & { title: string })[];
  /** Each by its heading or first cells. Those with nothing in them have no name. */
  columns: string[];
  /** The headings of the columns that are shown beside the words and clues. */
  others: string[];
  /** Its options, as the form names them. One that is absent has no use here. */
  options: Record<"column" | "clue", string> & Draft;
  sheets: string[];
  encodings: EncodingChoice[];
  needsAffix: boolean;
  rows: PreviewRow[];
  /** The first row's place, or "flagged". */
  shown: string;
  count: Record<"rows" | "flagged", number>;
  /** Why the form's changes could not all be made. */
  fault?: Coded<Faults>;
  /** A row that was just typed or ticked cannot be kept. */
  lostRow?: boolean;
}

export type EncodingChoice = [name: string, sample: string];

const ENCODINGS = `windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 windows-1256
  windows-1257 windows-1258 windows-874 macintosh cp850 iso-8859-2 koi8-r shift_jis gb18030 big5 euc-kr utf-8 utf-16le
  utf-16be`.split(/\s+/);

/** A piece of a file in each encoding, so that a teacher can choose by eye. */
export function encodingChoices(source: Uint8Array): EncodingChoice[] {
  const bytes = Buffer.from(source);
  const odd = bytes.findIndex((byte) => byte > 127);
  const start = bytes.includes(0) || odd < 0 ? 0 : Math.max(bytes.lastIndexOf("\n", odd) + 1, odd - 10);
  return ENCODINGS.map((name) => [
    name,
    shorten(excerpt(iconv.decode(bytes.subarray(start, start + 80), name)), GLIMPSE),
  ]);
}

export function optionsOf({ table, layout, notes }: Sheet, source: Uint8Array, draft: Draft): Preview["options"] {
  const mayBeNeeded = (option: Note["option"] & string): string | undefined =>
    draft[option] ?? (notes.some((note) => note.option === option) ? "" : undefined);
  const isText = !draft.saved && !isArchive(source);
  return {
    column: layout.word === "all" ? "all" : `${layout.word + 1}`,
    clue: layout.clue === undefined ? "none" : `${layout.clue + 1}`,
    sheet: table.sheets && table.sheets.names.length > 1 ? table.sheets.chosen : undefined,
    separator: isText ? (draft.separator ?? "") : undefined,
    encoding: mayBeNeeded("encoding"),
    keepNames: mayBeNeeded("keepNames"),
  };
}

/** It is the last of a list's headings that tells it from the others. */
const endOf = (heading: string): string =>
  heading.length > MAX_TITLE_LENGTH ? `…${heading.slice(1 - MAX_TITLE_LENGTH)}` : heading;

const isFlagged = ({ kept, doubtful }: Line): boolean => !kept || doubtful === true;

export function previewOf(sheet: Sheet, source: Uint8Array, draft: Draft, page = ""): Omit<Preview, "source"> {
  const { table, layout, lines, language, notes, headings } = sheet;
  const sample = sampleOf(lines.filter(({ added, skip }) => !skip && !added));
  const columns = layout.headings.map((heading, at) => {
    if (at === layout.spoken || at === layout.emoji) return "";
    const cells = new Set(sample.map(({ row }) => excerpt(row.cells[at] ?? "")).filter(Boolean));
    return shorten(heading || [...cells].join(", "), GLIMPSE);
  });
  const isOther = (at: number): boolean => layout.word !== "all" && at !== layout.word && at !== layout.clue;
  const others = [...columns.keys()].filter((at) => columns[at] && isOther(at)).slice(0, OTHER_COLUMNS);

  function rowOf([index, line]: [number, Line]): PreviewRow {
    const { id, word, clue, spoken, emoji, kept, skip, doubtful, list, row, column, keys, added } = line;
    const cell = skip?.code === "empty-column" ? textOf(row) : layout.runs || skip ? word : (row.cells[column] ?? "");
    const written = keys.word in draft || cell === word ? undefined : excerpt(cell);
    const cells = others.map((at) => (added || skip ? "" : shorten(excerpt(row.cells[at] ?? ""), GLIMPSE)));
    return {
      id,
      word,
      clue,
      spoken,
      emoji,
      suggested: skip ? undefined : suggestedEmoji(line, language),
      kept,
      skip,
      doubtful,
      number: index + 1,
      list: headings.indexOf(list),
      written,
      others: cells,
    };
  }
  const rows = [...lines.entries()];
  const flagged = rows.filter(([, line]) => isFlagged(line));
  const shown = (page === "flagged" ? flagged.length > 0 : rows[Number(page)]) ? page || "0" : "0";

  const title = (headings.length > 0 ? table.title : titleOf(table, layout)) ?? titleFromFilename(draft.filename);
  const options = optionsOf(sheet, source, draft);
  const isUnsure = options.encoding !== undefined || !language;
  return {
    draft: stowedDraft(draft),
    title,
    language,
    notes,
    whole: packed({ entries: entriesOf(lines, language) }),
    lists: headings.map((heading) => ({
      ...packed({
        entries: entriesOf(
          lines.filter(({ list }) => list === heading),
          language,
        ),
      }),
      title: draft[`title ${heading}`] ?? (endOf(heading) || title),
    })),
    columns,
    others: others.map((at) => layout.headings[at] || `${at + 1}`),
    options,
    sheets: table.sheets?.names ?? [],
    encodings: options.encoding === undefined ? [] : encodingChoices(source),
    needsAffix: isUnsure && /\.dic$/i.test(draft.filename ?? "") && draft.affix === undefined,
    rows: sampleOf(shown === "flagged" ? flagged : rows.slice(Number(shown)), ROWS_ON_PAGE).map(rowOf),
    shown,
    count: { rows: rows.length, flagged: flagged.length },
  };
}
