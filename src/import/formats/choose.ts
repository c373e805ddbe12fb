import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { type OtherFile, Problem } from "../../codes.ts";
import { causeOf } from "../../command-error.ts";
import { excerpt } from "../cell.ts";
import { type Limits, type ReadOptions, tooLarge } from "../reading.ts";
import type { Table } from "../table.ts";
import { ankiTable, isAnki } from "./anki.ts";
import { textTable } from "./delimited.ts";
import { hunspellTable, isAffixFile, isHunspell, settingIn } from "./hunspell.ts";
import { isJson, jsonTable } from "./json.ts";
import { dividedIfNarrow } from "./lines.ts";

const SIGNATURES: [kind: OtherFile, start: RegExp][] = [
  ["pdf", /^%PDF-/],
  ["rtf", /^\{\\rtf/],
  ["picture", /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|\0.{3}ftyp(hei|avi|mif))/s],
  ["old-office", /^\xd0\xcf.\xe0/s],
];

export const isArchive = (content: Uint8Array): boolean =>
  String.fromCharCode(...content.subarray(0, 4)) === "PK\x03\x04";

/** A zip file holds the names of its parts uncompressed. */
const ARCHIVES: [kind: OtherFile, part: string][] = [
  ["powerpoint", "ppt/presentation.xml"],
  ["xlsb", "xl/workbook.bin"],
  ["ods", "opendocument.spreadsheet"],
  ["opendocument", "opendocument."],
  ["apkg", "collection.anki2"],
  ["iwork", ".iwa"],
];

const notAList = (kind: OtherFile): Problem => new Problem({ code: "unreadable-list/other-file", kind });

const BYTE_ORDER_MARKS = {
  fffe0000: "utf-32le",
  "0000feff": "utf-32be",
  efbbbf: "utf-8",
  fffe: "utf-16le",
  feff: "utf-16be",
};

/** The encoding that was named, else the mark's, else UTF-8 if the bytes are that, else the one the format declares. */
function encodingOf(bytes: Buffer, { encoding, affix = "" }: ReadOptions): string | undefined {
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => bytes.toString("hex", 0, 4).startsWith(mark))?.[1];
  const inXml = /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(bytes.toString("latin1", 0, 200))?.[1];
  return (
    encoding || marked || (isUtf8(bytes) ? "utf-8" : (inXml ?? settingIn(affix, "SET")?.replace("microsoft-", "")))
  );
}

function decode(bytes: Buffer, encoding = "windows-1252"): string {
  if (!iconv.encodingExists(encoding) || /^(hex|base64)$/i.test(encoding)) {
    throw new Problem({ code: "invalid-request/encoding", name: encoding });
  }
  const text = iconv.decode(bytes, encoding);
  const start = text.slice(0, 65_536);
  if ((start.match(/(?!\s)\p{Cc}(?!\[)/gu)?.length ?? 0) > 1 + start.length / 50) throw notAList("binary");
  return text.replace(/\r(?!\n)|[\u0085\u2028\u2029]/g, "\n");
}

async function tableInText(text: string, options: ReadOptions, marked: boolean): Promise<Table> {
  const start = text.trimStart().slice(0, 4000);
  if (/^(<.*)?<(!DOCTYPE )?kvtml/s.test(start)) return (await import("./kvtml.ts")).kvtmlTable(text, options.column);
  if (/^<(\?xml|!doctype|html|svg|table)/i.test(start)) throw notAList("markup");
  if (isAffixFile(start)) throw notAList("affix");
  if (isJson(start)) return jsonTable(text);
  if (isAnki(start)) return ankiTable(text, options);
  if (!options.separator && isHunspell(start, options.filename)) return hunspellTable(text, options.affix);
  return textTable(text, options, marked);
}

async function tableInArchive(bytes: Buffer, { sheet }: ReadOptions, limits: Limits): Promise<Table> {
  const isDocument = bytes.includes("word/document.xml");
  if (!isDocument && !bytes.includes("xl/workbook.xml"))
    throw notAList(ARCHIVES.find(([, part]) => bytes.includes(part))?.[0] ?? "zip");
  try {
    if (isDocument) return await (await import("./word.ts")).wordTable(bytes, limits);
    return await (await import("./workbook.ts")).workbookTable(bytes, sheet, limits);
  } catch (error) {
    const code = isDocument ? "unreadable-list/document" : "unreadable-list/workbook";
    throw error instanceof Problem ? error : new Problem({ code, cause: excerpt(causeOf(error)) });
  }
}

/** Picks the format by content. Those that need a large library are loaded only when they are met. */
export async function tableIn(content: Uint8Array, options: ReadOptions, limits: Limits): Promise<Table> {
  if (content.length > limits.bytes) throw tooLarge("bytes", limits);
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const start = bytes.toString("latin1", 0, 16);
  const [other] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
  if (other) throw notAList(other);
  if (isArchive(bytes)) {
    const table = await tableInArchive(bytes, options, limits);
    return options.column ? table : dividedIfNarrow(table);
  }
  const encoding = encodingOf(bytes, options);
  const table = await tableInText(decode(bytes, encoding), options, start.startsWith("\xef\xbb\xbf"));
  return encoding ? table : { ...table, notes: [{ code: "not-utf-8", option: "encoding" }, ...(table.notes ?? [])] };
}
