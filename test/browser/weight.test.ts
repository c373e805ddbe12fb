import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.ts";
import { aboutGame, gameTitle } from "../../src/languages/wording.ts";
import { newPage } from "../support/browser.ts";
import { say } from "../support/english.ts";
import { newServer } from "../support/server.ts";

test.each(GAME_NAMES)(
  "the %s page is within its budget, holds no rules and no other game, and asks nothing of anyone else",
  async (game) => {
    const { url } = await newServer();
    const page = await newPage(url);
    const replies = [];
    page.on("response", (reply) => replies.push(reply));
    await page.goto(`/${game}`, { waitUntil: "networkidle" });

    const sizes = {};
    for (const reply of replies) {
      const type = reply.request().resourceType();
      sizes[type] = (sizes[type] ?? 0) + gzipSync(await reply.body()).length;
      expect(new URL(reply.url()).origin).toBe(url);
      expect(reply.headers()["content-encoding"]).toMatch(/br|gzip/);
      expect(reply.headers()["cache-control"]).toMatch(type === "document" ? "no-store" : "immutable");
    }
    const script = await replies.find((reply) => reply.request().resourceType() === "script").text();
    const others = GAME_NAMES.filter((other) => other !== game).map((other) => gameTitle(say, other, true));
    const unneeded = ["no-playable-word", aboutGame(say, game).summary, say.home.title, ...others];
    expect([gameTitle(say, game, true), ...unneeded].filter((text) => script.includes(text))).toEqual([
      gameTitle(say, game, true),
    ]);
    expect(sizes.script).toBeLessThanOrEqual(15_500);
    expect(Object.values(sizes).reduce((sum, size) => sum + size)).toBeLessThanOrEqual(30_000);
    expect(replies[0].headers()["content-security-policy"]).toMatch(/^default-src 'none'(?!.*unsafe)/);
  },
);

test("a form posted from another site is refused", async () => {
  const { url } = await newServer();
  for (const [site, target] of [
    ["localhost", url],
    ["localhost", url.replace("127.0.0.1", "school.test")],
  ]) {
    const page = await newPage(url.replace("127.0.0.1", site));
    const form = `<form method="post" action="${target}/settings"><button>Go</button></form>`;
    await page.route("**/elsewhere", (route) => route.fulfill({ contentType: "text/html", body: form }));
    await page.goto("/elsewhere");
    const [reply] = await Promise.all([page.waitForResponse("**/settings"), page.click("button")]);
    expect(reply.status()).toBe(403);
  }
});
