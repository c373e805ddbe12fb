import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { DAILY_GAMES, GAME_NAMES } from "../../src/games/rules.ts";
import { offlineFile } from "../../src/print/offline.tsx";
import { PRINTABLE } from "../../src/print/options.ts";
import { worksheet } from "../../src/print/worksheet.ts";
import { createApp } from "../../src/web/app.ts";
import { expectStatus, newPage, openLive, press } from "../support/browser.ts";
import { inTerminal } from "../support/cli.ts";
import { newFile } from "../support/folders.ts";
import { entriesOf } from "../support/games.ts";
import { englishIn, madeUp, madeUpText } from "../support/made-up.ts";
import { challengeFor, newServer } from "../support/server.ts";

// The words are Greek, so that any Latin on a page is Wordnook's own.
const WORD = "θάλασσα";
const WRONG = { wordguess: "ωωωωσσα", hangman: "ω", anagram: "ασσαλάθ" };
const LIST = `Λέξη;Ορισμός\n${WORD};νερό\nήλιος;φως\nήλιος;φως\n12;\nοο;`;
const SEVERAL = "νερό\nήλιος\nφίλος\nπόρτα\nλίμνη\nκόσμος\nθάλασσα\nκαλημέρα";
const OWN_LIST = { id: "own", kind: "own", title: "Νερό", language: "el", entries: [{ word: WORD }] };

/** Fails on English in anything that the page shows or has read out. Time zones have only their IANA names. */
async function expectNoEnglish(page) {
  const text = await page.evaluate(() => {
    const shown = document.documentElement.cloneNode(true);
    for (const part of shown.querySelectorAll("script, style, [name=timeZone] [value*='/']")) part.remove();
    const texts = [];
    const walker = document.createTreeWalker(shown, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    const said = ["aria-label", "placeholder", "title", "alt", "abbr"];
    return [
      ...texts,
      ...[...shown.querySelectorAll("*")].flatMap((part) => said.map((name) => part.getAttribute(name))),
    ].join(" | ");
  });
  expect(text, page.url()).toMatch(/[а-я]{4}/);
  expect(englishIn(text), page.url()).toEqual([]);
}

/** A page's script as the build makes it, but with the made-up catalogue. */
function scriptOf(source) {
  const contents = `import { madeUp } from "../test/support/made-up.ts"; ${source}`;
  return buildSync({ stdin: { contents, resolveDir: "src" }, bundle: true, write: false }).outputFiles[0].text;
}

const pressText = (page, text) => press(page, madeUpText(text));

test("every page, with no script, has no English", async () => {
  const { url, logs, call } = await newServer({ catalogues: [madeUp], accessLog: true });
  const [teacher, pupil] = [
    await newPage(url, { javaScriptEnabled: false }),
    await newPage(url, { javaScriptEnabled: false }),
  ];
  async function visit(page, ...paths) {
    for (const path of paths) {
      await page.goto(path);
      await expectNoEnglish(page);
    }
  }
  /** Posts a form, looks at what comes back, and returns its path. */
  async function post(page, path, form = {}) {
    const reply = await page.request.post(path, { form });
    await page.setContent(await reply.text());
    await expectNoEnglish(page);
    return new URL(reply.url()).pathname;
  }
  const movesOn = (page) => page.locator("form[action$='/moves']").first().getAttribute("action");

  await visit(
    teacher,
    "/help",
    "/settings?saved",
    "/data?deleted",
    "/join",
    "/nowhere",
    "/l/animals",
    "/r/22222",
    "/hangman?lives=0",
  );
  for (const game of DAILY_GAMES)
    await visit(teacher, `/${game}`, `/${game}?list=food`, `/daily/${game}`, `/calendar/${game}/2026-12`);
  await post(teacher, "/data/code");
  await post(teacher, "/data/move", { code: "2" });

  for (const [game, wrong] of Object.entries(WRONG)) {
    await post(teacher, "/challenges", { game, word: "12" });
    const challenge = await post(teacher, "/challenges", { game, word: WORD, clue: "νερό" });
    await visit(pupil, challenge.replace("challenges", "c"));
    const moves = await movesOn(pupil);
    const steps = [
      [0, { text: wrong }],
      [1, { text: wrong }],
      [0, { text: "δ" }],
      [1, { type: "hint" }],
      [2, { type: "hint" }],
      [3, { text: WORD }],
    ];
    for (const [turn, move] of steps) await post(pupil, moves, { turn, ...move });
    await visit(teacher, challenge);
  }

  await post(teacher, "/lists", { text: "12" });
  await post(teacher, "/lists", { text: LIST });
  await post(teacher, "/new-list", { text: `${WORD}\n12`, language: "el" });
  const list = await post(teacher, "/new-list", { text: `${WORD} | νερό\nήλιος\nοο`, language: "el" });
  await post(teacher, `${list}/key`);
  await visit(teacher, list, `${list}/edit`, list.replace("lists", "l"));
  const several = await post(teacher, "/new-list", { text: SEVERAL, language: "el" });
  for (const game of GAME_NAMES) {
    await visit(teacher, `/${game}?list=${game in WRONG ? `${list.slice(7)}&length=7` : several.slice(7)}`);
    const moves = await movesOn(teacher);
    await post(teacher, moves, { turn: 0, ...(game in WRONG ? { text: WRONG[game] } : { type: "hint" }) });
    await post(teacher, moves, { turn: 1, type: "give-up" });
    await visit(teacher, moves.replace("moves", "review"));
  }
  for (const game of PRINTABLE) {
    // A worker has only the catalogues that are built in.
    const { pdf } = await worksheet(madeUp, OWN_LIST, { game, paper: "a4", versions: 2 }, seededRandom(1));
    const text = execFileSync("pdftotext", [newFile(pdf), "-"], { encoding: "utf8" });
    expect([text.includes(madeUpText("Date")), englishIn(text)]).toEqual([true, []]);
  }

  await visit(teacher, "/whiteboard");
  const asking = await post(teacher, "/whiteboard", { game: "hangman" });
  await post(teacher, asking, { word: "12" });
  await post(teacher, asking, { word: WORD });
  await post(teacher, await movesOn(teacher), { turn: 0, text: WORD });
  await visit(teacher, await teacher.getAttribute(".finish a", "href"));

  await post(teacher, "/rooms", { game: "hangman", list: "animals" });
  const room = await post(teacher, "/rooms", { game: "hangman", list: list.slice(7), rounds: "1" });
  const [code, joinAt] = [room.slice(7), room.replace("rooms", "r")];
  await visit(pupil, joinAt);
  await post(pupil, "/join", { code, name: " " });
  await post(pupil, "/join", { code, name: "Ζωή" });
  await visit(teacher, room);
  await post(pupil, await movesOn(pupil), { turn: 0, type: "give-up" });
  await visit(pupil, joinAt);
  await post(pupil, "/join", { code, name: "Ίων" });
  await visit(pupil, "/help", `/join?code=${code}`);
  await visit(teacher, room);
  await post(teacher, room, { remove: await teacher.locator("[name=remove]").last().getAttribute("value") });
  await visit(pupil, joinAt);
  for (const state of ["locked", "ended"]) {
    await post(teacher, room, { state });
    await visit(teacher, joinAt);
  }
  await post(teacher, "/classes", { name: "Γ1", pupils: "Ζωή\nΖωή" });
  const owls = await post(teacher, "/classes", { name: "Γ1", pupils: "Ίων\nΆλφα: Ζωή" });
  await visit(teacher, `${owls}/term`, "/lists");
  await teacher.fill("[name=text]", "Άλφα:\nνερό\nφως\nΒήτα:\nήλιος\nλίμνη");
  await pressText(teacher, "Check my words");
  await teacher.locator("[value=several]:visible").first().click();
  await post(teacher, `${owls}/assignments`, { game: "spell", list: list.slice(7) });
  await visit(teacher, await teacher.getAttribute("tbody a", "href"), "/classes", "/data", `${owls}/term`);
  await post(teacher, `${owls}/devices`);
  const deviceCode = await teacher.textContent(".code");
  await visit(pupil, "/p", "/p/2", `/p/${deviceCode}`);
  await post(pupil, "/device", { code: deviceCode });
  await post(pupil, "/sign-in", { pupil: await pupil.locator("[name=pupil]").first().getAttribute("value") });
  await visit(pupil, await pupil.getAttribute(".task", "href"));
  await post(pupil, await movesOn(pupil), { turn: 0, type: "give-up" });
  await visit(pupil, "/homework", "/data");
  await visit(teacher, ...["/words", "/pupils", "/cards", "/settings", "/link", ""].map((part) => owls + part));
  const record = await teacher.locator("[scope=row] a").first().getAttribute("href");
  await visit(teacher, record, `${record}/report`);
  expect(englishIn(await (await teacher.request.get(`/api/v1${owls}/results.csv`)).text())).toEqual([]);

  await visit(teacher, `${room}/results`, "/teach", "/rooms", "/lists", "/challenges", "/stats", "/");
  expect(englishIn(await (await teacher.request.get(`/api/v1${room}/results.csv`)).text())).toEqual([]);
  expect(englishIn((await call("GET", "/games/none")).body.detail)).toEqual([]);

  const visited = new Set(logs.map(([, , { method, route }]) => `${method} ${route}`));
  const pages = createApp({}).routes.filter(
    ({ method, path }) =>
      method === "GET" && !/^\/(api|assets|healthz|offline|embed|manifest|service-worker)/.test(path),
  );
  // These are data, or have a test of their own below.
  expect(
    pages
      .map(({ path }) => path)
      .filter((path) => !visited.has(`GET ${path}`))
      .sort(),
  ).toEqual([
    "/classes/:id/practice.pdf",
    "/data/download",
    "/lists/:id/games.html",
    "/lists/:id/words.csv",
    "/lists/:id/worksheet.pdf",
    "/r/:code/seat",
  ]);
});

test.each(Object.keys(WRONG))("%s, with its script, has no English, and its buttons still work", async (game) => {
  const { url, service, call } = await newServer({ catalogues: [madeUp] });
  const page = await newPage(url);
  const body = scriptOf(`import { board } from "./games/${game}/board.tsx"; import { boardText } from "./ui/board.ts";
    import { startGamePage } from "./browser/game-page.tsx"; startGamePage(board, boardText(madeUp, "${game}"));`);
  await page.route("**/assets/*.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  await openLive(service, page, await challengeFor(call, game, WORD));
  await expectNoEnglish(page);

  await page.context().setOffline(true);
  await page.keyboard.insertText(`${WRONG[game]}`);
  if (game !== "hangman") {
    await pressText(page, "Delete");
    await page.keyboard.insertText(WRONG[game].at(-1));
    await pressText(page, "Enter");
  }
  await expectStatus(page).toContain(madeUpText("No connection"));
  await page.context().setOffline(false);
  await pressText(page, "Hint");
  await expectStatus(page).toContain(madeUpText("Hint: letter"));
  await expectNoEnglish(page);
  await page.getByText(madeUpText("Give up")).click();
  await pressText(page, "Show the word");
  await expectStatus(page).toContain(madeUpText("The word was"));
  await expectNoEnglish(page);
});

test("the offline file has no English", async () => {
  const html = offlineFile(madeUp, { ...OWN_LIST, entries: entriesOf(SEVERAL.split("\n")) }, seededRandom(1));
  const script = scriptOf('import { startOfflineFile } from "./browser/offline.tsx"; startOfflineFile(madeUp);');
  const swapped = html
    .replace(readFileSync("dist/offline/en.js", "utf8"), () => script)
    .replace(/<meta http-equiv.*?>/, "");
  const address = pathToFileURL(newFile(swapped, "games.html")).href;
  for (const javaScriptEnabled of [false, true]) {
    const page = await newPage(undefined, { javaScriptEnabled });
    for (const game of ["", ...(javaScriptEnabled ? GAME_NAMES : []), ""]) {
      await page.goto(`${address}#${game}`);
      if (javaScriptEnabled) await page.waitForSelector(game ? `.screen.${game}` : ".games");
      await expectNoEnglish(page);
    }
  }
});

test("the terminal's menu and games have no English", async () => {
  const file = newFile(`${WORD} - νερό\n12`, "λέξεις");
  const several = newFile(SEVERAL, "λέξεις");
  const terminal = inTerminal([], {}, ["--import", "tsx", "test/support/made-up-menu.ts"]);
  // The cursor starts on Play, below today's puzzles, once a word file has been chosen.
  const choose = (place) => `${"\x1b[B".repeat(place)}\r`;
  async function after(text, keys) {
    await expect.poll(terminal.screen).toContain(madeUpText(text));
    terminal.type(keys);
  }
  async function useFile(path, from, place) {
    await after(from, choose(place));
    await after("● A file", choose(0));
    await after("◆  Where is the file?", `${path}\r`);
  }
  await useFile(file, "● Today", DAILY_GAMES.length + 3);
  for (const [place, game] of GAME_NAMES.entries()) {
    if (!(game in WRONG)) continue;
    await after("● Play", choose(0));
    await after("● Word Guess", choose(place));
    await after("● One word", choose(0));
    await after("Word 1 of 1", `1\r:δ\r${WRONG[game]}\r??\t${WORD}\r`);
    await after("You got", ":δ\r:review\r");
    await after("The coach", "\r");
    await after("That was the last", ":quit\r");
  }
  await useFile(several, "● Play", 3);
  for (const [place, game] of DAILY_GAMES.entries()) {
    if (game in WRONG) continue;
    await after("● Play", choose(0));
    await after("● Word Guess", choose(place));
    await after("Puzzle 1 of 1", "?νερό\r:give-up\r");
    await after("Enter to see", "\r");
    await after("To practise", ":quit\r");
  }
  await after("● Play", choose(1));
  await after("● Word Guess", choose(0));
  await after("Enter to go back", "\r");
  await after("● Play", choose(2));
  await after("● Usual", choose(1));
  await after("● Play", choose(5));
  await after("Wins by tries", "\r");
  await after("● Play", choose(0));
  await after("● Word Guess", choose(0));
  await after("● One word", choose(1));
  await after("Player 1:", `${WORD}\r`);
  await after("Add a clue", `\r${WORD}\r`);
  await after("A point for", "\x03");
  await terminal.shows("restored, exit 0");

  // What is left is a command or a flag, or comes from the test's own shell.
  const commands = ["wordnook words", "--language", ":give-up", ":review", ":quit"];
  const typed = [file, several, ...commands, "earlier", "restored, exit"];
  const shown = stripVTControlCharacters(terminal.raw).replace(/\s*│\s*/g, "");
  expect(englishIn(shown).filter((word) => !typed.some((text) => text.includes(word)))).toEqual([]);
});
