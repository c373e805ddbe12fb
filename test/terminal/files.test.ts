import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../support/cli.ts";
import { newFile, newFolder } from "../support/folders.ts";

test("print writes a worksheet, and says what it left out", () => {
  const output = join(newFolder(), "sheet.pdf");
  const flags = [
    "--words",
    newFile("otter - the otter swims\naaa - cannot be shuffled"),
    "-o",
    output,
    "--paper",
    "letter",
    "--title",
    "Week 4",
  ];
  expect(run(["print", "anagram", ...flags])).toMatchObject({ status: 0, stderr: expect.stringContaining("aaa") });
  expect(execFileSync("pdftotext", [output, "-"], { encoding: "utf8" })).toMatch(/Week 4.*the ___ swims.*otter/s);
});

test.each([["print", "hangman"], ["export"]])(
  "%s neither overwrites its list nor hides a failure to write",
  (...command) => {
    const words = newFile("otter");
    expect(run([...command, "--words", words, "-o", words]).status).toBe(2);
    expect(readFileSync(words, "utf8")).toBe("otter");
    expect(run([...command, "--words", words, "-o", "/no/such/folder/x"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no such file or folder"),
    });
  },
);

test("the command reports on a list, and reads its own JSON back", () => {
  const input = "Week 1\nox - pulls a cart\notter\nOtter\n";
  expect(run(["words", "/dev/stdin"], { input }).stdout).toMatch(
    /Title: Week 1.*ox \| pulls a cart {2}\(not for Word Guess\).*Line 4: “Otter” is a duplicate/s,
  );
  const { stdout } = run(["words", "/dev/stdin", "--json"], { input });
  const again = run(["words", "/dev/stdin", "--json"], { input: stdout });
  expect(JSON.parse(again.stdout)).toEqual({ ...JSON.parse(stdout), skipped: [] });
});
