import { isUtf8 } from "node:buffer";
import { type Problem, problem } from "../messages/problem.ts";
import type { Collector } from "./collector.ts";

const COPY = "Copy the words and paste them, or save them as plain text.";
const SAVE = "Save or export it as .xlsx or CSV.";
const RETYPE = "Type the words, or copy them out with your phone's text recognition.";

export function notAList(kind: string, advice = COPY): Problem {
  return problem("unreadable-list", `This is ${kind}, not a text file or workbook that can be read. ${advice}`);
}

const PICTURE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|\0.{3}ftyp(hei|avi|mif))/s;

const KINDS: [start: RegExp, kind: string, advice: string][] = [
  [/^%PDF-/, "a PDF", COPY],
  [/^\{\\rtf/, "an RTF document", COPY],
  [PICTURE, "a picture", RETYPE],
  [
    /^\xd0\xcf.\xe0/s,
    "an old (.xls, .doc) or password-protected Office file",
    "Save it as .xlsx, CSV or plain text, with no password.",
  ],
];

const ARCHIVES: [part: string, kind: string, advice: string][] = [
  ["word/document.xml", "a Word document", COPY],
  ["ppt/presentation.xml", "a PowerPoint presentation", COPY],
  ["xl/workbook.bin", "a binary workbook (.xlsb)", SAVE],
  ["opendocument.spreadsheet", "an OpenDocument spreadsheet (.ods)", SAVE],
  ["opendocument.", "an OpenDocument file", COPY],
  ["collection.anki2", "an Anki package", "In Anki, choose File, Export, “Notes in Plain Text”."],
  [".iwa", "a Numbers or Pages document", "Export it as .xlsx, CSV or plain text."],
];

/** Tells a workbook from text by its bytes, and refuses the well-known files that are neither. */
export function isWorkbook(bytes: Buffer): boolean {
  const start = bytes.toString("latin1", 0, 16);
  const known = KINDS.find(([signature]) => signature.test(start));
  if (known) throw notAList(known[1], known[2]);
  if (!start.startsWith("PK\x03\x04")) return false;
  // A zip file holds the names of its parts uncompressed.
  if (bytes.includes("xl/workbook.xml")) return true;
  const archive = ARCHIVES.find(([part]) => bytes.includes(part));
  if (archive) throw notAList(archive[1], archive[2]);
  throw notAList("a zip archive or a damaged workbook", "Unpack it, or save it again as .xlsx or CSV.");
}

const SAMPLE_SIZE = 65_536;
const MARKS = { fffe0000: "utf-32le", "0000feff": "utf-32be", efbbbf: "utf-8", fffe: "utf-16le", feff: "utf-16be" };

/** What other encodings look like when they are read as Windows-1252. */
const MISREADINGS: [sign: RegExp, suspect: string][] = [
  [/[ÃÅÄ][\u0080-¿’“”œŸ]|â€/, "UTF-8 mixed with another encoding"],
  [/(?<![a-z])[À-ÿ]{4}/i, "Cyrillic (windows-1251, koi8-r) or Greek (windows-1253)"],
  [/[ýþðÝÞÐ]/, "Turkish (windows-1254), unless it is Icelandic"],
  [/[a-z][³¹¿¾¶±]|[³¹¿¾¶±][a-z]/, "Central European (windows-1250, iso-8859-2)"],
  [/[a-z][‚„ƒˆ‡¤Ž\ufffd]/, "from DOS (cp850) or an old Mac (macintosh)"],
];

/** In alphabetic scripts every other byte of UTF-16 is tiny. */
function unmarkedUtf16(bytes: Buffer): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_SIZE);
  const tinyAt = (parity: number): number => sample.filter((byte, at) => at % 2 === parity && byte < 7).length;
  const [even, odd] = [tinyAt(0), tinyAt(1)];
  if (Math.max(even, odd) <= Math.max(sample.length / 16, 3 * Math.min(even, odd))) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

async function decodeAs(bytes: Buffer, encoding: string): Promise<string | undefined> {
  if (/^utf-?8$/i.test(encoding)) return bytes.toString().replace(/^\ufeff/, "");
  // Node's own decoder garbles œ, ’ and € in Windows-1252.
  const { default: iconv } = await import("iconv-lite");
  return iconv.encodingExists(encoding) && !/^(hex|base64)$/i.test(encoding)
    ? iconv.decode(bytes, encoding)
    : undefined;
}

async function decodeUnknown(bytes: Buffer, list: Collector): Promise<string> {
  const declared = /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(bytes.toString("latin1", 0, 200))?.[1];
  const asDeclared = declared && (await decodeAs(bytes, declared));
  if (asDeclared) return asDeclared;
  const text = (await decodeAs(bytes, "windows-1252")) ?? "";
  const suspect = MISREADINGS.find(([sign]) => sign.test(text))?.[1];
  const warning = suspect ? ` It looks garbled, and may be ${suspect}.` : "";
  list.note(`The text is not UTF-8, so it was read as Windows-1252 (Western European).${warning}`, "encoding");
  return text;
}

export async function decode(bytes: Buffer, named: string | undefined, list: Collector): Promise<string> {
  if (named && (await decodeAs(Buffer.alloc(0), named)) === undefined) {
    throw problem("invalid-request", `There is no encoding “${named}”. Use one such as utf-8 or windows-1251.`);
  }
  const start = bytes.toString("hex", 0, 4);
  const marked = Object.entries(MARKS).find(([mark]) => start.startsWith(mark))?.[1];
  const encoding = marked ?? named ?? unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? "utf-8" : undefined);
  const text = encoding ? ((await decodeAs(bytes, encoding)) ?? "") : await decodeUnknown(bytes, list);

  const sample = text.slice(0, SAMPLE_SIZE);
  const controls = sample.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  if (controls > 2 + sample.length / 50) throw notAList("binary data", "Save the words as plain text, CSV or .xlsx.");
  if (encoding && /Ã[\u0080-¿]|â€|[ÐÑ][°-¿]/.test(sample)) {
    list.note("Some letters look garbled, as in “Ã©”. Export the list again from where it was written.");
  }
  return text;
}
