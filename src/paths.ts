import { join } from "node:path";

/** A file of this package. Both `src/` and the bundle in `dist/` lie one folder below its root. */
export function packageFile(path: string): string {
  return join(import.meta.dirname, "..", path);
}
