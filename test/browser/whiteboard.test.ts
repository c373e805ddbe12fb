import { expect, test } from "vitest";
import { WHITEBOARD_GAMES } from "../../src/games/whiteboard.ts";
import { expectAccessible, expectToFit } from "../support/accessibility.ts";
import { expectStatus, newPage, press } from "../support/browser.ts";
import { CATALOGUES } from "../support/catalogues.ts";
import { newServer } from "../support/server.ts";
import { answerOf } from "../support/service.ts";

const BOARD = { width: 1280, height: 720 };

async function start({ game = "hangman", list = "", teams = 2, seconds = 0, word, before, ...options }, server) {
  const { url } = server ?? (await newServer());
  const page = await newPage(url, { viewport: BOARD, ...options });
  await before?.(page);
  await page.goto(`/whiteboard?${new URLSearchParams({ game, list, teams, seconds })}`);
  await page.click("form.card .primary");
  if (word) await typeUnseen(page, word);
  if (options.javaScriptEnabled !== false) await isLive(page);
  return page;
}

const isLive = (page) => page.waitForSelector(".playing .catcher:focus", { state: "attached" });

async function typeUnseen(page, word) {
  await page.fill("[type=password]", word);
  await page.keyboard.press("Enter");
}

/** Each team's score, with a star for the one whose turn it is. */
const scores = (page) =>
  expect.poll(() =>
    page.$$eval(".teams li", (teams) =>
      teams.map((team) => team.querySelector("b").textContent + (team.ariaCurrent ? "*" : "")).join(" "),
    ),
  );

test.each([true, false])(
  "teams take turns and score, and a reload keeps it all (JavaScript %s)",
  async (javaScriptEnabled) => {
    const page = await start({ teams: 3, word: "banana", javaScriptEnabled });
    await scores(page).toBe("0* 0 0");
    expect(page.url() + (await page.content())).not.toContain("banana");
    await press(page, "A");
    await scores(page).toBe("3 0* 0");
    await page.click(".key[value=a]");
    await expectStatus(page).toContain("already tried");
    await press(page, "Hint");
    await expectStatus(page).toContain("Hint:");
    await scores(page).toBe("3 0* 0");
    await page.getByText("Pass", { exact: true }).click();
    await scores(page).toBe("3 0 0*");
    await page.reload();
    await scores(page).toBe("3 0 0*");
    await press(page, "N");
    await page.waitForSelector(".result");
    await page.reload();
    await scores(page).toBe("3 0 5*");
    await page.getByText("Next word").click();
    await page.waitForSelector("[type=password]");
    await scores(page).toBe("3 0* 5");
    await page.getByText("Finish").click();
    await page.getByText("See the result").click();
    await page.getByText("Team 3 wins!").waitFor();
    await page.reload();
    await scores(page).toBe("3 0 5*");
  },
);

test("a list is played to its end in full screen, and counts in nobody's statistics", async () => {
  const server = await newServer();
  const list = (await server.call("POST", "/lists?language=en", ["otter", "heron"])).body.id;
  const page = await start({ game: "anagram", list }, server);
  await press(page, "Full screen");
  const words = [];
  for (const onward of ["Next word", "See the result"]) {
    await isLive(page);
    words.push(await answerOf(server.service, page.url().split("/").at(-1)));
    await page.keyboard.type(`${words.at(-1)}\n`);
    await page.locator(".result").getByText(onward).dblclick();
  }
  await page.getByText("It’s a draw!").waitFor();
  await scores(page).toBe("8* 8*");
  expect([words.sort(), await page.evaluate(() => document.fullscreenElement !== null)]).toEqual([
    ["heron", "otter"],
    true,
  ]);
  await expectAccessible(page);
  expect((await (await page.request.get("/api/v1/stats")).json()).anagram.played).toBe(0);
});

test("a move that the address missed is still scored, once", async () => {
  const page = await start({ game: "wordguess", word: "otter" });
  const before = page.url();
  await page.keyboard.type("outer\n");
  await scores(page).toBe("4 0*");
  await page.goto(before);
  await scores(page).toBe("4 0*");
  await isLive(page);
  await page.keyboard.type("other\n");
  await scores(page).toBe("4* 1");
});

test("the timer passes the turn, and can be paused", async () => {
  const page = await start({ game: "wordguess", word: "otter", seconds: 60, before: ({ clock }) => clock.install() });
  await page.keyboard.type("ou");
  const wait = async (seconds) => {
    for (let second = 0; second < seconds; second++) await page.clock.runFor(1000);
  };
  await wait(62);
  await scores(page).toBe("0 0*");
  expect(await page.locator(".typed").count()).toBe(0);
  await page.click(".clock");
  await wait(70);
  await scores(page).toBe("0 0*");
});

test("a typed word that does not suit is refused without being shown, and none is kept as a challenge", async () => {
  const page = await start({ game: "anagram", word: "aaaa", javaScriptEnabled: false });
  expect(await page.textContent(".alert")).toContain("another order");
  expect(await page.content()).not.toContain("aaaa");
  await typeUnseen(page, "otter");
  await page.waitForSelector(".rack");
  await page.goto("/challenges");
  expect(await page.content()).not.toContain("otter");
  expect((await page.goto("/whiteboard/anagram__b_0_1_0_7_0_0_0")).status()).toBe(404);
});

test.each(WHITEBOARD_GAMES)("%s is huge at 1280×720, with its keys in the lower half", async (game) => {
  const page = await start({ game, teams: 4, seconds: 30, word: game === "wordguess" ? "otter" : "butterfly" });
  const boxes = (selector) => page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  for (const { width } of await boxes(".stage .tile")) expect(width).toBeGreaterThan(100);
  for (const { top, width, height } of await boxes(".key, .rack button, .rack-controls button")) {
    expect(top + height / 2).toBeGreaterThan(BOARD.height / 2);
    expect(Math.min(width, height)).toBeGreaterThan(55);
  }
  await expectAccessible(page);
});

test.each(CATALOGUES)("in $tag, four teams, a timer and a clue fit a board", async ({ tag }) => {
  const server = await newServer();
  for (const game of WHITEBOARD_GAMES) {
    const page = await start(
      { game, teams: 4, seconds: 30, list: tag === "en" ? "animals" : `${tag}-animals`, locale: tag },
      server,
    );
    await page.click("[value=hint]");
    await page.waitForSelector(".clue");
    await expectToFit(page, [BOARD, { width: 1024, height: 768 }, { width: 1920, height: 1080 }]);
  }
});

test.each(WHITEBOARD_GAMES)("%s fits with a picture, a long clue and a fourth row of keys", async (game) => {
  const server = await newServer();
  const entries = [
    {
      word: "Katze",
      emoji: "🐈",
      clue: "Sie schnurrt, fängt Mäuse und schläft am liebsten den ganzen Tag auf dem warmen Sofa",
    },
  ];
  const list = (await server.call("POST", "/lists?language=de", entries)).body.id;
  const page = await start({ game, list, teams: 4, seconds: 30 }, server);
  await page.click("[value=hint]");
  await page.waitForSelector(".clue bdi");
  await expectToFit(page, [BOARD]);
  const [stage, tile] = await Promise.all(
    [".stage", ".stage .tile"].map((part) => page.locator(part).first().boundingBox()),
  );
  expect(tile.y).toBeGreaterThanOrEqual(stage.y - 1);
});
