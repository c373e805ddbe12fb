import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

const root = mkdtempSync(join(tmpdir(), "wordnook-test-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export function newFolder() {
  return mkdtempSync(join(root, "t-"));
}

export function newFile(content, name = "words.txt") {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}
