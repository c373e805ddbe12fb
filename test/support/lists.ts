import { strToU8, zipSync } from "fflate";
import { readList } from "../../src/import/read.ts";
import { LOCAL_LIMITS } from "../../src/import/reading.ts";
import { remarksInWords } from "../../src/languages/wording.ts";
import { inEnglish, say } from "./english.ts";

export async function read(content, options = {}, limits = LOCAL_LIMITS) {
  const reading = await inEnglish(readList(Buffer.from(content), options, limits));
  return { ...reading, ...remarksInWords(say, reading) };
}

/** A reading's entries as `word=clue|word`. */
export const brief = ({ entries }) => entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join("|");

export const sheetRows = (rows) =>
  rows
    .map((cells, row) => {
      const cell = (text, at) => `<c r="${"ABCDEF"[at]}${row + 1}" t="inlineStr"><is><t>${text}</t></is></c>`;
      return `<row r="${row + 1}">${cells.map(cell).join("")}</row>`;
    })
    .join("");

/** A workbook from the XML of each sheet's rows, by name. */
export function workbook(sheets, styles = "<styleSheet/>") {
  const each = (write) => Object.keys(sheets).map((name, index) => write(name, index + 1));
  const kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const index = each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`);
  const links = each((_, id) => `<Relationship Id="r${id}" Type="${kind}/worksheet" Target="worksheets/${id}.xml"/>`);
  links.push(`<Relationship Id="s" Type="${kind}/styles" Target="styles.xml"/>`);
  const parts = [
    ["xl/styles.xml", styles],
    ["xl/workbook.xml", `<workbook xmlns:r="${kind}"><sheets>${index.join("")}</sheets></workbook>`],
    ["xl/_rels/workbook.xml.rels", `<Relationships>${links.join("")}</Relationships>`],
    ...each((name, id) => [
      `xl/worksheets/${id}.xml`,
      `<worksheet xmlns:r="${kind}"><sheetData>${sheets[name]}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])));
}
