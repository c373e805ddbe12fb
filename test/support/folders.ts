import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterThisProcess } from "./orphans.ts";

const root = mkdtempSync(join(tmpdir(), "wordnook-test-"));
afterThisProcess('rm -rf "$1"', [root]);

export function newFolder() {
  return mkdtempSync(join(root, "t-"));
}

export function newFile(content, name = "words.txt") {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}
