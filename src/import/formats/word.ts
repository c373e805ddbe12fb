import mammoth from "mammoth";
import sax from "sax";
import { MOST_COLUMNS } from "../headings.ts";
import { type Limits, UPLOAD_LIMITS } from "../reading.ts";
import { type Row, rowOf, type Table } from "../table.ts";
import { measuredCopy } from "./archive.ts";

/** A row for each paragraph, and for each row of a table. Paragraphs and rows are counted as lines. */
function rowsIn(html: string): Row[] {
  const rows: Row[] = [];
  let [line, tables, column] = [0, 0, 0];
  let cells = [""];
  let kind: Row["kind"];
  /** For each column, how many more rows a merged cell covers. */
  let covered: number[] = [];
  function endRow(): void {
    const row = rowOf(++line, cells);
    if (row) rows.push({ ...row, kind });
    [cells, column, kind] = [[""], 0, undefined];
    covered = covered.map((count) => count - 1);
  }

  const parser = sax.parser(true);
  parser.onopentag = ({ name, attributes }) => {
    if (name === "table") tables++;
    else if (/^t[dh]$/.test(name) && tables === 1) {
      while ((covered[column] ?? 0) > 0) column++;
      const span = Math.min(Number(attributes.colspan ?? 1), MOST_COLUMNS);
      for (let more = 0; more < span; more++) covered[column + more] = Number(attributes.rowspan ?? 1);
      cells = Array.from({ length: column + 1 }, (_, index) => cells[index] ?? "");
    } else if (name === "br" || (tables > 0 && /^(p|li)$/.test(name))) cells[column] += "\n";
    else if (tables === 0 && /^(h\d|li)$/.test(name)) {
      if (cells[0]) endRow();
      kind = name === "li" ? "item" : "heading";
    }
  };
  parser.ontext = (text) => {
    cells[column] += text;
  };
  parser.onclosetag = (name) => {
    if (name === "table") tables--;
    else if (tables === 0 ? /^(p|h\d|li)$/.test(name) : tables === 1 && name === "tr") endRow();
  };
  parser.write(`<body>${html}</body>`).close();
  return rows;
}

export async function wordTable(bytes: Uint8Array, limits: Limits): Promise<Table> {
  // mammoth holds a document as a tree, at many times its size, so a local file has no more room than an upload.
  const buffer = Buffer.from(measuredCopy(bytes, { ...limits, unpackedBytes: UPLOAD_LIMITS.unpackedBytes }));
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const styleMap = ["p[style-name='Title'] => h1:fresh"];
  const html = await mammoth.convertToHtml({ buffer }, { convertImage, styleMap, ignoreEmptyParagraphs: false });
  const rows = rowsIn(html.value);
  return { rows: () => rows };
}
