import readXlsxFile, { type Sheet } from "read-excel-file/universal";
import { Problem } from "../../codes.ts";
import { excerpt } from "../cell.ts";
import { knownHeader } from "../headings.ts";
import { type Limits, tooLarge } from "../reading.ts";
import { type Row, rowOf, sampleOf, type Table } from "../table.ts";
import { measuredCopy } from "./archive.ts";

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
  let [rows, columns, cells, rowTags] = [0, 1, 0, 0];
  for (const [, address = ""] of xml.matchAll(/(?<!xmlns)[\s:"']r\s*=\s*["']([^"']{0,20})/g)) {
    const [, letters = "", row] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    if (!row) throw new Problem({ code: "unreadable-list/cell-address" });
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  for (const [, tag] of xml.matchAll(/(?<!<\/\w*)[<:](c|row)[\s/>]/g)) {
    cells++;
    if (tag === "row") rowTags++;
  }
  if (Math.max(rows, rowTags) > limits.sheetRows) throw tooLarge("sheetRows", limits);
  return Math.max(rows * columns, cells / 2);
}

/** A chart's sheet has no data. */
type AnySheet = Partial<Sheet> & { sheet: string; hidden?: boolean };

async function sheetsOf(bytes: Uint8Array, limits: Limits): Promise<AnySheet[]> {
  let cells = 0;
  let tags: string[] = [];
  function check(part: Buffer, name: string): Buffer {
    if (name === "xl/workbook.xml") tags = part.toString().match(/<(?:\w+:)?sheet\s[^<>]*/g) ?? [];
    if (!part.includes("sheetData")) return part;
    const sheet = withoutEmptyTail(part);
    cells += cellsSpanned(sheet.toString("latin1"), limits);
    if (cells > limits.cells) throw tooLarge("cells", limits);
    return sheet;
  }
  const sheets = await readXlsxFile(measuredCopy(bytes, limits, check).buffer as ArrayBuffer, { trim: false });
  return sheets.map((sheet, index) => ({ ...sheet, hidden: /state=.\w*hidden/i.test(tags[index] ?? "") }));
}

/** One shared string can fill every cell, so the work on each must be small. */
const LONGEST_CELL = 1000;
const COVER_ROWS = 4;

function cellText(value: unknown): string {
  if (!(value instanceof Date)) return String(value ?? "").slice(0, LONGEST_CELL);
  // A time is a date on the calendar's day zero, and is stored as a fraction that may fall just short.
  const moment = new Date(Math.round(value.getTime() / 1000) * 1000).toJSON() ?? "";
  const [day = "", time = ""] = moment.replace(/(:00)?\.000Z$/, "").split("T");
  return /^(1899|1904-01-01)/.test(day) ? time : time === "00:00" ? day : `${day} ${time}`;
}

function* rowsOf({ data = [] }: Partial<Sheet>): Generator<Row> {
  for (const [index, values] of data.entries()) {
    const row = rowOf(index + 1, values.map(cellText));
    if (row) yield row;
  }
}

export async function workbookTable(bytes: Uint8Array, wanted: string | undefined, limits: Limits): Promise<Table> {
  const sheets = await sheetsOf(bytes, limits);
  const used = sheets.filter((sheet) => !sheet.hidden && !rowsOf(sheet).next().done);
  const names = used.map(({ sheet }) => sheet);
  const [first = { sheet: "" }] = used;
  // The first, unless it is a cover of a few lines and a later sheet names its columns.
  const isCover = sampleOf(rowsOf(first)).length <= COVER_ROWS;
  const chosen = wanted
    ? (sheets.find(({ sheet }) => sheet.toLowerCase() === wanted.toLowerCase()) ?? sheets[Number(wanted) - 1])
    : (isCover && used.find((sheet) => knownHeader(sampleOf(rowsOf(sheet))))) || first;
  if (!chosen)
    throw new Problem({ code: "invalid-request/sheet", name: `${wanted}`, sheets: excerpt(names.join(", ")) });

  const others = excerpt(names.filter((name) => name !== chosen.sheet).join(", "));
  return {
    rows: () => rowsOf(chosen),
    sheets: { names, chosen: chosen.sheet },
    notes: others && !wanted ? [{ code: "one-sheet", name: excerpt(chosen.sheet), others, option: "sheet" }] : [],
  };
}
