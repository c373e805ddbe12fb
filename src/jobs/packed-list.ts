import type { WordList } from "../engine/lists.ts";

/** A list whose entries are still JSON. The server can store it and hand it on at little cost, whatever its size. */
export type PackedList = Omit<WordList, "entries" | "facts"> & { entries: string; size: number };

export function packed<List extends Pick<WordList, "entries">>(
  list: List,
): Omit<List, "entries"> & Pick<PackedList, "entries" | "size"> {
  return { ...list, entries: JSON.stringify(list.entries), size: list.entries.length };
}

export function unpacked({ size: _size, entries, ...list }: PackedList): WordList {
  return { ...list, entries: JSON.parse(entries) };
}

/** An object as JSON, with its packed entries put in as they are. */
export function jsonWithEntries<Fields extends Pick<PackedList, "entries">>({ entries, ...rest }: Fields): string {
  return `${JSON.stringify({ ...rest, entries: 0 }).slice(0, -"0}".length)}${entries}}`;
}
