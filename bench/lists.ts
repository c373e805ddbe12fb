import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { LOCAL_LIMITS } from "../src/import/reading.ts";
import { median, report, SCRATCH, timeWordnook } from "./measure.ts";

/** A different seven-letter word for each number. */
const wordFor = (index: number): string =>
  `wo${(26 ** 4 + index).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit)))}`;
const clueFor = (index: number): string => `a, ${index % 9973}`;

function workbook(words: string[]): Uint8Array {
  const kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const rows = words.map((_, at) => `<row r="${at + 1}"><c r="A${at + 1}" t="s"><v>${at}</v></c></row>`);
  const parts = {
    "workbook.xml": `<workbook xmlns:r="${kind}"><sheets><sheet name="Words" r:id="r1"/></sheets></workbook>`,
    "_rels/workbook.xml.rels": `<Relationships><Relationship Id="r1" Type="${kind}/worksheet" Target="1.xml"/><Relationship Id="r2" Type="${kind}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    "sharedStrings.xml": `<sst>${words.map((word) => `<si><t>${word}</t></si>`).join("")}</sst>`,
    "1.xml": `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [`xl/${name}`, strToU8(xml)])));
}

const FORMATS: { name: string; most: number; write: (words: string[]) => string | Uint8Array }[] = [
  { name: "plain", most: LOCAL_LIMITS.entries, write: (words) => `${words.join("\n")}\n` },
  {
    name: "CSV",
    most: LOCAL_LIMITS.entries,
    write: (words) => `Word,Clue\r\n${words.map((word, at) => `${word},"${clueFor(at)}"\r\n`).join("")}`,
  },
  { name: "JSON array", most: LOCAL_LIMITS.entries, write: JSON.stringify },
  {
    name: "JSON object",
    most: LOCAL_LIMITS.entries,
    write: (words) => JSON.stringify(Object.fromEntries(words.map((word, at) => [word, clueFor(at)]))),
  },
  { name: "xlsx", most: LOCAL_LIMITS.sheetRows, write: workbook },
];

export function lists(): void {
  const file = join(SCRATCH, "list");
  for (const { name, most, write } of FORMATS) {
    for (const size of [100_000, most]) {
      writeFileSync(file, write(Array.from({ length: size }, (_, index) => wordFor(index))));
      const runs = Array.from({ length: 3 }, () => {
        const { ms, stdout, megabytes } = timeWordnook(["words", file, "--json"]);
        if (JSON.parse(stdout).entries.length !== size) throw new Error(`The ${name} list was misread.`);
        return { ms, megabytes };
      });
      const peak = Math.max(...runs.map(({ megabytes }) => megabytes));
      report(
        `Read ${size.toLocaleString("en")} entries, ${name}`,
        `${median(runs.map(({ ms }) => ms)).toFixed(0)} ms, ${peak.toFixed(0)} MB at the peak`,
        size === most ? "300 MB" : undefined,
      );
    }
  }
}
