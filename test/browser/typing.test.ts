import { expect, test } from "vitest";
import { expectStatus, newPage, openLive, press, solveWith } from "../support/browser.ts";
import { challengeFor, newServer } from "../support/server.ts";

async function open(game, word, more, options) {
  const { url, call, service } = await newServer();
  const page = await newPage(url, options);
  const path = await challengeFor(call, game, word, more);
  await openLive(service, page, path);
  const loads = [];
  page.on("load", () => loads.push(page.url()));
  return { page, path, service, loads };
}

const rows = (page) => expect.poll(async () => (await page.locator(".grid .row").allTextContents()).filter(Boolean));
const draft = (page) => expect.poll(() => page.textContent(".current"));

/** An input method, which composes text before it commits it. */
async function inputMethod(page) {
  const device = await page.context().newCDPSession(page);
  return {
    async compose(...texts) {
      for (const text of texts)
        await device.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    },
    commit: (text) => device.send("Input.insertText", { text }),
    /** A key that the input method keeps for itself. */
    take: (key) => device.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 }),
    send: (...command) => device.send(...command),
  };
}

function guessesFrom(page) {
  const guesses = [];
  page.on("request", (request) => request.url().endsWith("/moves") && guesses.push(request.postDataJSON().text));
  return guesses;
}

test("typing outruns a slow server without loss, disorder or a page load", async () => {
  const { page, loads } = await open("wordguess", "rouge");
  await page.route("**/moves", (route) => setTimeout(() => route.continue(), 150));
  await page.keyboard.type("crane\nzzzzz\n");
  for (let count = 0; count < 5; count++) await page.keyboard.press("Backspace");
  await page.keyboard.type("store\nmousy\nro");
  await rows(page).toEqual(["CRANE", "STORE", "MOUSY", "RO"]);
  await page.keyboard.type("uge\n");
  await expectStatus(page).toBe("You got ROUGE in 4 guesses!");
  expect(loads).toEqual([]);
});

test("the on-screen and the physical keyboard work together", async () => {
  const { page } = await open("wordguess", "rouge");
  for (const key of ["C", "R", "X", "Delete"]) await press(page, key);
  await page.click("h1");
  await page.keyboard.type("an");
  await press(page, "E");
  await page.keyboard.press("Enter");
  await expectStatus(page).toBe("5 guesses left.");
  expect(await page.textContent("[role=status]")).toContain(
    "crane: C not in the word, R wrong place, A not in the word, N not in the word, E right place.",
  );
});

test("Hangman takes typed letters and tapped keys, and behind Solve a whole word for one life", async () => {
  const { page, loads } = await open("hangman", "otter");
  await page.keyboard.type("tz");
  await press(page, "O");
  await expectStatus(page).toBe("Yes, O is there once.");
  async function solve(word) {
    await page.getByText("Solve").click();
    await page.waitForSelector(".solve input:focus");
    await page.keyboard.type(`${word}\n`);
  }
  await solve("often");
  await expectStatus(page).toBe("It is not OFTEN. 4 lives left.");
  await page.keyboard.type("r");
  await expectStatus(page).toBe("Yes, R is there once.");
  await solve("otter");
  await expectStatus(page).toBe("You got OTTER with 4 lives left!");
  expect(loads).toEqual([]);
});

test.each([true, false])(
  "a double tap spends one hint, and hides no result (script: %s)",
  async (javaScriptEnabled) => {
    const { url, call } = await newServer();
    const page = await newPage(url, { javaScriptEnabled });
    await page.goto(await challengeFor(call, "hangman", "toot", { clue: "A hoot" }));
    async function tapTwice(name) {
      const button = page.getByRole("button", { name, exact: true });
      await button.hover();
      const { x, y, width, height } = await button.boundingBox();
      await button.click();
      await page.mouse.click(x + width / 2, y + height / 2, { delay: 60 });
    }
    await tapTwice("Hint");
    await press(page, "T");
    await expectStatus(page).toBe("Yes, T is there twice.");
    await tapTwice("O");
    await page.waitForSelector(".result");
    await expectStatus(page).toBe("You got TOOT without a miss! You used 1 hint.");
  },
);

test("a tapped letter goes after the places that hints have filled", async () => {
  const { page } = await open("anagram", "planet", { clue: "Mars is one" });
  for (let hint = 0; hint < 3; hint++) await press(page, "Hint");
  await expectStatus(page).toBe("Hint: letter 2 is L.");
  for (const key of [..."ANET", "Delete", "T"]) await press(page, key);
  await draft(page).toBe("PLANET");
  await press(page, "Enter");
  await expectStatus(page).toContain("You got PLANET");
});

test("anagram tiles are tapped, typed and reshuffled", async () => {
  const { page } = await open("anagram", "planet", {}, { hasTouch: true });
  const before = await page.textContent(".rack");
  await press(page, "Shuffle");
  await expect.poll(() => page.textContent(".rack")).not.toBe(before);
  for (const name of "PLA") await page.getByRole("button", { name, exact: true }).tap();
  await page.keyboard.type("net");
  await expect.poll(() => page.locator(".rack .taken").count()).toBe(6);
  await press(page, "Enter");
  await expectStatus(page).toBe("You got PLANET first time!");
});

test("a dead key gives one letter, and a composing keyboard no doubles", async () => {
  const { page } = await open("wordguess", "élève", { language: "fr" });
  const { compose, commit, take } = await inputMethod(page);
  await page.click("h1");
  await take("Dead");
  await compose("´");
  await commit("é");
  await draft(page).toBe("É");
  await compose("l", "le", "lev", "lèv");
  await draft(page).toBe("ÉLÈV");
  await commit("lève");
  await draft(page).toBe("ÉLÈVE");
  await page.keyboard.press("Enter");
  await expectStatus(page).toContain("in 1 guess");
});

test("in Hangman, what an input method composes is shown, and guessed only once it is committed", async () => {
  const { page } = await open("hangman", "かめら", { language: "ja" });
  const { compose, commit, take } = await inputMethod(page);
  const guesses = guessesFrom(page);
  await compose("k", "か", "かm");
  await page.locator(".composing", { hasText: "かm" }).waitFor();
  await compose("", "m", "め");
  await take("Enter");
  await commit("め");
  await compose("r", "ら");
  await commit("ら");
  await expectStatus(page).toBe("Yes, ら is there once.");
  expect(guesses).toEqual(["め", "ら"]);
});

test.each([
  ["ˆ", "fr", "forêt", "ê"],
  ["ˇ", "cs", "kočka", "č"],
])("the dead key %s is no guess, whether or not it finds a letter", async (accent, language, word, letter) => {
  const { page } = await open("hangman", word, { language });
  const { compose, commit } = await inputMethod(page);
  const guesses = guessesFrom(page);
  for (const committed of [letter, accent, `${accent}o`]) {
    await compose(accent);
    await commit(committed);
  }
  await solveWith(page, accent);
  await solveWith(page, word);
  await expectStatus(page).toContain("without a miss");
  expect(guesses).toEqual([letter, "o", word]);
});

test("a dead key takes no place on the board", async () => {
  const { page } = await open("wordguess", "forêt", { language: "fr" });
  const { compose, commit } = await inputMethod(page);
  await compose("ˇ");
  await commit("ˇf");
  await compose("ˆ");
  await draft(page).toBe("F");
});

test("a composition longer than the row spares the letters before it, and its own Enter is no guess", async () => {
  const { page } = await open("wordguess", "你好吗", { language: "zh" });
  const { compose, commit, take } = await inputMethod(page);
  const guesses = guessesFrom(page);
  await commit("你");
  await compose("h", "hao", "haoma");
  await take("Enter");
  await commit("好吗");
  await draft(page).toBe("你好吗");
  await page.keyboard.press("Enter");
  await expectStatus(page).toContain("in 1 guess");
  expect(guesses).toEqual(["你好吗"]);
});

test("a keyboard that composes every word, as Android's do, enters and corrects guesses", async () => {
  const { page } = await open("wordguess", "rouge");
  const { compose, send } = await inputMethod(page);
  await compose("c", "cran", "crane");
  await page.keyboard.press("Enter");
  await expectStatus(page).toBe("5 guesses left.");
  await compose("r", "roug", "rougx");
  await press(page, "Enter");
  await expectStatus(page).toBe("ROUGX is not in our dictionary.");
  // Its Backspace takes the word up again.
  const range = { selectionStart: 4, selectionEnd: 4, replacementStart: 0, replacementEnd: 5 };
  await send("Input.imeSetComposition", { text: "roug", ...range });
  await rows(page).toEqual(["CRANE", "ROUG"]);
  await compose("rouge");
  await page.keyboard.press("Enter");
  await expectStatus(page).toBe("You got ROUGE in 2 guesses!");
});

test("Enter guesses a letter that such a keyboard is still composing in Hangman", async () => {
  const { page, loads } = await open("hangman", "otter");
  await (await inputMethod(page)).compose("t");
  await page.keyboard.press("Enter");
  await expectStatus(page).toBe("Yes, T is there twice.");
  expect(loads).toEqual([]);
});

test("the cursor shows only while typing would land on the board", async () => {
  const { page } = await open("wordguess", "rouge");
  const ringed = () =>
    page.$$eval(".current .tile > span", (faces) =>
      faces.findIndex((face) => getComputedStyle(face).boxShadow !== "none"),
    );
  await page.keyboard.type("cr");
  await expect.poll(ringed).toBe(2);
  await page.keyboard.press("Shift+Tab");
  await expect.poll(ringed).toBe(-1);
});

test("shortcuts enter no letter", async () => {
  const { page } = await open("wordguess", "rouge");
  for (const keys of ["Control+Shift+R", "Meta+l"]) await page.keyboard.press(keys);
  await page.click("h1");
  for (const keys of ["Control+Shift+R", "Meta+l", "x"]) await page.keyboard.press(keys);
  await draft(page).toBe("X");
});

test("a lost connection keeps the guess, says so, and a lost reply plays it only once", async () => {
  const { page } = await open("wordguess", "rouge");
  await page.context().setOffline(true);
  await page.keyboard.type("crane\nst");
  await expectStatus(page).toContain("No connection");
  await rows(page).toEqual(["CRANE"]);
  await page.route("**/moves", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.context().setOffline(false);
  await expectStatus(page).toBe("5 guesses left.");
  await rows(page).toEqual(["CRANE", "ST"]);
});

test("two tabs on one game agree", async () => {
  const { page, path, service } = await open("wordguess", "rouge");
  const other = await page.context().newPage();
  await openLive(service, other, path);
  await other.keyboard.type("crane\n");
  await rows(page).toEqual(["CRANE"]);
  await page.keyboard.type("store\n");
  await rows(other).toEqual(["CRANE", "STORE"]);
});

test("a move made on another device is shown, and what was typed here is kept", async () => {
  const { page } = await open("wordguess", "rouge");
  const action = await page.getAttribute(".entry", "action");
  await page.request.post(`/api/v1${action}`, { data: { turn: 0, type: "guess", text: "crane" } });
  await page.keyboard.type("store\n");
  await expectStatus(page).toContain("out of date");
  await rows(page).toEqual(["CRANE", "STORE"]);
});

test("a reload in hard mode gives the same board, draft and mode", async () => {
  const { page, service } = await open("wordguess", "table");
  await openLive(service, page, "/daily/wordguess/2026-12-25?mode=hard");
  await page.keyboard.type("crane\nmou");
  await expect.poll(() => page.evaluate(() => history.state?.draft)).toBe("mou");
  await page.reload();
  await rows(page).toEqual(["CRANE", "MOU"]);
  await page.keyboard.type("th\n");
  await expectStatus(page).toBe("Your guess must use C.");
});

test("a surplus copy of a letter is explained", async () => {
  const { page } = await open("wordguess", "those");
  await page.keyboard.type("geese\n");
  await expectStatus(page).toContain("The word has E only once.");
});
