import { Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile, { type Sheet } from "read-excel-file/universal";
import { Problem } from "../codes.ts";
import { causeOf } from "../command-error.ts";
import { type Collector, excerpt } from "./collector.ts";
import { findHeader } from "./headers.ts";
import { sampleOf } from "./lines.ts";
import { type Limits, type ReadOptions, type Row, tooLarge } from "./reading.ts";
import { readTable } from "./table.ts";

/** Deflate packs a thousandfold at most, so a step overshoots the limit by a few megabytes. */
const STEP = 4096;

/** Formatting alone can add a million empty rows, below the words or on a sheet that has none. */
function withoutEmptyTail(sheet: Buffer): Buffer {
  const end = sheet.lastIndexOf("sheetData>");
  const prefix = /<\/(\w+:|)$/.exec(sheet.toString("latin1", Math.max(0, end - 20), end))?.[1];
  if (prefix === undefined) return sheet;
  const closing = (tag: string): string => `</${prefix}${tag}>`;
  const lastValue = Math.max(sheet.lastIndexOf(closing("v"), end), sheet.lastIndexOf(closing("is"), end));
  const lastTag = lastValue < 0 ? `<${prefix}sheetData>` : closing("row");
  const at = sheet.indexOf(lastTag, Math.max(0, lastValue));
  if (at < 0) return sheet;
  const kept = at + lastTag.length;
  return sheet.subarray(0, kept + sheet.copy(sheet, kept, sheet.lastIndexOf("<", end)));
}

/** The rectangle that a sheet spans, which its reader fills in however few cells are used. */
function cellsSpanned(xml: string, limits: Limits): number {
  let rows = 0;
  let columns = 1;
  for (const [, address = ""] of xml.matchAll(/(?<!xmlns)[\s:"']r\s*=\s*["']([^"']{0,20})/g)) {
    const [, letters = "", row] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    if (!row) throw new Problem({ code: "unreadable-list/cell-address" });
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  let cells = 0;
  let rowTags = 0;
  for (const [, tag] of xml.matchAll(/(?<!<\/\w*)[<:](c|row)[\s/>]/g)) {
    cells++;
    if (tag === "row") rowTags++;
  }
  if (Math.max(rows, rowTags) > limits.sheetRows) throw tooLarge("sheetRows", limits);
  return Math.max(rows * columns, cells / 2);
}

/** Unpacks a workbook within the limits and packs it again uncompressed, so that its reader sees only what was measured. */
function measuredCopy(bytes: Uint8Array, limits: Limits): Uint8Array {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!/^xl\/.*\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    if (parts.set(file.name, chunks).size > limits.parts) throw tooLarge("parts", limits);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      if (size > limits.unpackedBytes) throw tooLarge("unpackedBytes", limits);
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);

  let cells = 0;
  const files = [...parts].map(([name, chunks]) => {
    const part = Buffer.concat(chunks.splice(0));
    if (!part.includes("sheetData")) return [name, part];
    const sheet = withoutEmptyTail(part);
    cells += cellsSpanned(sheet.toString("latin1"), limits);
    return [name, sheet];
  });
  if (cells > limits.cells) throw tooLarge("cells", limits);
  return zipSync(Object.fromEntries(files), { level: 0 });
}

/** One shared string can fill every cell, so the work on each must be small. */
const LONGEST_CELL = 1000;
const COVER_ROWS = 4;

async function sheetsOf(bytes: Uint8Array, limits: Limits): Promise<Sheet[]> {
  try {
    return await readXlsxFile(measuredCopy(bytes, limits).buffer as ArrayBuffer, { trim: false });
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem({ code: "unreadable-list/workbook", cause: excerpt(causeOf(error)) });
  }
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  return String(value ?? "")
    .slice(0, LONGEST_CELL)
    .trim();
}

function* rowsOf({ data }: Sheet): Generator<Row> {
  for (const [index, values] of data.entries()) {
    const cells = values.map(cellText);
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length > 0) yield { line: index + 1, cells };
  }
}

/** The first, unless it is a cover of a few lines and a later sheet names its columns. */
function likeliestSheet(used: Sheet[]): Sheet | undefined {
  const [first] = used;
  const hasHeader = (sheet: Sheet): boolean => findHeader(sampleOf(rowsOf(sheet))) !== undefined;
  const isCover = first && sampleOf(rowsOf(first)).length <= COVER_ROWS;
  return (isCover && used.find(hasHeader)) || first;
}

export async function readWorkbook(
  bytes: Uint8Array,
  { sheet: wanted, column }: ReadOptions,
  list: Collector,
): Promise<void> {
  const sheets = await sheetsOf(bytes, list.limits);
  const used = sheets.filter((sheet) => !rowsOf(sheet).next().done);
  const names = (some: Sheet[]): string => excerpt(some.map(({ sheet }) => sheet).join(", "));
  const chosen = wanted
    ? (sheets.find(({ sheet }) => sheet.toLowerCase() === wanted.toLowerCase()) ?? sheets[Number(wanted) - 1])
    : likeliestSheet(used);
  if (!chosen) {
    if (wanted) throw new Problem({ code: "invalid-request/sheet", name: wanted, sheets: names(sheets) });
    return;
  }
  if (!wanted && used.length > 1) {
    const others = names(used.filter((sheet) => sheet !== chosen));
    list.note({ code: "one-sheet", name: names([chosen]), others, option: "sheet" });
  }
  readTable(() => rowsOf(chosen), column, list);
}
