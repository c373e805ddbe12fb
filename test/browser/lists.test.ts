import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { answerOnPage, expectStatus, guessInField, newPage, press } from "../support/browser.ts";
import { newServer } from "../support/server.ts";

const NO_SCRIPT = { javaScriptEnabled: false };

async function paste(page, text) {
  await page.goto("/lists");
  await page.getByLabel("Paste your words").fill(text);
  await press(page, "Check my words");
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText(name).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test("without JavaScript, a pasted list is checked, corrected, saved, played, edited elsewhere and deleted", async () => {
  const { url, service } = await newServer();
  const [teacher, pupil, laptop] = [
    await newPage(url, NO_SCRIPT),
    await newPage(url, NO_SCRIPT),
    await newPage(url, NO_SCRIPT),
  ];
  await paste(teacher, "1. magma - melted rock\n2. cratr - the bowl at the top\n3. ox\n4. Magma");
  expect(await teacher.textContent("main")).toMatch(
    /3 words, in English.*is a duplicate.*Word Guess leaves out 1 word: ox/,
  );
  await teacher.getByLabel("Word in row 2").fill("crater");
  await teacher.getByLabel("Title").fill("Volcanoes <b>");
  await teacher.getByLabel("Show clues").check();
  await press(teacher, "Save list");
  const playLink = await teacher.getByLabel("Play link").inputValue();
  const { data, width, height } = PNG.sync.read(await teacher.locator(".qr").screenshot());
  expect(jsQR(data, width, height).data).toBe(playLink);

  await pupil.goto(playLink);
  expect(await pupil.textContent("h1")).toBe("Volcanoes <b>");
  expect(await pupil.content()).not.toMatch(/magma|crater/i);
  await pupil.getByRole("link", { name: "Word Guess" }).click();
  expect(await pupil.textContent(".clue")).toMatch(/melted rock|the bowl/);

  await laptop.goto(await teacher.getByLabel("Private edit link").inputValue());
  await laptop.getByText("Edit the list").click();
  await laptop.getByLabel("Use row 1").uncheck();
  await laptop.getByLabel("Word in row 2").fill("123");
  await laptop.getByLabel("Word in row 3").fill("rabbit - it has long ears");
  await press(laptop, "Save list");
  expect(await laptop.textContent("[role=alert]")).toContain("Not saved yet");
  await press(laptop, "Save list");
  expect(await laptop.textContent("main")).toContain("1 word, in English");
  expect(await laptop.locator(".entries li > *").allTextContents()).toEqual(["rabbit", "it has long ears"]);
  await laptop.getByLabel("Delete this list").check();
  await press(laptop, "Delete the list");

  await guessInField(pupil, await answerOnPage(service, pupil));
  await expectStatus(pupil).toContain("You got");
  expect((await pupil.goto(playLink)).status()).toBe(404);
});

test("an uploaded workbook gives a worksheet, an offline file and a CSV, on accessible pages", async () => {
  const page = await newPage((await newServer()).url);
  await page.goto("/lists");
  await expectAccessible(page);
  await page.setInputFiles("[type=file]", {
    name: "x.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1"),
  });
  await press(page, "Check my words");
  expect(await page.textContent("[role=alert]")).toMatch(/not a text file/);
  await page.setInputFiles("[type=file]", "test/fixtures/wordlists/workbook.xlsx");
  await press(page, "Check my words");
  await page.locator("[value='Land at a river mouth']").waitFor();
  await expectAccessible(page);
  await page.getByLabel("Title").fill('Rivières "2"');
  await press(page, "Save list");
  await page.getByLabel("Play link").waitFor();
  await expectAccessible(page);

  const pack = await downloaded(page, "This week’s pack, as one PDF");
  expect(pack.name).toBe("Rivières-2-weekly-pack.pdf");
  expect(pack.bytes.toString("latin1", 0, 5)).toBe("%PDF-");
  expect((await downloaded(page, "one offline file")).bytes.toString()).toContain("glacier");
  const csv = await downloaded(page, "as CSV");
  expect(csv.name).toBe("Rivières-2.csv");
  expect(csv.bytes.toString()).toContain("delta,Land at a river mouth\r\n");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByText("Pick a game").waitFor();
  await expectAccessible(page);
});
