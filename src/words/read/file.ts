import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";
import { causeOf, problem } from "../../messages/problem.ts";
import { LOCAL_LIMITS, type Reading, type ReadOptions, readList } from "./read.ts";

/** Stops a byte past the limit, since a pipe has no size to ask for and may never end. */
function readUpTo(path: string, limit: number): Buffer {
  // Standard input may be a socket, which cannot be opened by its name.
  const isInput = path === "/dev/stdin" || path === "-";
  const file = isInput ? 0 : openSync(path, "r");
  try {
    const known = fstatSync(file);
    const bytes = Buffer.allocUnsafe((known.isFile() && known.size > 0 ? Math.min(known.size, limit) : limit) + 1);
    let size = 0;
    for (let count = 1; count > 0 && size < bytes.length; size += count) {
      count = readSync(file, bytes, size, bytes.length - size, null);
    }
    return bytes.subarray(0, size);
  } finally {
    if (!isInput) closeSync(file);
  }
}

export async function readListFile(path: string, options: ReadOptions): Promise<Reading> {
  let bytes: Buffer;
  try {
    bytes = readUpTo(path, LOCAL_LIMITS.bytes);
  } catch (error) {
    throw problem("unreadable-list", `Cannot read ${path}: ${causeOf(error)}.`);
  }
  return readList(bytes, { filename: basename(path), ...options }, LOCAL_LIMITS);
}
