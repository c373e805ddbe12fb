import { catalogueFor } from "../languages/catalogue.ts";
import { offlineFile } from "../print/offline.tsx";
import type { PrintOptions } from "../print/options.ts";
import { csvLines } from "./csv.ts";
import { type PackedList, unpacked } from "./packed-list.ts";

// Each export is a job. `tag` names the catalogue that the file is worded from.

export function makeCsv(rows: (string | number)[][]): Uint8Array {
  return csvLines(rows, true);
}

export async function makeListCsv(tag: string, list: PackedList): Promise<Uint8Array> {
  const { headings } = (await catalogueFor(tag)).editor;
  const { entries } = unpacked(list);
  const extras = (["spoken", "emoji"] as const).filter((field) => entries.some((entry) => entry[field]));
  const fields = ["word", "clue", ...extras] as const;
  return makeCsv([headings, ...entries].map((row) => fields.map((field) => row[field] ?? "")));
}

export async function makeOfflineFile(tag: string, list: PackedList): Promise<Uint8Array> {
  return Buffer.from(offlineFile(await catalogueFor(tag), unpacked(list), Math.random));
}

export async function makeWorksheet(tag: string, list: PackedList, options: PrintOptions): Promise<Uint8Array> {
  // The PDF library is large, and most workers never need it.
  const { worksheet } = await import("../print/worksheet.ts");
  return (await worksheet(await catalogueFor(tag), unpacked(list), options, Math.random)).pdf;
}
