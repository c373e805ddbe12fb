import { stringify } from "csv-stringify/sync";
import type { Ctx } from "./context.ts";

/** A file to save. Its name comes from a user, so only letters and digits of it reach the header. */
export function download(c: Ctx, title: string, extension: string, type: string, body: string | Uint8Array): Response {
  const name = `${title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "wordnook"}.${extension}`;
  const disposition = `attachment; filename="${name.replace(/[^\w.-]/g, "_")}"; filename*=UTF-8''${encodeURIComponent(name)}`;
  return c.body(body as string, 200, { "content-type": type, "content-disposition": disposition });
}

/** Excel needs the byte order mark to read UTF-8, and would run a cell that begins like a formula. */
export function downloadCsv(c: Ctx, title: string, rows: (string | number)[][]): Response {
  const text = stringify(rows, {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[;\t]/,
  });
  return download(c, title, "csv", "text/csv; charset=utf-8", text);
}
