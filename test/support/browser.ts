import { type Browser, chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { findChromium, findHeadlessChromium } from "../../scripts/programs.js";
import { answerOf } from "./service.ts";

const args = [
  // A name for loopback that is not "localhost", and so is plain HTTP as a school's server would be.
  "--host-resolver-rules=MAP school.test 127.0.0.1",
  "--no-proxy-server",
  "--disable-gpu",
  // Or the headless shell would round each letter's width, as no device does.
  "--font-render-hinting=none",
];

let browser: Promise<Browser> | undefined;

/** One serves all of a worker's tests, and ends with that worker. */
function sharedBrowser() {
  browser ??= chromium.launch({ executablePath: findHeadlessChromium(), args, handleSIGTERM: false });
  return browser;
}

export const PHONE = { width: 360, height: 640 };

/** A page in a browser profile of its own. A script error or a policy violation fails the test. */
export async function newPage(baseURL, options = {}) {
  return watchedPage(
    await (await sharedBrowser()).newContext({ baseURL, viewport: PHONE, reducedMotion: "reduce", ...options }),
  );
}

/** A page in a whole browser of its own, which can install a site, and whose profile outlasts it. */
export async function startBrowser(profile, baseURL) {
  const options = {
    executablePath: findChromium(),
    args,
    handleSIGTERM: false,
    baseURL,
    viewport: PHONE,
    reducedMotion: "reduce",
  };
  return watchedPage(await chromium.launchPersistentContext(profile, options));
}

function watchedPage(context) {
  context.setDefaultTimeout(15_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

export async function answerOnPage(service, page) {
  const action = await page.locator("form[action$='/moves']").first().getAttribute("action");
  return answerOf(service, action.split("/")[2]);
}

export function expectStatus(page) {
  return expect.poll(() => page.locator(".says [role=status] > p:first-of-type").textContent());
}

/** Opens a game with its script running, and returns its answer. */
export async function openLive(service, page, path) {
  await page.goto(path);
  await page.waitForSelector(".catcher:focus", { state: "attached" });
  return answerOnPage(service, page);
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export async function guessInField(page, text) {
  await page.locator(".entry [name=text]").fill(text);
  await page.keyboard.press("Enter");
}

/** In Hangman, the field for a whole word is behind Solve. */
export async function solveWith(page, word) {
  await page.locator(".solve summary").click();
  await guessInField(page, word);
}

/** Types each word of the game that is on the page, and waits for its ending. */
export async function winOnPage(service, page, path) {
  const answers = (await openLive(service, page, path)).split("\n");
  for (const word of answers) await page.keyboard.type(`${word}\n`);
  await page.waitForSelector(".won .result");
  return answers;
}

export async function giveUpOnPage(page) {
  await page.getByText("Give up").click();
  await page.click("[value=give-up]");
  await page.waitForSelector(".lost .result");
}
