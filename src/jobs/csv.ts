import { stringify } from "csv-stringify/sync";

/** Excel needs the byte order mark to read UTF-8, and would run a cell that begins like a formula. */
export function csvLines(rows: (string | number)[][], startsFile = false): Uint8Array {
  return Buffer.from(
    stringify(rows, { bom: startsFile, escape_formulas: true, record_delimiter: "windows", quoted_match: /[;\t]/ }),
  );
}
