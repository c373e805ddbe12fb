import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.ts";
import { newPage } from "../support/browser.ts";
import { run } from "../support/cli.ts";
import { newFolder } from "../support/folders.ts";
import { newServer } from "../support/server.ts";
import { newHost, plainSite } from "../support/static-site.ts";

const [, SNIPPET] = readFileSync("docs/no-server.md", "utf8").match(/```html\n(.*?)```/s);

/** A page on a second origin, which is another site too. */
async function newParent(options) {
  const host = await newHost(newFolder(), "/");
  const origin = `http://localhost:${host.port}`;
  const page = await newPage(origin, { viewport: { width: 800, height: 800 }, ...options });
  async function show(html) {
    writeFileSync(join(host.folder, "index.html"), `<!doctype html><input autofocus>${html}`);
    await page.goto("/");
    return page.frameLocator("iframe");
  }
  return { origin, page, show };
}

/** Returns the words that the ending shows. */
async function giveUpIn(frame) {
  await frame.getByText("Give up").click();
  await frame.locator("[value=give-up]").click();
  await frame.locator(".lost .result").waitFor();
  return frame.locator(".meanings b").allTextContents();
}

test("the docs' snippet plays a served game with no cookie, word after word", async () => {
  const { origin, page, show } = await newParent();
  const { url, store } = await newServer({ embedOrigins: `https://example.org, ${origin}/` });
  const frame = await show(SNIPPET.replaceAll("https://words.example.org", url));
  await frame.getByText("Word 1 of").waitFor();
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("INPUT");
  const [word] = await giveUpIn(frame);
  expect(await page.textContent("#result")).toBe(`lost: ${word}`);
  expect(await frame.locator("header, nav").count()).toBe(0);

  await frame.getByRole("link", { name: "Next word" }).click();
  await frame.getByText("Word 2 of").waitFor();
  const [next] = await giveUpIn(frame);
  expect(await page.textContent("#result")).toBe(`lost: ${next}`);
  expect([await page.context().cookies(), await page.evaluate(() => history.length)]).toEqual([[], 2]);
  expect(await store.db.selectFrom("games").select("id").execute()).toEqual([]);
  await page.context().close();
});

test("a static site's twin of each game tells its parent once, also with no storage and its host stopped", async () => {
  const { page, show } = await newParent();
  const host = await newHost(plainSite());
  const listener = "<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>";
  const framed = (address) =>
    show(`${listener}<iframe src="${host.url}embed/${address}" width="400" height="660"></iframe>`);
  for (const game of GAME_NAMES) {
    const words = await giveUpIn(await framed(`${game}/?language=it`));
    expect(await page.evaluate("heard")).toEqual([
      { type: "wordnook:result", game, language: "it", daily: null, status: "lost", score: null, hintsUsed: 0, words },
    ]);
  }

  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => [].missing.field }));
  const frame = await framed("wordguess/?daily=2026-01-01");
  await frame.locator("[data-key=n]").click();
  await page.waitForLoadState("networkidle");
  host.stop();
  await page.keyboard.type("asty\n");
  await expect.poll(() => page.evaluate("heard")).toMatchObject([{ daily: "2026-01-01", score: 1, words: ["nasty"] }]);
});

test("only a named origin may frame a game, and none may frame another page", async () => {
  const { origin, page, show } = await newParent();
  // A refusal is logged as a violation of the policy.
  page.context().removeAllListeners("console");
  for (const [embedOrigins, path] of [
    [undefined, "/embed/hangman"],
    ["https://example.org", "/embed/hangman"],
    [origin, "/hangman"],
    [origin, "/"],
    [origin, "/embed/nothing"],
  ]) {
    const { url } = await newServer({ embedOrigins });
    await show(`<iframe src="${url}${path}"></iframe>`);
    expect(page.frames()[1].url(), path).toMatch(/^chrome-error:/);
  }
  // Or each server would wait for a connection that the browser opened and never used.
  await page.context().close();
});

test.each(["*", "example.org", "https://example.org/games", "https://a;b", "javascript:1"])(
  "%s is not an origin",
  (text) => {
    expect(run(["serve", "--port", "0", "--embed-origins", text]).stderr).toContain(`“${text}” is not an origin`);
  },
);
