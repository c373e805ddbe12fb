import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.ts";
import { expectStatus, newPage, press, startBrowser } from "../support/browser.ts";
import { serve } from "../support/cli.ts";
import { newFolder } from "../support/folders.ts";
import { newClient } from "../support/server.ts";
import { keepForOfflinePlay, newHost, winInPage, wordsInHand, writeSite } from "../support/static-site.ts";

// The network is never emulated here: servers are stopped, and browsers are started again.
// Words are dealt at random, so a guess whose status is checked repeats no letter: that might be explained.

/** A server that can be killed, and started again at its address. */
async function newProcess(...flags) {
  const db = join(newFolder(), "test.db");
  let running = await serve(["--db", db, ...flags]);
  const { url } = running;
  return {
    url,
    pause: () => running.child.kill("SIGSTOP"),
    async stop() {
      running.child.kill("SIGKILL");
      await running.exited;
    },
    async start(...others) {
      running = await serve(["--db", db, "--port", new URL(url).port, ...others]);
    },
  };
}

const statsOn = async (page) => (await page.request.get("/api/v1/stats")).json();
const live = (page) => page.waitForSelector(".catcher:focus", { state: "attached" });
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function expectInstallable(page) {
  const session = await page.context().newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).data).toContain("standalone");
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
}

test("a static site plays through a restart with its host stopped, and a new version waits for the game to end", async () => {
  const [host, profile] = [await newHost(writeSite({ Old: "otter\nbadger" })), newFolder()];
  const first = await startBrowser(profile, host.url);
  await first.goto("./");
  await keepForOfflinePlay(first);
  await expectInstallable(first);
  await first.context().close();
  host.stop();

  const page = await startBrowser(profile, host.url);
  for (const address of ["daily/wordguess", "daily/ladder", "anagram?level=hard", "hangman?list=food-pictures"]) {
    await page.goto(`./#/${address}`);
    await winInPage(page);
  }
  await page.goto("#/stats");
  await page.getByText("Win rate").first().waitFor();
  await page.goto("#/daily/hangman?language=de");
  await page.getByText("This page needs the network").waitFor();

  await page.goto("#/");
  await page.getByRole("link", { name: "Old" }).click();
  await page.getByText("Pick a game.").waitFor();
  await page.getByRole("link", { name: "Hangman" }).click();
  await wordsInHand(page);
  const [before] = (await cacheNames(page)).filter((name) => name.includes(" site "));
  writeSite({ New: "walrus" }, host.folder);
  expect(readdirSync(join(host.folder, "lists"))).toHaveLength(1);
  await host.start();

  const other = await page.context().newPage();
  await other.goto("./");
  await expect
    .poll(() => other.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting))
    .toBe(true);
  await other.reload();
  await other.getByRole("link", { name: "Old" }).waitFor();
  await other.close();
  await page.reload();
  await winInPage(page);
  await page.getByRole("link", { name: "Wordnook" }).click();
  await page.getByRole("link", { name: "New", exact: true }).waitFor();
  await expect.poll(() => cacheNames(page)).not.toContain(before);

  host.stop();
  await page.goto("#/daily/quartet");
  await page.reload();
  await winInPage(page);
});

test("games that are played while the server is stopped join the statistics once, and a begun daily goes on", async () => {
  const [server, profile] = [await newProcess(), newFolder()];
  const { id: list } = (await (await newClient(server.url))("POST", "/lists", ["xylophonist"])).body;
  const first = await startBrowser(profile, server.url);
  await first.goto("/");
  await keepForOfflinePlay(first);
  await expectInstallable(first);
  await first.goto(`/hangman?list=${list}`);
  await first.goto("/daily/wordguess");
  await live(first);
  await first.keyboard.type("xylyl\n");
  await expect.poll(() => first.evaluate(() => JSON.stringify(localStorage))).toContain("xylyl");
  await first.context().close();
  await server.stop();

  const page = await startBrowser(profile, server.url);
  await page.goto("/");
  await page.getByText("You are offline").waitFor();
  await page.getByRole("link", { name: "Continue" }).click();
  await winInPage(page);
  await expectStatus(page).toContain("in 2 guesses");
  for (const game of GAME_NAMES) {
    await page.goto(`/${game}`);
    await winInPage(page);
  }
  await page.goto(`/hangman?list=${list}`);
  await page.getByText("This page needs the network").waitFor();
  const kept = await page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return [JSON.stringify(localStorage), ...requests.flat().map(({ url }) => new URL(url).pathname)];
  });
  expect(kept.filter((each) => !/^\/offline\/(assets|words)\//.test(each))).toEqual([
    expect.not.stringMatching(/xylophonist/),
  ]);

  // Two tabs both hand the games over, and the waiting page then opens by itself.
  const second = await page.context().newPage();
  await second.goto("/stats");
  await server.start();
  await page.bringToFront();
  await live(page);
  await second.getByText("Win rate").first().waitFor();
  await second.goto("/");
  const stats = await statsOn(page);
  expect(stats.wordguess).toMatchObject({ played: 2, streak: 1, daily: { distribution: { 2: 1 } } });
  expect(GAME_NAMES.map((game) => stats[game].won)).toEqual([2, 1, 1, 1, 1, 1]);

  await page.goto("/data");
  await page.check("[name=sure]");
  await press(page, "Delete my data");
  await page.getByText("has been deleted").waitFor();
  expect([await cacheNames(page), await page.evaluate(() => localStorage.length)]).toEqual([[], 0]);
});

test.each([
  ["plain HTTP, where nothing is offered", "school.test"],
  ["a device that is kept", "127.0.0.1"],
])("moves that were waiting survive a reload on %s", async (_, host) => {
  const server = await newProcess();
  const page = await newPage(server.url.replace("127.0.0.1", host));
  await page.goto("/", { waitUntil: "networkidle" });
  if (host === "127.0.0.1") await keepForOfflinePlay(page);
  else expect(await page.getByText("offline play").count()).toBe(0);

  await page.goto("/wordguess");
  await live(page);
  await server.stop();
  await page.keyboard.type("xylyl\nvibex\nab");
  await expectStatus(page).toContain("Your move is kept");
  await expect.poll(() => page.url()).toContain("/games/");
  const address = page.url();
  await page.reload().catch(() => {});
  if (host === "127.0.0.1") await page.getByText("Your move is kept").waitFor();

  await server.start();
  if (host !== "127.0.0.1") await page.goto(address);
  await expectStatus(page).toBe("4 guesses left.");
  expect(await page.inputValue(".catcher")).toBe("ab");
  await page.reload();
  await expectStatus(page).toBe("4 guesses left.");
});

test("a game that is under way offline is still there when its page is reloaded online", async () => {
  const server = await newProcess();
  const page = await newPage(server.url);
  await page.goto("/");
  await keepForOfflinePlay(page);
  await server.stop();
  await page.goto("/wordguess");
  const [word] = await wordsInHand(page);
  await page.keyboard.type("vibex\n");
  await expectStatus(page).toBe("5 guesses left.");
  const address = page.url();
  await page.goto("about:blank");
  await server.start();
  await page.goto(address);
  await live(page);
  await page.keyboard.type(`${word}\n`);
  await expectStatus(page).toContain("in 2 guesses");
  expect((await statsOn(page)).wordguess.played).toBe(1);
});

test("a server that has fallen silent is given up on", async () => {
  const server = await newProcess();
  const page = await newPage(server.url);
  await page.goto("/");
  await keepForOfflinePlay(page);
  server.pause();
  await page.goto("/");
  await page.getByText("You are offline").waitFor();
  await page.getByRole("link", { name: "Daily Hangman" }).click();
  await winInPage(page);
});

test("with a private calendar there is free play offline, and no daily", async () => {
  const server = await newProcess("--daily-key", "secret");
  const page = await newPage(server.url);
  await page.goto("/");
  await keepForOfflinePlay(page);
  await server.stop();
  await page.goto("/daily/wordguess");
  await page.getByText("played on the site itself").waitFor();
  await page.goto("/");
  await page.getByRole("button", { name: "Animals" }).click();
  await winInPage(page);

  // Without the key it is another version, which brings the calendars with it.
  await server.start();
  await expect
    .poll(
      async () => {
        await page.goto("/");
        await page.waitForTimeout(500);
        return page.evaluate(
          async () =>
            (await caches.keys()).length === 2 &&
            !!(await caches.match(
              `/offline/${(
                await caches.keys()
              )
                .find((name) => name.includes("words"))
                .split(" ")
                .at(-1)}en/daily/wordguess.txt`,
            )),
        );
      },
      { timeout: 40_000 },
    )
    .toBe(true);
  await server.stop();
  await page.goto("/daily/wordguess");
  await winInPage(page);
});
