// Retakes the pictures in docs/, the one that previews a link, and the icons.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { GameRequest } from "../src/dealing/settings.ts";
import { DAY_MS, utcDate } from "../src/engine/daily.ts";
import { seededRandom } from "../src/engine/random.ts";
import { DAILY_GAMES, type GameName } from "../src/games/rules.ts";
import { packed } from "../src/jobs/packed-list.ts";
import { PACKS } from "../src/languages/installed.ts";
import { BUILT_IN_WORDS, setAssignments } from "../src/service/assignments.ts";
import { createChallenge } from "../src/service/challenges.ts";
import { noteLinkKept, requireClass } from "../src/service/classes.ts";
import { makeMove, startGame } from "../src/service/games.ts";
import { createLists } from "../src/service/lists.ts";
import { createPlayer } from "../src/service/players.ts";
import { createRoom, requireRoom } from "../src/service/rooms.ts";
import { createClass, pupilsIn } from "../src/service/roster.ts";
import { joinRoom } from "../src/service/seats.ts";
import { closeService, createService, type Player } from "../src/service/service.ts";
import { openStore } from "../src/store/open.ts";
import { challengePath, classPath, gamePath, TEACHERS_PATH } from "../src/ui/links.ts";
import { startServer } from "../src/web/server.ts";
import { latinFont } from "./build-font.ts";
import { findChromium } from "./programs.js";

/** The board warns of an address on loopback, so the server goes by a school's name. */
const SCHOOL = "wordnook.example";

/** A past date, so that the pictures spoil no puzzle to come. */
let now = Date.parse("2026-06-01T09:20Z");
const folder = mkdtempSync(join(tmpdir(), "wordnook-pictures-"));
const service = createService(await openStore(join(folder, "wordnook.db")), {
  random: seededRandom(4),
  now: () => now,
});
const server = await startServer(service, { host: "127.0.0.1", port: 0, rateLimit: "off", log: console.log });
const baseURL = `http://${SCHOOL}`;
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [`--host-resolver-rules=MAP ${SCHOOL} ${new URL(server.url).host}`, "--no-proxy-server"],
});
const host = await createPlayer(service);

async function newPage(width: number, height: number, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await browser.newPage({
    baseURL,
    viewport: { width, height },
    reducedMotion: "reduce",
    timezoneId: "UTC",
    deviceScaleFactor: 1.5,
    ...options,
  });
  await page.context().addCookies([{ name: "wordnook", value: host.token, url: baseURL }]);
  return page;
}

/** Starts a game, makes the guesses that `choose` picks knowing its answers, and returns its path. */
async function play(player: Player, request: GameRequest, choose: (answers: string[]) => string[]): Promise<string> {
  const { id } = (await startGame(service, player, request)).view;
  const { word } = await service.store.db
    .selectFrom("games")
    .select("word")
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  for (const [turn, text] of choose(word.split("\n")).entries())
    await makeMove(service, player, id, turn, { type: "guess", text });
  return gamePath(id);
}

const daily = (game: GameName): GameRequest => ({ game, daily: utcDate(now) });

async function chosen(game: GameName, word: string): Promise<string> {
  return challengePath(await createChallenge(service, host, { game, word }));
}

/** Wins the Daily Word on several days running. */
async function streak(): Promise<string> {
  let path = "";
  for (const misses of [3, 2, 3, 4, 3, 2]) {
    now += DAY_MS;
    const openers = ["crane", "moist", "pluck", "dwarf"].slice(0, misses);
    path = await play(host, daily("wordguess"), (answers) => [...openers, ...answers]);
  }
  return path;
}

interface Scene {
  keys?: string;
  scrollTo?: string;
  colorScheme?: "dark";
}

async function onPhone(path: string, { keys = "", scrollTo = "body", colorScheme }: Scene = {}): Promise<string> {
  const page = await newPage(360, 640, { colorScheme });
  await page.goto(path, { waitUntil: "networkidle" });
  await page.keyboard.type(keys, { delay: 40 });
  await page.locator(scrollTo).evaluate((part) => part.scrollIntoView());
  await page.waitForTimeout(300);
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}" style="width:270px;border-radius:16px;outline:1px solid #8886">`;
}

async function games(): Promise<void> {
  const phones = [
    await onPhone("/"),
    await onPhone(await chosen("wordguess", "otter"), { keys: "crane\nstore\nou" }),
    await onPhone(await streak()),
    await onPhone(await chosen("hangman", "lantern"), { keys: "eaisonu", colorScheme: "dark" }),
    await onPhone(await chosen("anagram", "planet"), { keys: "pla" }),
    await onPhone(await play(host, daily("quartet"), (answers) => ["crane", "moist", ...answers.slice(1, 2)])),
    await onPhone(await play(host, daily("ladder"), (answers) => answers.slice(0, 2))),
    await onPhone("/", { scrollTo: ".free-play", colorScheme: "dark" }),
  ];
  const sheet = await newPage(1136, 989, { deviceScaleFactor: 1.25 });
  await sheet.setContent(
    `<!doctype html><body style="margin:8px;display:flex;flex-wrap:wrap;gap:13px">${phones.join("")}`,
  );
  await sheet.screenshot({ path: "docs/games.png", omitBackground: true });
}

/** It has no sentence, so serves every language. */
async function preview(): Promise<void> {
  const picture = (file: string): string => `<img src="data:image/svg+xml;base64,${readFileSync(file, "base64")}">`;
  const cards = DAILY_GAMES.map((game) => picture(`src/games/${game}/card.svg`));
  const page = await newPage(1200, 630, { deviceScaleFactor: 1 });
  await page.setContent(`<!doctype html><style>
    @font-face { font-family: Lexend; src: url(data:font/woff2;base64,${(await latinFont("bold")).toString("base64")}) }
    body { margin: 30px; display: grid; grid: repeat(2, 273px) / repeat(3, 364px); gap: 24px; background: #fff6e8 }
    img { width: 100%; height: 100%; border-radius: 32px }
    div { display: grid; place-content: center; justify-items: center; font: 62px Lexend; color: #26224a }
    div img { width: 150px; height: 150px; border-radius: 0 }
  </style>${cards[0]}<div>${picture("src/ui/icon.svg")}Wordnook</div>${cards.slice(1).join("")}`);
  await page.screenshot({ path: "src/ui/preview.png" });
}

/** A phone may cut an icon to any shape, so it keeps to the middle. */
async function icons(): Promise<void> {
  for (const size of [192, 512]) {
    const page = await newPage(size, size, { deviceScaleFactor: 1 });
    const svg = readFileSync("src/ui/icon.svg", "utf8");
    await page.setContent(`<!doctype html><body style="margin:19vw;background:#fff6e8;line-height:0">${svg}`);
    await page.screenshot({ path: `src/ui/icon-${size}.png` });
  }
}

async function board(): Promise<void> {
  const { code } = await createRoom(service, host, { game: "hangman", list: "space", rounds: 5 });
  for (const [index, { word: name }] of (PACKS.usual.list("animals")?.entries.slice(0, 24) ?? []).entries()) {
    const pupil = await createPlayer(service);
    await joinRoom(service, pupil, await requireRoom(service, code), name);
    for (let round = 0; round < (index * 7 + 2) % 6; round++) {
      const misses = [..."qzj"].slice(0, (index + round) % 4);
      await play(pupil, { game: "hangman", room: code }, (answers) => [...misses, ...answers]);
    }
  }
  const page = await newPage(1280, 600);
  await page.goto(`/rooms/${code}`);
  await page.getByText("Refresh").waitFor({ state: "detached" });
  await page.screenshot({ path: "docs/board.png" });
}

/** Some of the class know nearly every word, and some struggle. */
async function grid(): Promise<void> {
  const animals = PACKS.usual.list("animals")?.entries.slice(0, 14) ?? [];
  const pupils = animals.map(({ word: name }, at) => ({ name, group: at % 2 ? "Red" : "Blue" }));
  const { id } = await createClass(service, host, { name: "Year 3", pupils, timeZone: "UTC" });
  for (let week = 0; week < 26; week++) {
    now += 7 * DAY_MS;
    const schoolClass = await requireClass(service, host, id);
    const [assignment] = await setAssignments(service, host, schoolClass, [{ game: "hangman", list: "food" }]);
    for (const [at, pupil] of (await pupilsIn(service, schoolClass)).entries()) {
      const slips = service.random() < 0.05 ? undefined : [0.08, 0.1, 0.3, 0.05, 0.55][at % 5];
      for (let word = 0; slips && word < BUILT_IN_WORDS; word++) {
        const misses = service.random() < slips ? [3, 4, 5, 6, 7, 8].map((length) => "z".repeat(length)) : undefined;
        await play({ id: pupil.id, classId: id }, { game: "hangman", assignment }, (answers) => misses ?? answers);
      }
    }
  }
  await noteLinkKept(service, await requireClass(service, host, id));
  const page = await newPage(1100, 680, { deviceScaleFactor: 1 });
  await page.goto(classPath(id));
  await page.screenshot({ path: "docs/grid.png" });
}

async function teaching(): Promise<void> {
  const topics = PACKS.usual.topicLists().slice(0, 4);
  const weeks = topics.map(({ entries }, at) =>
    packed({ title: `Week ${at + 1}`, language: "en", entries: entries.slice(0, 10) }),
  );
  await createLists(service, host, weeks);
  const page = await newPage(1100, 620, { deviceScaleFactor: 1 });
  await page.goto(TEACHERS_PATH);
  await page.screenshot({ path: "docs/teaching.png" });
}

await games();
await board();
await grid();
await teaching();
await preview();
await icons();
await browser.close();
await server.close();
await closeService(service);
rmSync(folder, { recursive: true });
