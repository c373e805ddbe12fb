import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { expectStatus, newPage, openLive, press, winOnPage } from "../support/browser.ts";
import { MISSING_APIS } from "../support/compatibility.ts";
import { GUESSING_GAMES } from "../support/games.ts";
import { exported } from "../support/offline.ts";
import { challengeFor, newServer } from "../support/server.ts";
import { newHost, plainSite, winInPage } from "../support/static-site.ts";

/** Runs in the page. */
function forget(apis) {
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  const holders = apis.map(([owner, name]) => {
    if (!name) return [owner, window];
    if (owner === "Window") return [name, window];
    if (name.endsWith("_static")) return [name.replace("_static", ""), window[owner]];
    return [name, window[owner], owner === "Iterator" ? iterators : window[owner]?.prototype];
  });
  for (const [name, ...objects] of holders) for (const object of objects) Reflect.deleteProperty(object ?? {}, name);
}

/** Chromium, without whatever one of the oldest browsers lacks. */
async function olderPage(url) {
  const page = await newPage(url);
  await page.addInitScript(forget, MISSING_APIS);
  return page;
}

test("the page has lost what the oldest browsers lack", async () => {
  const page = await olderPage();
  await page.goto("data:text/html,");
  const kinds = await page.evaluate(() =>
    [AbortSignal.timeout, Intl.Segmenter, window.BroadcastChannel, [].at, Object.hasOwn, new SubmitEvent("").submitter]
      .map((api) => typeof api)
      .join(),
  );
  expect(kinds).toMatch(/^(undefined,?){6}$/);
});

test.each(GUESSING_GAMES)("%s is hinted, won, shared and given up without them", async (game) => {
  const { url, service, call } = await newServer();
  const page = await olderPage(url);
  await openLive(service, page, await challengeFor(call, game, "विद्यालय", { language: "hi", clue: "एक विद्यालय" }));
  await press(page, "Hint");
  await page.getByText("Clue: एक ___").waitFor();
  await page.keyboard.insertText("विद्यालय");
  await page.keyboard.press("Enter");
  await expectStatus(page).toContain("You got विद्यालय");
  await page.getByText("Share").click();
  await page.locator(".share[open], .share :text('Copied')").waitFor();

  await openLive(service, page, `/${game}`);
  await page.getByText("Give up").click();
  await press(page, "Show the word");
  await expectStatus(page).toContain("The word was");
});

test.each(GUESSING_GAMES)("the offline file plays %s without them", async (game) => {
  const page = await olderPage();
  await page.goto(`${pathToFileURL(exported("विद्यालय\tएक विद्यालय", "--language", "hi", "--show-clues"))}#${game}`);
  await page.getByText("Clue: एक ___").waitFor();
  await page.keyboard.insertText("विद्यालय");
  await page.keyboard.press("Enter");
  await expectStatus(page).toContain("You got विद्यालय");
});

test.each(["quartet", "ladder"])("%s is won without them", async (game) => {
  const { url, service } = await newServer();
  const page = await olderPage(url);
  await winOnPage(service, page, `/daily/${game}`);
  await expectStatus(page).toMatch(/^You (got all four|reached the top)/);
});

test("a tab with no channel to the others catches up when it is shown", async () => {
  const { url, service, call } = await newServer();
  const page = await olderPage(url);
  const path = await challengeFor(call, "hangman", "otter");
  await openLive(service, page, path);
  const other = await page.context().newPage();
  await openLive(service, other, path);
  await press(other, "T");
  await expectStatus(other).toBe("Yes, T is there twice.");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expectStatus(page).toBe("Yes, T is there twice.");
  await press(page, "O");
  await expectStatus(page).toBe("Yes, O is there once.");
});

test("a move that gets no reply is sent again", async () => {
  const { url, service, call } = await newServer();
  const page = await olderPage(url);
  await page.clock.install();
  await openLive(service, page, await challengeFor(call, "hangman", "otter"));
  await page.route("**/moves", () => page.clock.fastForward("01:00"), { times: 1 });
  await page.keyboard.type("t");
  await expectStatus(page).toBe("Yes, T is there twice.");
});

test("the static site deals, judges and counts a game without them", async () => {
  const page = await olderPage((await newHost(plainSite())).url);
  await page.goto("./");
  await press(page, "Animals");
  await winInPage(page);
  await page.getByRole("link", { name: "Other games" }).click();
  await page.click(".game[href*=anagram]");
  await winInPage(page);
  await page.goto("#/stats");
  await expect.poll(() => page.getByText("100%").count()).toBe(2);
});
