// Retakes the pictures in docs/.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { PACKS } from "../src/languages/installed.ts";
import { createChallenge } from "../src/service/challenges.ts";
import { makeMove, startGame } from "../src/service/games.ts";
import { createPlayer } from "../src/service/players.ts";
import { createRoom, requireRoom } from "../src/service/rooms.ts";
import { joinRoom } from "../src/service/seats.ts";
import { createService } from "../src/service/service.ts";
import { openStore } from "../src/store/open.ts";
import { startServer } from "../src/web/server.ts";
import { findChromium } from "./programs.js";
import { seededRandom } from "./seeded-random.ts";

const folder = mkdtempSync(join(tmpdir(), "wordnook-pictures-"));
const service = createService(await openStore(join(folder, "wordnook.db")), { random: seededRandom(4) });
const server = await startServer(service, { host: "127.0.0.1", port: 0, rateLimit: "off", log: console.log });
const browser = await chromium.launch({ executablePath: findChromium() });
const host = await createPlayer(service);

function newPage(width: number, height: number, colorScheme: "light" | "dark" = "light"): Promise<Page> {
  return browser.newPage({
    baseURL: server.url,
    viewport: { width, height },
    colorScheme,
    reducedMotion: "reduce",
    deviceScaleFactor: 1.5,
  });
}

async function onPhone(path: string, keys: string, colorScheme?: "dark"): Promise<string> {
  const page = await newPage(360, 640, colorScheme);
  await page.goto(path, { waitUntil: "networkidle" });
  await page.keyboard.type(keys, { delay: 40 });
  await page.waitForTimeout(300);
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}" style="width:270px;border-radius:16px;outline:1px solid #8886">`;
}

async function games(): Promise<void> {
  const play = async (game: "wordguess" | "hangman" | "anagram", word: string): Promise<string> =>
    `/c/${await createChallenge(service, host, { game, word })}`;
  const phones = [
    await onPhone("/", ""),
    await onPhone(await play("wordguess", "otter"), "crane\nstore\nou"),
    await onPhone(await play("hangman", "lantern"), "eaisonu", "dark"),
    await onPhone(await play("anagram", "planet"), "pla"),
  ];
  const sheet = await newPage(1136, 496);
  await sheet.setContent(`<body style="margin:8px;display:flex;gap:13px">${phones.join("")}`);
  await sheet.screenshot({ path: "docs/games.png", omitBackground: true });
}

async function board(): Promise<void> {
  const { code } = await createRoom(service, host, { game: "hangman", list: "space", rounds: 5 });
  for (const [index, { word: name }] of (PACKS.usual.list("animals")?.entries.slice(0, 24) ?? []).entries()) {
    const pupil = await createPlayer(service);
    await joinRoom(service, pupil, await requireRoom(service, code), name);
    for (let round = 0; round < (index * 7 + 2) % 6; round++) {
      const { id } = (await startGame(service, pupil, { game: "hangman", room: code })).view;
      const { word } = await service.store.db
        .selectFrom("games")
        .select("word")
        .where("id", "=", id)
        .executeTakeFirstOrThrow();
      await makeMove(
        service,
        pupil,
        id,
        0,
        service.random() < 0.8 ? { type: "guess", text: word } : { type: "give-up" },
      );
    }
  }
  const page = await newPage(1200, 600);
  await page.context().addCookies([{ name: "wordnook", value: host.token, url: server.url }]);
  await page.goto(`/rooms/${code}`);
  await page.getByText("Refresh").waitFor({ state: "detached" });
  await page.screenshot({ path: "docs/board.png" });
}

await games();
await board();
await browser.close();
await server.close();
await service.store.close();
rmSync(folder, { recursive: true });
