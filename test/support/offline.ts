import { join } from "node:path";
import { expect } from "vitest";
import { run } from "./cli.ts";
import { newFile, newFolder } from "./folders.ts";

/** The path of an offline file of the list in `text`. */
export function exported(text, ...flags) {
  const output = join(newFolder(), "games.html");
  expect(run(["export", "--words", newFile(text), "-o", output, ...flags]).stdout).toContain(
    "words are inside the file",
  );
  return output;
}
