import { createReadStream, existsSync } from "node:fs";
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
function bytesAt(path: string): Promise<Buffer> {
  // Standard input may be a socket, which cannot be opened by its name.
  const fd = path === "/dev/stdin" || path === "-" ? 0 : undefined;
  const stream = createReadStream(path, { fd, end: LOCAL_LIMITS.bytes, autoClose: fd === undefined });
  return stream.toArray().then(Buffer.concat, (error) => {
    throw new Problem({ code: "unreadable-list/path", path, trouble: TROUBLES[error.code], cause: causeOf(error) });
  });
}

export async function readListFile(path: string, options: ReadOptions): Promise<Reading> {
  const beside = path.replace(/\.dic$/i, ".aff");
  const affix = beside !== path && existsSync(beside) ? (await bytesAt(beside)).toString("latin1") : undefined;
  return readList(await bytesAt(path), { filename: basename(path), affix, ...options }, LOCAL_LIMITS);
}
