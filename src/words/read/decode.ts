import { isUtf8 } from "node:buffer";
import { problem } from "../../messages/problem.ts";
import type { Collector } from "./collector.ts";
import { notAList } from "./signatures.ts";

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
