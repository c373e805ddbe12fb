import { UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import { firstEmoji, withoutEmoji } from "../engine/emoji.ts";
import type { Entry } from "../engine/game.ts";
import { plainCell, splitClue } from "../import/cell.ts";
import { type Layout, layoutOf } from "../import/columns.ts";
import { flagDuplicates } from "../import/duplicates.ts";
import { areSeveralLists, entryOf, survey, wordKeyIn } from "../import/entries.ts";
import { tableIn } from "../import/formats/choose.ts";
import { jsonTable } from "../import/formats/json.ts";
import { type Note, tooLarge, UPLOAD_LIMITS } from "../import/reading.ts";
import { type Item, itemsOf, reasonAgainst } from "../import/rows.ts";
import type { Table } from "../import/table.ts";
import { PACKS } from "../languages/installed.ts";

// A list that is being edited is its source, which never changes, and a draft: all that its teacher has done to it.
// Both travel in the form, so the server keeps nothing, and Back, Reload and a second tab need no care.

/**
 * The reader's options by their names, with `saved` for a source that is a saved list's entries, and then `added 0`,
 * `tick ID`, `cell ID COLUMN`, `spoken ID`, `emoji ID`, `title HEADING` and `language SHEET COLUMN`.
 */
export type Draft = Record<string, string | undefined>;

/** A row of the editor's table. */
export interface Line extends Item {
  /** The same when the columns change, and when rows are added. */
  id: string;
  kept: boolean;
  /** The reader took it for an entry, whatever has been done to it since. */
  proposed: boolean;
  /** It was typed into the editor, and is not from the source. */
  added: boolean;
  /** The draft's keys for its two cells, which a swap exchanges. */
  keys: { word: string; clue: string };
}

export interface Sheet {
  table: Table;
  layout: Layout;
  lines: Line[];
  /** None, where it cannot be told and has not been chosen. */
  language?: string;
  notes: Note[];
  /** The headings that divide it into several lists, if any do. */
  headings: string[];
}

const addedTo = (draft: Draft): string[] => Object.keys(draft).filter((key) => key.startsWith("added "));
const languageKey = ({ sheet = "" }: Draft, column: number | string): string => `language ${sheet} ${column}`;

export const withAdded = (draft: Draft, text: string): Draft =>
  text.trim() ? { ...draft, [`added ${addedTo(draft).length}`]: text } : draft;

/** A language belongs to its column, so a swap finds the other's afresh. */
export const withLanguage = (draft: Draft, column: number | string, tag: string): Draft => ({
  ...draft,
  [languageKey(draft, column)]: tag,
});

function* linesOf(table: Table, layout: Layout, draft: Draft, part: string): Generator<Line> {
  let [last, nth] = [0, 0];
  for (const item of itemsOf(table, layout)) {
    [last, nth] = [item.row.line, item.row.line === last ? nth + 1 : 0];
    const id = `${part}-${last}-${nth}`;
    const keys = { word: `cell ${id} ${item.column}`, clue: `cell ${id} ${layout.clue ?? "clue"}` };
    const [word = item.word, clue = item.clue, tick] = [draft[keys.word], draft[keys.clue], draft[`tick ${id}`]];
    const isOwn = word !== item.word || tick === "on";
    const judged = isOwn ? { skip: reasonAgainst(word), doubtful: false } : {};
    const [spoken = item.spoken, emoji = item.emoji] = [draft[`spoken ${id}`], draft[`emoji ${id}`]];
    const cells = { clue: "", spoken: "", emoji: "", ...entryOf({ word, clue, spoken, emoji }) };
    const line = { ...item, ...judged, ...cells, id, keys };
    yield { ...line, kept: tick !== "off" && !line.skip, proposed: !item.skip, added: part.startsWith("added") };
  }
}

/** Gives every row a list: added words go to the last, and a heading to the one below it. Returns the lists' headings. */
function divide(lines: Line[]): string[] {
  const entries = lines.filter(({ proposed }) => proposed);
  let last = "";
  for (const line of entries) {
    if (line.added) line.list ||= last;
    last = line.list;
  }
  const headings = [...new Set(entries.map(({ list }) => list))];
  const areSeveral = areSeveralLists(headings.length, entries.length);
  let below = last;
  for (const line of lines.toReversed()) {
    if (line.proposed || line.list) below = line.list;
    line.list = areSeveral ? below : "";
  }
  return areSeveral ? [...new Set(lines.map(({ list }) => list))] : [];
}

/** A duplicate stays out when the first is unticked, unless it is ticked itself. */
function leaveOutDuplicates(lines: Line[], draft: Draft, language: string): void {
  const [keyOf, seen, kept] = [wordKeyIn(language), new Set<string>(), new Set<string>()];
  for (const line of lines.filter(({ skip }) => !skip)) {
    const key = `${line.list}\n${keyOf(line.word)}`;
    if ((draft[`tick ${line.id}`] === "on" ? kept : seen).has(key))
      Object.assign(line, { kept: false, skip: { code: "duplicate" } });
    seen.add(key);
    if (line.kept) kept.add(key);
  }
}

export async function sheetOf(source: Uint8Array, draft: Draft, preferred?: string): Promise<Sheet> {
  const { filename, sheet, separator, encoding, affix, column, clue, keepNames, saved } = draft;
  // The columns are chosen from the table, so they may not change how it is made.
  const table = saved
    ? { ...jsonTable(Buffer.from(source).toString()), headings: [], columns: [0, 1] }
    : await tableIn(source, { filename, sheet, separator, encoding, affix }, UPLOAD_LIMITS);
  const layout = { ...layoutOf(table, { column, clueColumn: clue }), ...(saved && { spoken: 2, emoji: 3 }) };

  const parts: Iterable<Line>[] = [
    linesOf(table, layout, draft, `${table.sheets?.names.indexOf(table.sheets.chosen) ?? 0}`),
  ];
  for (const [index, key] of addedTo(draft).entries()) {
    const added = await tableIn(Buffer.from(draft[key] ?? ""), {}, UPLOAD_LIMITS);
    parts.push(linesOf(added, layoutOf(added, {}), draft, `added${index}`));
  }
  const lines: Line[] = [];
  let usable = 0;
  for (const part of parts) {
    for (const line of part) {
      if (line.kept) usable++;
      if (Math.max(usable, lines.push(line) - usable) > UPLOAD_LIMITS.entries) throw tooLarge("entries", UPLOAD_LIMITS);
    }
  }

  const chosen = draft[languageKey(draft, layout.word)];
  const options = { language: chosen, preferred, keepNames: Boolean(keepNames) };
  const kept = lines.filter((line) => line.kept);
  const { language, thinned, notes } = survey(table, layout, kept.map(entryOf), options);
  for (const [index, line] of kept.entries()) {
    if (thinned?.[index] && !draft[`tick ${line.id}`]) Object.assign(line, { kept: false, skip: thinned[index] });
  }
  const headings = divide(lines);
  leaveOutDuplicates(lines, draft, language);
  const isInDoubt = notes.some((note) => note.code === "other-language" && note.declared === language);
  return {
    table,
    layout,
    lines: lines.sort((a, b) => headings.indexOf(a.list) - headings.indexOf(b.list)),
    language: chosen || (language !== UNKNOWN_LANGUAGE && !isInDoubt) ? language : undefined,
    notes: [...(table.notes ?? []), ...notes],
    headings,
  };
}

/** A picture for a teacher to accept: the one that was written beside the word, or else the one that it names. */
export function suggestedEmoji({ word, row, column }: Line, language = UNKNOWN_LANGUAGE): string | undefined {
  const cell = row.cells[column] ?? "";
  return (withoutEmoji(cell) === word && firstEmoji(cell)) || PACKS.of(language)?.emojiFor(word);
}

/** Some lines' entries, each word once. */
export function entriesOf(lines: Line[], language = UNKNOWN_LANGUAGE): Entry[] {
  const [keyOf, entries] = [wordKeyIn(language), lines.filter(({ kept }) => kept).map(entryOf)];
  const repeats = flagDuplicates(entries, ({ word }) => keyOf(word));
  return entries.filter((_, index) => !repeats[index]);
}

/** What was changed in a row, as the draft keeps it. `word - clue` in a word's cell fills both, and an emoji there is its picture. */
export function changesTo(line: Line, typed: Required<Entry> & { ticked: boolean }): Draft {
  let [word, clue] = [plainCell(typed.word), plainCell(typed.clue)];
  const typedEmoji = word === line.word ? undefined : firstEmoji(word);
  if (typedEmoji) word = withoutEmoji(word);
  const { spoken, emoji } = { ...typed, ...(typedEmoji && { emoji: typedEmoji }) };
  const pair = word === line.word ? undefined : splitClue(word);
  if (pair) [word, clue] = [pair.word, [pair.clue, clue !== line.clue && clue].filter(Boolean).join("; ") || clue];
  // Whoever mends a row that was left out wants it in.
  const ticked = typed.ticked || (word !== line.word && line.skip !== undefined);
  return {
    ...(word !== line.word && { [line.keys.word]: word }),
    ...(clue !== line.clue && { [line.keys.clue]: clue }),
    ...(spoken !== line.spoken && { [`spoken ${line.id}`]: spoken }),
    ...(emoji !== line.emoji && { [`emoji ${line.id}`]: emoji }),
    ...(ticked !== line.kept && { [`tick ${line.id}`]: ticked ? "on" : "off" }),
  };
}
