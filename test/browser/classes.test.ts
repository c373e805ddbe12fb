import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { addDays } from "../../src/engine/daily.ts";
import { expectAccessible, expectToFit } from "../support/accessibility.ts";
import { answerOnPage, newPage, openLive, press } from "../support/browser.ts";
import { DAY, doHomework, newClass } from "../support/classes.ts";
import { newFile } from "../support/folders.ts";
import { sheetRows, workbook } from "../support/lists.ts";
import { newServer } from "../support/server.ts";

const LAPTOP = { width: 1366, height: 768 };
const NO_SCRIPT = { javaScriptEnabled: false };
const TERM = [
  ["Week", "Red", "Blue"],
  ["1", "said, once", "cat, dog"],
  ["2", "because, friend", "hen, fox"],
  ["3", "people, water", "owl, bee"],
];

const follow = (page, name) => page.getByRole("link", { name }).first().click();
const textOfPdf = (bytes) => execFileSync("pdftotext", [newFile(bytes), "-"], { encoding: "utf8" });
const rowOf = async (page, name) =>
  (await page.locator("tr", { hasText: name }).first().innerText()).split(/\s+/).join(" ");

/** Plays the first task on a pupil's page to its end, with a slip at one word. Returns the words asked. */
async function playTask(service, page, slipAt) {
  await page.locator(".task").first().click();
  const asked = [];
  for (;;) {
    const word = await answerOnPage(service, page);
    for (const text of word === slipAt && !asked.includes(word) ? ["sed", word] : [word]) {
      await page.locator("input[name=text]").fill(text);
      await press(page, "Check");
    }
    asked.push(word);
    if (await page.locator(".summary").count()) break;
    await follow(page, "Next word");
  }
  await follow(page, "Back to my homework");
  return asked;
}

test("a term with JavaScript off, from a spreadsheet to the page for parents", async () => {
  const { url, service, clock } = await newServer();
  const teacher = await newPage(url, { ...NO_SCRIPT, viewport: LAPTOP });
  await teacher.goto("/");
  await follow(teacher, "For teachers");
  await follow(teacher, "Make a class");
  await teacher.getByLabel("Name of the class").fill("Owls");
  await teacher.getByLabel("first names").fill("Name\tGroup\nAmy\tRed\nBen\tRed\nCy\tBlue");
  await press(teacher, "Make the class");
  const link = teacher.url();
  await follow(teacher, "Print the sign-in cards");
  const { data, width, height } = PNG.sync.read(await teacher.locator(".qr").first().screenshot());
  const [amysCard, bensCode] = [jsQR(data, width, height).data, await teacher.locator(".code").nth(1).textContent()];

  await teacher.goto(link);
  await follow(teacher, "Set a whole term");
  await follow(teacher, "Import a term’s lists");
  await teacher.setInputFiles("[name=file]", newFile(workbook({ Spring: sheetRows(TERM) }), "spring.xlsx"));
  await press(teacher, "Check my words");
  await teacher.getByRole("button", { name: "Save as 6 lists" }).first().click();
  await follow(teacher, "Set them as a term for Owls");
  await teacher.getByLabel("Week 3").fill("2027-02-01");
  await press(teacher, "Set 3 weeks");
  expect(await rowOf(teacher, "Week 2 – Blue")).toBe("Week 2 – Blue 2 words Blue 18 Jan 24 Jan Spell 0 of 1");
  expect(await rowOf(teacher, "Week 3 – Red")).toContain("Red 1 Feb 7 Feb");

  const [amy, ben] = [await newPage(url, NO_SCRIPT), await newPage(url, NO_SCRIPT)];
  await amy.goto(amysCard);
  expect(await amy.innerText("main")).toContain("Nothing to do");
  clock.set("2027-01-12T16:00Z");
  await amy.goto("/");
  expect((await playTask(service, amy, "said")).sort()).toEqual(["once", "said", "said"]);
  await ben.goto("/p");
  await ben.getByLabel("Type the code").fill(bensCode.toLowerCase());
  await press(ben, "Go");
  await playTask(service, ben);
  expect(await ben.innerText("main")).toContain("All done");

  clock.instant += 7 * DAY;
  await amy.reload();
  expect(await amy.locator(".task h2").allTextContents()).toEqual(["Week 2 – Red", "Words to review"]);
  await teacher.goto(link);
  expect(await Promise.all(["Amy", "Ben", "said"].map((name) => rowOf(teacher, name)))).toEqual([
    "Amy 50 – 50",
    "Ben 100 – 100",
    "said 1 of 2 sed Amy",
  ]);
  await follow(teacher, "Amy");
  const [download] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "Worksheet (A4)")]);
  expect(textOfPdf(readFileSync(await download.path())).match(/\b(said|once)\b/g)).toEqual(["said"]);
  await follow(teacher, "A page for parents");
  const printed = textOfPdf(await teacher.pdf());
  expect(printed).toMatch(/How Amy is getting on.*said.*sed/s);
  expect(printed).not.toMatch(/Ben|Cy|Settings|Back|key=/);
  await follow(teacher, "Back");
  await press(teacher, "Make a list of them");
  expect(await teacher.innerText(".entries")).toBe("said");
});

test("on a class's tablet, Next pupil stays in sight, and the next pupil finds nothing of the last", async () => {
  const parts = await newServer();
  const { url, service } = parts;
  const { id, key, set } = await newClass(parts);
  await set("rouge", { game: "hangman" });
  const [teacher, tablet] = [await newPage(url, { viewport: LAPTOP }), await newPage(url)];
  await teacher.goto(`/classes/${id}/settings?key=${key}`);
  await press(teacher, "Add devices");
  await tablet.goto(`/p/${await teacher.textContent(".code")}`);
  await press(tablet, "Make it the class’s device");
  await expectAccessible(tablet);
  await press(tablet, "Amy");
  await expectAccessible(tablet);
  await openLive(service, tablet, await tablet.getAttribute(".task", "href"));
  await expectToFit(tablet);
  await expectAccessible(tablet);
  await tablet.keyboard.type("zrouge");
  await tablet.waitForSelector(".won .summary");
  await tablet.waitForURL(/games/);
  const amysGame = tablet.url();

  await tablet.goto("/help");
  await tablet.evaluate(() => scrollTo(0, 1000));
  expect((await tablet.getByRole("button", { name: "Next pupil" }).boundingBox()).y).toBeGreaterThanOrEqual(0);
  await press(tablet, "Next pupil");
  await press(tablet, "Ben");
  expect(await tablet.innerText(".task")).toContain("1 word");
  expect((await tablet.goto(amysGame)).status()).toBe(404);

  await teacher.goto(`/classes/${id}`);
  await follow(teacher, "Open a room for this class");
  await teacher.getByLabel("Anagram").check();
  await press(teacher, "Open the room");
  await teacher.getByRole("button", { name: "Show scores" }).waitFor();
  await tablet.goto("/");
  const answer = await openLive(service, tablet, await tablet.getAttribute(".task", "href"));
  await teacher.getByText("Ben", { exact: true }).first().waitFor();
  await tablet.keyboard.type(`${answer}\n`);
  await tablet.waitForSelector(".won .result");
  await teacher.goto(`/classes/${id}`);
  expect(await rowOf(teacher, "Ben")).toBe("Ben 100 100*");

  await tablet.goto("/");
  await openLive(service, tablet, await tablet.locator(".task").last().getAttribute("href"));
  await teacher.goto(`/classes/${id}/settings`);
  await press(teacher, "Forget every device");
  await tablet.keyboard.type("z");
  await tablet.getByLabel("Type the code").waitFor();
});

test("a year of 35 pupils fits a laptop's width, keeps names and dates in view on a phone, and is accessible", async () => {
  const parts = await newServer();
  const { url, service, store } = parts;
  const names = Array.from({ length: 35 }, (_, at) => `Pupil ${at + 1}\t${at % 2 ? "Red" : "Blue"}`);
  const { id, key, set, listOf, pupils } = await newClass(parts, names.join("\n"));
  const list = await listOf("said once");
  const assignments = [];
  for (let week = 0; week < 40; week++)
    assignments.push(await set("", { list, from: addDays("2027-01-04", -7 * week) }));
  await store.write((db) =>
    db.updateTable("homework").set({ asked: 1, known: 1 }).where("assignment_id", "!=", assignments[0]).execute(),
  );
  await doHomework(service, pupils["Pupil 1"], assignments[0], { said: ["sed"], once: ["wuns"] });
  await doHomework(service, pupils["Pupil 2"], assignments[0], { said: ["sed"] });

  const page = await newPage(url, { viewport: LAPTOP });
  await page.goto(`/classes/${id}?key=${key}`);
  for (const size of [LAPTOP, { width: 1280, height: 1024 }, { width: 1920, height: 1080 }]) {
    await page.setViewportSize(size);
    expect(await page.locator(".by-week").evaluate((grid) => grid.scrollWidth - grid.clientWidth)).toBe(0);
  }
  await page.setViewportSize({ width: 320, height: 512 });
  const offsets = await page.locator(".by-week").evaluate((grid) => {
    grid.scrollTo(5000, 5000);
    const edge = (selector, side) =>
      grid.querySelector(selector).getBoundingClientRect()[side] - grid.getBoundingClientRect()[side];
    return [edge("[scope=row]", "left"), edge("thead th:last-child", "top"), grid.scrollLeft > 0, grid.scrollTop > 0];
  });
  expect(offsets).toEqual([0, 0, true, true]);

  const pupil = `/pupils/${pupils["Pupil 1"].id}`;
  for (const part of [
    "",
    "/words",
    "/assignments",
    `/assignments/${assignments[0]}`,
    "/term",
    "/pupils",
    pupil,
    `${pupil}/report`,
    "/cards",
    "/settings",
    "/link",
  ]) {
    await page.goto(`/classes/${id}${part}`);
    await expectAccessible(page);
  }
  for (const path of ["/teach", "/classes", "/homework"]) {
    await page.goto(path);
    await expectAccessible(page);
  }
});
