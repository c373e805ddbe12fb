import { closeSync, existsSync, fstatSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";
import { type Faults, Problem } from "../codes.ts";
import { causeOf } from "../command-error.ts";
import { readList } from "./read.ts";
import { LOCAL_LIMITS, type Reading, type ReadOptions } from "./reading.ts";

const TROUBLES: Record<string, Faults["unreadable-list/path"]["trouble"]> = {
  ENOENT: "missing",
  ENOTDIR: "missing",
  EISDIR: "folder",
  EACCES: "forbidden",
  EPERM: "forbidden",
};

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

function bytesAt(path: string): Buffer {
  try {
    return readUpTo(path, LOCAL_LIMITS.bytes);
  } catch (error) {
    const trouble = TROUBLES[(error as NodeJS.ErrnoException).code ?? ""];
    throw new Problem({ code: "unreadable-list/path", path, trouble, cause: causeOf(error) });
  }
}

export async function readListFile(path: string, options: ReadOptions): Promise<Reading> {
  const beside = path.replace(/\.dic$/i, ".aff");
  const affix = beside !== path && existsSync(beside) ? bytesAt(beside).toString("latin1") : undefined;
  return readList(bytesAt(path), { filename: basename(path), affix, ...options }, LOCAL_LIMITS);
}
