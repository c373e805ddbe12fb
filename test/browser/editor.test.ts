import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { newPage, press } from "../support/browser.ts";
import { sheetRows, workbook } from "../support/lists.ts";
import { newServer } from "../support/server.ts";

async function open(javaScriptEnabled = false) {
  const server = await newServer();
  const page = await newPage(server.url, { javaScriptEnabled });
  await page.goto("/lists");
  return { ...server, page };
}

async function paste(page, text) {
  await page.getByLabel("Paste your words").fill(text);
  await press(page, "Check my words");
}

async function upload(page, name, content) {
  await page.setInputFiles("[type=file]", { name, mimeType: "text/plain", buffer: Buffer.from(content) });
  await press(page, "Check my words");
}

/** The ticked rows, as `word=clue|word`. */
async function table(page) {
  await page.waitForSelector(".rows");
  const cells = await page
    .locator(".rows tr:has([name^=use]:checked) :is([name^=word], [name^=clue])")
    .evaluateAll((all) => all.map(({ value }) => value));
  return cells.flatMap((word, at) => (at % 2 ? [] : cells[at + 1] ? `${word}=${cells[at + 1]}` : word)).join("|");
}

async function savedWords(page) {
  await page.waitForSelector(".entries");
  return (await page.locator(".entries li").allTextContents()).map((text) => text.trim()).join("|");
}

const update = (page) => page.getByRole("button", { name: "Update the table" }).first().click();
const heading = (page) => page.textContent("h2");
const alert = (page) => page.textContent("[role=alert]");
const titles = (page) => page.locator("li a[href^='/lists/']").allTextContents();

const VOCABULARY = "French,English,Page\nle chein,dog,4\nla maison (f),house,4\nle pain,bread,5\n";

test("a sheet is steered without being chosen again, and its fixes follow their cells", async () => {
  const { page } = await open();
  await upload(page, "unit_2.csv", VOCABULARY);
  expect([await heading(page), await table(page)]).toEqual([
    "3 words, in French",
    "le chein=dog|la maison=house|le pain=bread",
  ]);
  expect(await page.textContent("main")).not.toMatch(/Encoding|KVTML|Hunspell|\.aff|Sheet/);

  await page.getByLabel("Word in row 2").fill("le chien");
  await page.getByLabel("Use row 4").uncheck();
  await page.getByLabel("Title").fill("At home");
  await press(page, "Swap words and clues");
  expect([await heading(page), await table(page)]).toEqual(["2 words, in English", "dog=le chien|house=la maison (f)"]);

  await page.getByLabel("Words are in").selectOption({ label: "Column 1: French" });
  await page.getByLabel("Add more words").fill("la lune - moon");
  await update(page);
  expect([await heading(page), await table(page)]).toEqual([
    "3 words, in French",
    "le chien=dog|la maison=house|la lune=moon",
  ]);

  await page.getByLabel("Clues are in").selectOption({ label: "No column" });
  await page.getByLabel("Language").selectOption("it");
  await press(page, "Save list");
  expect(await savedWords(page)).toBe("le chien|la maison|la lune moon");
  expect(await page.textContent("main")).toMatch(/At home.*3 words, in Italian/);
});

test("Enter in a cell neither saves nor swaps, and a row that was left out can be ticked", async () => {
  const { page } = await open();
  await paste(page, "Word\tClue\ncat\tpurrs\nCat\tmews");
  await page.getByLabel("Use row 1").check();
  await page.getByLabel("Use row 2").uncheck();
  await page.getByLabel("Clue in row 1").fill("It has letters");
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  expect(await table(page)).toBe("Word=It has letters");
  await page.getByLabel("Use row 3").check();
  await update(page);
  expect(await table(page)).toBe("Word=It has letters|Cat=mews");
});

test("mending a word does not save its unticked duplicate", async () => {
  const { page } = await open();
  await paste(page, "cat\ndog\ncat");
  await page.getByLabel("Word in row 1").fill("hen");
  await press(page, "Save list");
  expect(await savedWords(page)).toBe("hen|dog");
});

test("a language that cannot be told is asked for", async () => {
  const { page } = await open();
  await paste(page, "koira\nkissa\nhevonen\nlehmä");
  expect(await page.textContent("main")).toMatch(/4 words.*could not be told/);
  expect(await page.locator("select:invalid").getAttribute("name")).toBe("language");
  await page.getByLabel("Language").selectOption("fi");
  await press(page, "Save list");
  await savedWords(page);
  expect(await page.textContent("main")).toContain("4 words, in Finnish");
});

test.each([
  ["windows-1251", "Update the table"],
  ["utf-16le", "Check my words"],
])("a file in %s is put right by eye", async (encoding, button) => {
  const { page } = await open();
  await upload(page, "words.txt", iconv.encode("кошка\r\nдом", encoding));
  await page.getByLabel("Encoding").selectOption({ label: `кошка дом (${encoding})` });
  await page.getByRole("button", { name: button }).first().click();
  expect([await table(page), await heading(page)]).toEqual(["кошка|дом", "2 words, in Russian"]);
});

test("a Hunspell dictionary that needs its .aff file asks for it", async () => {
  const { page } = await open();
  await upload(page, "polish.dic", readFileSync("test/fixtures/wordlists/polish.dic"));
  await page.getByLabel(".aff file").setInputFiles("test/fixtures/wordlists/polish.aff");
  await update(page);
  expect(await table(page)).toContain("ł");
  expect(await heading(page)).toContain("in Polish");
});

test("each sheet of a workbook keeps its own fixes", async () => {
  const { page } = await open();
  await upload(
    page,
    "book.xlsx",
    workbook({ Pets: sheetRows([["cta"], ["dog"]]), Birds: sheetRows([["owl", "hoots"]]) }),
  );
  await page.getByLabel("Word in row 1").fill("cat");
  await page.getByLabel("Sheet").selectOption("Birds");
  await update(page);
  expect(await table(page)).toBe("owl=hoots");
  await page.getByLabel("Sheet").selectOption("Pets");
  await update(page);
  expect(await table(page)).toBe("cat|dog");
});

test("a long list is edited a page at a time, and saved whole", async () => {
  const { page, service } = await open();
  const words = service.packs.usual
    .levelList("easy")
    .entries.slice(0, 450)
    .map(({ word }) => word);
  await paste(page, [...words, "123"].join("\n"));
  await page.getByLabel("Use row 1", { exact: true }).uncheck();
  await page.getByLabel("Rows shown").selectOption({ label: "Left out or doubtful (1)" });
  await update(page);
  expect(await page.getByRole("checkbox", { name: "Use row" }).count()).toBe(2);
  await page.getByLabel("Word in row 451").fill("xylophone");
  await page.getByLabel("Rows shown").selectOption({ label: "201–400" });
  await update(page);
  expect(await table(page)).toBe(words.slice(200, 400).join("|"));
  await press(page, "Save list");
  expect(await savedWords(page)).toBe(words.slice(1, 201).join("|"));
  expect(await page.textContent("main")).toContain("450 words");
});

test("a sheet of weeks and groups becomes a list for each, on an accessible page", async () => {
  const { page } = await open(true);
  await upload(page, "term.csv", "Week,Red,Blue\n1,cat,catch\n,dog,dodge\n2,hen,hedge\n,cat,fudge\n");
  await page.getByLabel("List 2, with 2 words").fill("Owls");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Save as 4 lists" }).dblclick();
  await page.getByText("Saved 4 lists.").waitFor();
  expect(await titles(page)).toEqual(["Week 1 – Red", "Owls", "Week 2 – Red", "Week 2 – Blue"]);
  await page.getByRole("link", { name: "Week 2 – Red" }).click();
  expect(await savedWords(page)).toBe("hen|cat");
});

test("text under several headings can be one list too", async () => {
  const { page } = await open();
  await paste(page, "Week 1\ncat\ndog\n\nWeek 2\nhen\ncat\nfox");
  await press(page, "Save as one list");
  expect(await savedWords(page)).toBe("cat|dog|hen|fox");
});

describe("nothing typed is lost", () => {
  test.each([3, 9])("to a file of %d MB", async (megabytes) => {
    const { page } = await open();
    await page.getByLabel("Paste your words").fill("otter\nheron");
    await upload(page, "big.txt", "word\n".repeat((megabytes * 2 ** 20) / 5));
    expect(await alert(page)).toContain("2 MB");
    expect(await page.getByLabel("Paste your words").inputValue()).toBe("otter\nheron");
    await upload(page, "small.txt", "badger");
    expect(await table(page)).toBe("badger|otter|heron");
  });

  test("to more words that cannot be read", async () => {
    const { page } = await open();
    await paste(page, "otter\nstork");
    await page.getByLabel("Word in row 2").fill("heron");
    await page.getByLabel("Add more words").fill('["cat", ');
    await press(page, "Save list");
    expect(await alert(page)).toContain("JSON");
    expect([await table(page), await page.getByLabel("Add more words").inputValue()]).toEqual([
      "otter|heron",
      '["cat", ',
    ]);
  });

  test.each([true, false])("to Back and Reload, with JavaScript %s", async (script) => {
    const { page } = await open(script);
    await paste(page, VOCABULARY);
    await table(page);
    await page.reload();
    await page.getByLabel("Word in row 2").fill("le chien");
    await press(page, "Save list");
    await savedWords(page);
    const address = page.url();
    await page.goBack();
    expect(await table(page)).toContain("le chien=dog");
    await press(page, "Save list");
    await savedWords(page);
    expect(page.url()).toBe(address);
    await page.goto("/lists");
    expect(await titles(page)).toEqual(["My words"]);
  });

  async function twoEditors() {
    const { page, url, call } = await open();
    const { editUrl } = (await call("POST", "/lists", "otter\nheron")).body;
    const other = await newPage(url, { javaScriptEnabled: false });
    for (const each of [page, other]) await each.goto(editUrl.replace("?", "/edit?"));
    await page.getByLabel("Word in row 1").fill("badger");
    return { page, other, editUrl };
  }

  test("to a replaced edit link", async () => {
    const { page, editUrl } = await twoEditors();
    await fetch(editUrl.replace("?", "/key?"), { method: "POST" });
    await press(page, "Save list");
    expect([await alert(page), await table(page)]).toEqual([expect.stringContaining("replaced"), "badger|heron"]);
    await press(page, "Save as a new list");
    expect(await savedWords(page)).toBe("badger|heron");
  });

  test.each([
    ["Save as a new list", "otter|stork"],
    ["Replace the newer words", "badger|heron"],
  ])("to a stale editor, which offers “%s”", async (button, left) => {
    const { page, other } = await twoEditors();
    await other.getByLabel("Word in row 2").fill("stork");
    await press(other, "Save list");
    await savedWords(other);
    await press(page, "Save list");
    expect(await alert(page)).toContain("changed after you opened it");
    await page.reload();
    await other.reload();
    expect(await savedWords(other)).toBe("otter|stork");
    await press(page, button);
    expect(await savedWords(page)).toBe("badger|heron");
    await other.reload();
    expect(await savedWords(other)).toBe(left);
  });
});

test("a term's lists are on the teacher's page, and are deleted together by their owner alone", async () => {
  const { page, url } = await open();
  await paste(page, "otter");
  await press(page, "Save list");
  await savedWords(page);
  await page.goto("/lists");
  await paste(
    page,
    ["cat", "dog", "hen", "fox", "owl", "bee"].map((word, at) => `Week ${at + 1}\n${word}\nant`).join("\n\n"),
  );
  await press(page, "Save as 6 lists");
  await page.getByText("Saved 6 lists.").waitFor();
  const batch = await page.getByLabel("saved together").inputValue();
  const stranger = await newPage(url);
  await stranger.goto("/lists");
  await stranger.request.post("/batches/delete", { form: { batch, sure: "on" } });

  await page.getByRole("link", { name: "For teachers" }).click();
  await page.getByText("and 1 more").click();
  await page.getByRole("link", { name: "My words" }).waitFor();
  await page.getByRole("link", { name: "Make a list" }).click();
  await page.getByLabel("Delete all of these lists").check();
  await press(page, "Delete the lists");
  await expect.poll(() => titles(page)).toEqual(["My words"]);
});
