import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { expect, onTestFinished } from "vitest";
import { run } from "./cli.ts";
import { newFile, newFolder } from "./folders.ts";

/** Writes the site, with a list for each title. */
export function writeSite(lists = {}, folder = newFolder()) {
  const words = Object.entries(lists).flatMap(([title, text]) => ["--words", newFile(text, `${title}.txt`)]);
  expect(run(["site", "-o", folder, ...words]).status).toBe(0);
  return folder;
}

let plain: string | undefined;

/** The site with no lists, written once. It is not to be changed. */
export function plainSite() {
  plain ??= writeSite();
  return plain;
}

/** Serves a folder under a path, as the plainest of hosts would. `hold` may delay a file. */
export async function newHost(folder, path = "/class/4b/") {
  const server = createServer(async (request, reply) => {
    const { pathname, search } = new URL(request.url, "http://host");
    const file = pathname.slice(path.length).replace(/(^|\/)$/, "$1index.html");
    host.asked.push(file + search);
    await host.hold?.(file);
    const body = pathname.startsWith(path) && (await readFile(join(host.folder, file)).catch(() => {}));
    reply.writeHead(body ? 200 : 404, { "content-type": getMimeType(file) ?? "text/plain" }).end(body || "");
  });
  const host = {
    folder,
    asked: [],
    port: 0,
    start: () => once(server.listen(host.port, "127.0.0.1"), "listening"),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  await host.start();
  host.port = server.address().port;
  onTestFinished(host.stop);
  return Object.assign(host, { url: `http://127.0.0.1:${host.port}${path}` });
}

export const keptGames = (page) =>
  page.locator("html").evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes(" game "))
      .sort()
      .map((key) => JSON.parse(localStorage[key])),
  );

/** The words of the game that a page with no server has last dealt, once it is listening. */
export async function wordsInHand(page) {
  await page.locator(".screen.playing :is(.catcher, .own-field)").waitFor({ state: "attached" });
  return (await keptGames(page)).findLast(({ status }) => status === "playing").word.split("\n");
}

export async function winInPage(page) {
  const words = await wordsInHand(page);
  for (const word of words) await page.keyboard.type(`${word}\n`);
  await page.waitForSelector(".won .result");
  return words;
}

export async function keepForOfflinePlay(page) {
  await page.getByRole("button", { name: "Keep for offline play" }).click();
  await page.getByText("now play with no network").waitFor({ timeout: 60_000 });
}
