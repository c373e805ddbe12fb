import { isUtf8 } from "node:buffer";
import { type OtherFile, Problem, type Suspect } from "../codes.ts";
import type { Collector } from "./collector.ts";

const PICTURE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|\0.{3}ftyp(hei|avi|mif))/s;

const KINDS: [start: RegExp, kind: OtherFile][] = [
  [/^%PDF-/, "pdf"],
  [/^\{\\rtf/, "rtf"],
  [PICTURE, "picture"],
  [/^\xd0\xcf.\xe0/s, "old-office"],
];

const ARCHIVES: [part: string, kind: OtherFile][] = [
  ["word/document.xml", "word"],
  ["ppt/presentation.xml", "powerpoint"],
  ["xl/workbook.bin", "xlsb"],
  ["opendocument.spreadsheet", "ods"],
  ["opendocument.", "opendocument"],
  ["collection.anki2", "apkg"],
  [".iwa", "iwork"],
];

export function notAList(kind: OtherFile): Problem {
  return new Problem({ code: "unreadable-list/other-file", kind });
}

/** Tells a workbook from text by its bytes, and refuses the well-known files that are neither. */
export function isWorkbook(bytes: Buffer): boolean {
  const start = bytes.toString("latin1", 0, 16);
  const known = KINDS.find(([signature]) => signature.test(start));
  if (known) throw notAList(known[1]);
  if (!start.startsWith("PK\x03\x04")) return false;
  // A zip file holds the names of its parts uncompressed.
  if (bytes.includes("xl/workbook.xml")) return true;
  throw notAList(ARCHIVES.find(([part]) => bytes.includes(part))?.[1] ?? "zip");
}

const SAMPLE_SIZE = 65_536;
const MARKS = { fffe0000: "utf-32le", "0000feff": "utf-32be", efbbbf: "utf-8", fffe: "utf-16le", feff: "utf-16be" };

/** What other encodings look like when they are read as Windows-1252. */
const MISREADINGS: [sign: RegExp, suspect: Suspect][] = [
  [/[ÃÅÄ][\u0080-¿’“”œŸ]|â€/, "mixed"],
  [/(?<![a-z])[À-ÿ]{4}/i, "cyrillic-or-greek"],
  [/[ýþðÝÞÐ]/, "turkish"],
  [/[a-z][³¹¿¾¶±]|[³¹¿¾¶±][a-z]/, "central-european"],
  [/[a-z][‚„ƒˆ‡¤Ž\ufffd]/, "dos-or-mac"],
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
  list.note({ code: "not-utf-8", suspect, option: "encoding" });
  return text;
}

export async function decode(bytes: Buffer, named: string | undefined, list: Collector): Promise<string> {
  if (named && (await decodeAs(Buffer.alloc(0), named)) === undefined) {
    throw new Problem({ code: "invalid-request/encoding", name: named });
  }
  const start = bytes.toString("hex", 0, 4);
  const marked = Object.entries(MARKS).find(([mark]) => start.startsWith(mark))?.[1];
  const encoding = marked ?? named ?? unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? "utf-8" : undefined);
  const text = encoding ? ((await decodeAs(bytes, encoding)) ?? "") : await decodeUnknown(bytes, list);

  const sample = text.slice(0, SAMPLE_SIZE);
  const controls = sample.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  if (controls > 2 + sample.length / 50) throw notAList("binary");
  if (encoding && /Ã[\u0080-¿]|â€|[ÐÑ][°-¿]/.test(sample)) {
    list.note({ code: "garbled" });
  }
  return text;
}
