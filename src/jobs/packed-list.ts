import { Problem } from "../codes.ts";
import type { WordList } from "../engine/lists.ts";
import { UPLOAD_LIMITS } from "../import/reading.ts";

/** A list whose entries are still JSON. The server can store it and hand it on at little cost, whatever its size. */
export type PackedList = Omit<WordList, "entries" | "facts"> & { entries: string; size: number };

export type PackedWords = Pick<PackedList, "entries" | "size">;

export function packed<List extends Pick<WordList, "entries">>(list: List): Omit<List, "entries"> & PackedWords {
  return { ...list, entries: JSON.stringify(list.entries), size: list.entries.length };
}

/** Twice an upload, which can grow as it is read: a workbook may hold one long clue for every row. */
const MAX_LIST_BYTES = 2 * UPLOAD_LIMITS.bytes;

/** Refuses a list that is too large to store. */
export function storable<List extends PackedWords>(list: List): List {
  if (Buffer.byteLength(list.entries) > MAX_LIST_BYTES)
    throw new Problem({ code: "list-too-large", measure: "stored", most: MAX_LIST_BYTES });
  return list;
}

export function unpacked({ size: _size, entries, ...list }: PackedList): WordList {
  return { ...list, entries: JSON.parse(entries) };
}

/** An object as JSON, with its packed entries put in as they are. */
export function jsonWithEntries<Fields extends Pick<PackedList, "entries">>({ entries, ...rest }: Fields): string {
  return `${JSON.stringify({ ...rest, entries: 0 }).slice(0, -"0}".length)}${entries}}`;
}
