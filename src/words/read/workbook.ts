import readXlsxFile, { type Sheet } from "read-excel-file/universal";
import { causeOf, Problem, problem } from "../../messages/problem.ts";
import { type Collector, excerpt } from "./collector.ts";
import { findHeader } from "./headers.ts";
import { sampleOf } from "./lines.ts";
import { readTable } from "./table.ts";
import type { Limits, ReadOptions, Row } from "./types.ts";
import { measuredCopy } from "./unpack.ts";

/** One shared string can fill every cell, so the work on each must be small. */
const LONGEST_CELL = 1000;
const COVER_ROWS = 4;

async function sheetsOf(bytes: Uint8Array, limits: Limits): Promise<Sheet[]> {
  try {
    return await readXlsxFile(measuredCopy(bytes, limits).buffer as ArrayBuffer, { trim: false });
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw problem("unreadable-list", `The workbook is damaged (${excerpt(causeOf(error))}). Save it again, or as CSV.`);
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
    if (wanted) throw problem("invalid-request", `There is no sheet “${wanted}”. Choose from ${names(sheets)}.`);
    return;
  }
  if (!wanted && used.length > 1) {
    list.note(
      `Only the sheet “${names([chosen])}” was read. The others: ${names(used.filter((sheet) => sheet !== chosen))}.`,
      "sheet",
    );
  }
  readTable(() => rowsOf(chosen), column, list);
}
