import { Unzip, UnzipInflate, zipSync } from "fflate";
import { type Limits, tooLarge } from "../reading.ts";

/** Deflate packs a thousandfold at most, so a step overshoots the limit by a few megabytes. */
const STEP = 4096;

/**
 * Unpacks a zip file's XML within the limits and packs it again uncompressed, so that its reader sees only what was
 * measured. Each part goes through `check`.
 */
export function measuredCopy(
  bytes: Uint8Array,
  limits: Limits,
  check = (part: Buffer, _name: string): Buffer => part,
): Uint8Array {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    if (parts.set(file.name, chunks).size > limits.parts) throw tooLarge("parts", limits);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      if (size > limits.unpackedBytes) throw tooLarge("unpackedBytes", limits);
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  const files = [...parts].map(([name, chunks]) => [name, check(Buffer.concat(chunks.splice(0)), name)]);
  return zipSync(Object.fromEntries(files), { level: 0 });
}
