import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { CATALOGUES } from "../support/catalogues.ts";
import { newFolder } from "../support/folders.ts";
import { endWithThisProcess } from "../support/orphans.ts";
import { readmeExample } from "../support/readme.ts";

const project = newFolder();
const wordnook = join(project, "node_modules/.bin/wordnook");
const there = { cwd: project, env: { ...process.env, WORDNOOK_HOME: newFolder() }, encoding: "utf8", stdio: "pipe" };
const files = [];
let size = Number.NaN;

beforeAll(() => {
  const [packed] = JSON.parse(
    execFileSync("npm", ["pack", "--json", "--pack-destination", project], { encoding: "utf8" }),
  );
  size = packed.size;
  files.push(...packed.files.map(({ path }) => path));
  writeFileSync(
    join(project, "package.json"),
    JSON.stringify({ type: "module", allowScripts: { "better-sqlite3": true } }),
  );
  writeFileSync(join(project, "words.csv"), 'Word,Clue\notter,"Swims, dives"\n');
  execFileSync("npm", ["install", `./${packed.filename}`], there);
});

test("the package holds only what it needs, with its notices", () => {
  expect(files.filter((path) => !path.startsWith("dist/") || /\.map$/.test(path)).sort()).toEqual([
    "LICENSE",
    "README.md",
    "package.json",
  ]);
  const notices = (folder) => readFileSync(join(project, "node_modules/wordnook/dist", folder, "NOTICES.txt"), "utf8");
  expect(notices(".")).toContain("preact");
  expect(notices("languages/en")).toContain("Kevin Atkinson");
  expect(notices("languages/de")).toContain("Attribution-ShareAlike");
  expect(size).toBeLessThanOrEqual(10_000_000);
});

test("the command plays, reviews, solves, prints and exports", () => {
  const run = (command, input) => execFileSync(wordnook, command.split(" "), { ...there, input });
  expect(run("play wordguess --words words.csv", "otter\n:review\n")).toMatch(/You got OTTER.*Skill/s);
  expect(run("solve wordguess crane=wmwwc")).toContain("proven best");
  run("print anagram --words words.csv -o sheet.pdf");
  run("export --words words.csv -o games.html");
  expect(readFileSync(join(project, "sheet.pdf"), "latin1")).toMatch(/^%PDF/);
  expect(readFileSync(join(project, "games.html"), "utf8")).toContain("Swims, dives");
});

test("the command plays in every language", () => {
  for (const { tag, play } of CATALOGUES) {
    const options = { ...there, env: { ...there.env, LC_ALL: tag }, input: ":hint\n" };
    expect(execFileSync(wordnook, ["play", "hangman"], options)).toContain(play.hereIsClue);
  }
});

test("the command serves a game with its assets", async () => {
  const server = endWithThisProcess(spawn(wordnook, ["serve", "--port", "0"], there));
  onTestFinished(() => server.kill());
  const [url] = String(await once(server.stdout, "data")).match(/http\S+/);
  const [script] = (await (await fetch(`${url}/hangman`)).text()).match(/\/assets\/hangman[^"]+\.js/);
  expect((await fetch(url + script)).status).toBe(200);
});

test("the library runs, is typed, and is all that can be imported", () => {
  const { code, output } = readmeExample();
  const node = (source) => execFileSync(process.execPath, ["--input-type=module", "-e", source], there);
  expect(node(code)).toBe(output);
  expect(() => node('import "wordnook/dist/wordnook.cjs"')).toThrow("ERR_PACKAGE_PATH_NOT_EXPORTED");
  writeFileSync(
    join(project, "example.ts"),
    `${code}
    // @ts-expect-error
    wordguess.view(wordguess.deal({ word: "cat" })).livesLeft;

    import { ladder, type LadderView, quartet, type WordsSetup } from "wordnook";
    const setup: WordsSetup = { words: ["newt", { word: "otter", clue: "Swims" }] };
    const climbed: LadderView["solved"] = ladder.view(ladder.deal(setup)).solved;
    const solved: boolean = quartet.view(quartet.deal(setup)).boards[0].solved;
    // @ts-expect-error
    quartet.deal({ word: "otter" });
    // @ts-expect-error
    wordguess.deal(setup);
    `,
  );
  expect(
    execFileSync(
      resolve("node_modules/.bin/tsc"),
      ["example.ts", "--noEmit", "--strict", "--module", "nodenext"],
      there,
    ),
  ).toBe("");
});
